"""Seeded positions in which several rules meet: nearly finished melds, and a hand that fits them.

Hypothesis seldom brings together the four or five things that such a case needs.
"""

from random import Random

from trainer.engine.cards import HEIGHT, Card, Rank
from trainer.engine.contradictions import contradictions
from trainer.engine.impossibilities import impossibilities
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.plays.sequences import RANK_AT
from trainer.engine.position import Position, Stage
from trainer.rulebooks import shipped

_RANKS = (Rank.ACE, Rank.KING, Rank.KING, Rank.NINE, Rank.EIGHT, Rank.SEVEN)
_WILDS = (Card(Rank.JOKER), Card(Rank.TWO, "s"))
_SWITCHES = """closed_canastas several_sets eighth_card_going_out dead_ranks pure_sevens pure_aces
    rule_of_five wild_meld_first sequences black_threes_melded opening_needs_pure_meld
    wild_meld_is_pure mixed_canasta_in_opening opener_keeps_two talon_spares_a_card top_card_counts
    pair_counts natural_pair_always pile_freezes wild_pair_takes_pile natural_and_wild_take_pile
    top_card_onto_canasta top_card_onto_sequence wild_discard_barred empty_pile_guarded
    discard_must_be_left unfinished_melds_bar_going_out must_discard last_discard_forbidden
    eights_and_nines_count_five red_threes_laid_out concealed_waives_minimum"""
_OPTIONS = {
    **dict.fromkeys(_SWITCHES.split(), (True, True, False)),
    "must_discard": (False,),
    "wild_melds": ("allowed", "allowed", "opening-canasta"),
    "wild_share": ("any", "half-the-naturals"),
    "wilds_on_canasta": ("any-number", "never"),
    "canasta_waives_minimum": ("any", "natural", "natural-or-wild"),
    "pile_cards_taken": (1, 2, 3),
    "one_card_hand": ("no-rule", "needs-canastas"),
    "foot_size": (0, 11),
    "natural_canastas_to_go_out": (0, 1),
    "mixed_canastas_to_go_out": (0, 1),
    "wild_canastas_to_go_out": (0, 1),
}


def tight_spots(seed, count):
    random = Random(seed)
    while count:
        rules = _rules(random)
        for _ in range(4):
            position = _position(random, rules)
            if count and not impossibilities(position):
                count -= 1
                yield position


def _rules(random):
    book = random.choice(["classic", "samba", "league", "hand-and-foot", "whitnack"])
    rules = shipped()[book].rules()
    needed = random.choice([1, 2, 2])
    fewer = {f"{kind}_canastas_to_go_out": 0 for kind in ("natural", "mixed", "wild")}
    rules = rules.changed(packs=6, canastas_to_go_out=needed, **fewer)
    for name in random.sample(sorted(_OPTIONS), random.choice([4, 12, 24])):
        changed = rules.changed(**{name: random.choice(_OPTIONS[name])})
        rules = rules if any(contradictions(changed)) else changed
    return rules


def _position(random, rules):
    def cards(rank, count):
        return [Card(rank, random.choice("ssh")) for _ in range(count)]

    ours, likely = (), [*_WILDS, Card(random.choice([*_RANKS, Rank.BLACK_THREE]), "s")]
    for _ in range(random.choice([0, 2, 3, 4])):
        size, kind = random.choice([3, 5, 6, 6, 7, 7]), random.random()
        if kind < 0.2:
            meld = Meld.of(random.choices(_WILDS, k=size))
        elif kind < 0.6 and rules.sequences:
            low = random.randint(1, len(HEIGHT) - size - 1)
            meld = Meld.of(Card(RANK_AT[low + step], "s") for step in range(size))
        else:
            wilds = random.choices(_WILDS, k=random.choice([0, 0, 1]))
            meld = Meld.of(cards(random.choice(_RANKS), size - len(wilds)) + wilds)
        twin = any((meld.kind, meld.rank) == (other.kind, other.rank) for other in ours)
        if twin and not rules.several_sets and meld.kind is not MeldKind.SEQUENCE:
            continue
        if not impossibilities(Position(rules, (), ours=(*ours, meld))):
            ours += (meld,)
            likely += cards(meld.rank, 2) if meld.rank else []
            if meld.kind is MeldKind.SEQUENCE:
                likely += [Card(RANK_AT[height], "s") for height in (low - 1, low + size)]

    top, stage = random.choice(likely), random.choice([Stage.DRAW, Stage.DRAW, Stage.MELD])
    hand = [top] * random.choice([0, 1, 2, 2, 2, 3, 5] if ours else [2, 3, 5, 6])
    hand += random.choices(likely, k=random.choice([1, 1, 2, 3] if ours else [1, 3, 4]))
    pile = (*random.choices(likely, k=random.choice([0, 0, 1, 1, 3])), top)
    return Position(
        rules,
        tuple(hand[:7] if top.is_wild else hand),
        stage,
        score=random.choice([-5, 0]),
        ours=ours,
        pile=pile if stage is Stage.DRAW else pile[1:],
        foot=random.choice([0, 0, None]),
        stock=random.choice([None, 3]),
    )
