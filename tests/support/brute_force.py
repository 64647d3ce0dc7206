"""Every lay-down of a small hand the plain way: try each place for each card, and ask the judge."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product

from trainer.engine.cards import NATURAL_RANKS, SUITS, Card, Rank, full_pack, without
from trainer.engine.contradictions import contradictions
from trainer.engine.judge import judge
from trainer.engine.melds import Meld, MeldKind, in_sequence, table_identity
from trainer.engine.play import Group, Play
from trainer.engine.position import Position, Stage
from trainer.engine.possible import impossibilities
from trainer.rulebooks import shipped


def legal_plays(position):
    """The verdicts of the legal plays, by the table that each leaves."""
    found = {}
    for play in every_try(position):
        verdict = judge(position, play)
        if verdict.legal:
            found.setdefault(table_identity(verdict.after.ours), verdict)
    return found


def every_try(position):
    claiming = position.stage is Stage.DRAW
    naturals = [card for card in position.hand if not card.is_wild]
    wilds = [card for card in position.hand if card.is_wild]
    sequences = [meld for meld in position.ours if meld.kind is MeldKind.SEQUENCE]
    ways = _sequences(naturals, sequences) if position.rules.sequences else [((), naturals)]
    for runs, rest in ways:
        for laid in _subsets(rest + list(position.pile[-1:] if claiming else ()), position):
            ranks = {card.rank for card in laid} | {m.rank for m in position.ours if m.rank}
            places = [*sorted(ranks), "wild", "hand"]
            for homes in _homes(wilds, places):
                groups = list(runs)
                for place in places[:-1]:
                    cards = [card for card in laid if card.rank is place]
                    on = () if cards or place == "wild" else (Card(place),)
                    cards += [wild for wild, home in homes if home == place]
                    groups += [Group(tuple(cards), on)] if cards else []
                if groups:
                    yield Play(claim=tuple(groups)) if claiming else Play(lay=tuple(groups))


def _subsets(cards, position):
    """Leaves out only a lone card of a rank that is not down, which is never a meld."""
    down = {meld.rank for meld in position.ours}
    each = []
    for rank in {card.rank: None for card in cards}:
        mine = sorted(
            c if position.rules.sequences else Card(rank) for c in cards if c.rank is rank
        )
        sizes = [size for size in range(len(mine) + 1) if size != 1 or rank in down]
        each.append(sorted({some for size in sizes for some in combinations(mine, size)}))
    return ([card for some in choice for card in some] for choice in product(*each))


def _homes(wilds, places):
    jokers, twos = ([c for c in wilds if c.rank is rank] for rank in (Rank.JOKER, Rank.TWO))
    for homes in product(*(combinations_with_replacement(places, len(w)) for w in (jokers, twos))):
        yield list(zip(jokers + twos, homes[0] + homes[1], strict=True))


def _sequences(cards, melds):
    """Each way to extend the sequences that are down, and then to lay new ones."""
    yield from _sequences(cards, melds[1:]) if melds else [((), cards)]
    down = melds[0].cards if melds else ()
    for suit in down[0].suit if down else SUITS:
        suited = sorted({card for card in cards if card.suit == suit and card.is_natural})
        for size in range(1 if down else 3, len(suited) + 1):
            for added in combinations(suited, size):
                if in_sequence(down + added):
                    for runs, rest in _sequences(list(without(cards, added)), melds[1:]):
                        yield (Group(added, down), *runs), rest


HOUSE_OPTIONS = {
    "max_wilds": [0, 1, 2, 3, None],
    "wild_share": ["any", "no-more-than-naturals", "fewer-than-naturals"],
    "wilds_on_canasta": ["within-limit", "any-number", "never"],
    "wild_melds": ["never", "opening-canasta", "allowed"],
    "minimums": [{0: 0}, {0: 30}, {0: 65}, {0: 100}],
    "canasta_waives_minimum": ["never", "any", "natural"],
    "one_card_hand": ["no-rule", "no-one-card-pile", "needs-canastas"],
    "canastas_to_go_out": [1, 2],
    "natural_canastas_to_go_out": [0, 1],
    "sambas_to_go_out": [0, 1],
    **dict.fromkeys(
        """closed_canastas dead_ranks pure_sevens pure_aces rule_of_five wild_meld_first sequences
        concealed_waives_minimum opening_needs_pure_meld opener_keeps_two top_card_counts
        natural_pair_always natural_and_wild_take_pile top_card_onto_canasta must_discard
        black_threes_laid_out first_answer_is_no""".split(),  # noqa: SIM905
        (True, False),
    ),
}


def random_rules(random, book_id, house=False):
    book = shipped()[book_id]
    rules = book.rules(random.choice(book.players))
    while house:
        names = random.sample(sorted(HOUSE_OPTIONS), 6)
        changed = rules.changed(**{name: random.choice(HOUSE_OPTIONS[name]) for name in names})
        if not any(contradictions(changed)):
            return changed
    return rules


def random_position(random, rules):
    """Few ranks, short hands and long melds, so that the rare rules come up often."""
    while True:
        position = _deal(random, rules)
        if not impossibilities(position):
            return position


def _deal(random, rules):
    start = random.randrange(4)
    run = [Card(rank, "h") for rank in NATURAL_RANKS[start : start + 8]]
    ranks = random.sample([Rank.ACE, Rank.SEVEN, run[0].rank, run[-1].rank, Rank.FOUR], 3)
    pack = list(full_pack(rules.packs))
    random.shuffle(pack)

    def take(count, fits):
        cards = [card for card in pack if fits(card)][:count]
        for card in cards:
            pack.remove(card)
        return cards

    def table(ranks):
        melds = []
        for rank in dict.fromkeys(ranks):
            size, wilds = random.choice([3, 5, 6, 6, 7]), random.choice([0, 0, 1, 2])
            naturals = take(size - wilds, lambda card, rank=rank: card.rank is rank)
            melds.append(Meld.of(naturals + take(wilds, lambda card: card.is_wild)))
        return melds

    ours = table([*ranks[: random.randrange(3)], Rank.NINE]) if random.random() < 0.65 else []
    if ours and rules.wild_melds != "never" and random.random() < 0.4:
        ours.append(Meld.of(take(random.choice([3, 5, 6, 7]), lambda card: card.is_wild)))
    if ours and rules.sequences and random.random() < 0.7:
        ours.append(Meld.of(run[1 : random.choice([4, 6, 7, 7, 8])]))
    theirs = table(ranks[2:]) if random.random() < 0.2 else []

    threes = random.random() < 0.2
    runs = rules.sequences and random.random() < 0.6

    def useful(card):
        plain = card.rank in ranks or (threes and card.rank is Rank.BLACK_THREE)
        return plain or (runs and card in run)

    size = random.choice([1, 1, 2, 2, 3, 4, 6] if ours else [5, 7, 8, 9])
    wilds = min(size, random.choice([0, 0, 1, 1, 2, 3]))
    if threes:
        size -= len(three := take(random.choice([0, 3]), lambda c: c.rank is Rank.BLACK_THREE))
    hand = take(max(0, size - wilds), useful) + take(wilds, lambda card: card.is_wild)
    buried = take(random.choice([0, 0, 1, 1, 2]), lambda card: useful(card) or card.is_wild)
    position = Position(
        rules,
        tuple(hand + (three if threes else [])),
        stage=random.choice(list(Stage)),
        score=random.choice([-5, 0, 0, 1500]),
        ours=tuple(ours),
        theirs=tuple(theirs),
        pile=tuple(buried + take(1, useful)),
        partner_says=random.choice([None] * 6 + [True, False]),
        stock=random.choice([None, None, 0]),
    )
    drawn = position.stage is Stage.MELD
    return replace(position, may_discard=not drawn or random.random() > 0.05)
