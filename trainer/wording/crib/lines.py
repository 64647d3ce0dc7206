"""The crib's sentences. A rule that a table hasn't got is not mentioned."""

from collections.abc import Iterator
from itertools import groupby

from trainer.analysis.compare.relevance import can_freeze, is_relevant, wilds_reach
from trainer.engine.cards import Card, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import waits_for_partner
from trainer.engine.rules.melds import RULE_OF_FIVE
from trainer.engine.scoring import Entry, entries
from trainer.engine.scoring.items import worth
from trainer.engine.scoring.tally import WILD_CANASTAS
from trainer.wording import phrases
from trainer.wording.cards import counted, figure, listed, number, sentence

Lines = Iterator[str]

_SHARES = {
    "no-more-than-naturals": "no more wild cards than naturals",
    "fewer-than-naturals": "more naturals than wild cards",
    "half-the-naturals": "two naturals for each wild card",
}


def _you_have(rules: Rules) -> str:
    return "your side has" if rules.has_partner else "you have"


def turn(rules: Rules) -> Lines:
    foot = f", and a foot of {rules.foot_size} to play next" if rules.foot_size else ""
    yield f"You begin a deal with {rules.hand_size} cards{foot}."
    if rules.wild_discard_barred:
        yield "Discard a wild card only if you have no choice."


def cards(rules: Rules) -> Lines:
    yield "Jokers and twos are wild. Fours up to aces are naturals."


def threes(rules: Rules) -> Lines:
    if not rules.red_threes_laid_out:
        yield "Discard one to block the pile."
        if penalty := worth(rules, Entry.HELD_RED_THREES):
            yield f"A red one left in your hand costs {figure(-penalty)}."
        return
    black = rules.is_laid_out(Card(Rank.BLACK_THREE))
    yield f"Lay {'any' if black else 'a red'} three face up, and draw again."
    if bonus := rules.three_bonus_totals.get(1, rules.three_bonus):
        once = {"always-plus": "", "minus-unless-melded": f", once {_you_have(rules)} melded"}
        two = f", once {_you_have(rules)} two canastas"
        yield f"One earns {figure(bonus)}{once.get(rules.threes_count, two)}."
    if not black:
        yield "Discard a black three to block the pile."


def melds(rules: Rules) -> Lines:
    enough = f"{sentence(number(SHORTEST_MELD))} or more of a kind"
    if not wilds_reach(rules, 1):
        yield f"{enough}. Wild cards can’t join naturals."
        return
    limits = []
    if rules.max_wilds is not None:
        until = " until it is a canasta" * (rules.wilds_on_canasta == "any-number")
        cap = counted(rules.max_wilds, "wild card")
        limits.append(f"{'at most ' * bool(rules.max_wilds)}{cap}{until}")
    if rules.wild_share != "any" and is_relevant(rules, "wild_share"):
        limits.append(_SHARES[rules.wild_share])
    yield f"{enough}, with {listed(limits)}." if limits else f"{enough}."
    if rules.pure_sevens:
        yield "Sevens take no wild cards."
    if rules.pure_aces:
        yield "Aces take their first wild card only as you open."
    if rules.rule_of_five:
        yield f"After you open, a wild card needs {number(RULE_OF_FIVE)} naturals."


def opening(rules: Rules) -> Lines:
    first = f"{'Your side’s' if rules.has_partner else 'Your'} first melds"
    if rules.deals:
        start, *later = map(figure, rules.minimums_by_deal)
        then = f" in the first deal, then {listed(later)}" if later else ""
        yield f"{first} must reach {start}{then}."
    else:
        least = rules.minimum(0)
        yield (
            f"{first} must reach {least} points." if least else f"{first} need no minimum at first."
        )
        yield from _later_minimums(rules)
    if rules.opening_needs_pure_meld:
        all_wild = is_relevant(rules, "wild_meld_is_pure") and rules.wild_meld_is_pure
        yield f"One meld must have no wild card{', or be all wild' * all_wild}."


def _later_minimums(rules: Rules) -> Lines:
    _, *steps = (next(same) for _, same in groupby(rules.minimum_steps, key=lambda step: step[1]))
    said = [
        f"{minimum} from {'' if place else 'a score of '}{figure(score)}"
        for place, (score, minimum) in enumerate(steps)
    ]
    if rules.minimum(-1) != rules.minimum(0):
        said.append(
            f"{rules.minimum(-1) or 'no minimum'} {'' if said else 'with a score '}below zero"
        )
    if said:
        yield f"That becomes {listed(said)}."


def pile(rules: Rules) -> Lines:
    under = rules.pile_cards_taken and rules.pile_cards_taken - 1
    rest = "the rest" if under is None else f"up to {number(under)} more" if under else "no more"
    yield f"Meld its top card at once, and take {rest}."
    if rules.smallest_pile > 1:
        yield f"It must have {number(rules.smallest_pile)} cards or more."
    if rules.natural_pair_always:
        yield "You need a pair to match it."
    elif can_freeze(rules):
        yield "Until you open, or with a wild card in it, you need a natural pair."


def canastas(rules: Rules) -> Lines:
    yield f"{sentence(number(CANASTA))} cards in one meld."
    scored = entries(rules)
    aces = "aces" if Entry.SEVENS_CANASTAS in scored else "aces or sevens"
    kinds = {
        f"all {aces}": (Entry.ACES_OR_SEVENS_CANASTAS,),
        "all sevens": (Entry.SEVENS_CANASTAS,),
        "all wild": WILD_CANASTAS,
    }
    for kind, its in kinds.items():
        if bonuses := sorted({worth(rules, entry) or 0 for entry in its if entry in scored}):
            span = " to ".join(map(figure, dict.fromkeys((bonuses[0], bonuses[-1]))))
            yield f"{sentence(kind)}: {span}."


def going_out(rules: Rules) -> Lines:
    how = "Meld" if rules.last_discard_forbidden else "Discard" if rules.must_discard else "Play"
    last = "the last card of your foot" if rules.foot_size else "your last card"
    yield f"{how} {last}, once {_you_have(rules)} {phrases.canastas_for_going_out(rules)}."
    bonus = f", and earns {figure(rules.going_out_bonus)}" * bool(rules.going_out_bonus)
    yield f"That ends the deal{bonus}."
    if rules.unfinished_melds_bar_going_out:
        wild = ["all wild"] * (rules.wild_melds == "allowed")
        yield f"First finish any meld that is {listed(['all aces', 'all sevens', *wild], 'or')}."
    if waits_for_partner(rules):
        who = "Each partner" if rules.seats > 2 * rules.sides else "Partner"
        yield f"{who} must have played from the foot."
    if rules.must_ask_partner:
        yield "Ask partner first, and wait for a yes."


def scoring(rules: Rules) -> Lines:
    feet = " or foot" * bool(rules.foot_size)
    yield f"Add bonuses and melded cards. Take away cards left in hand{feet}."
    if rules.melds_minus_without_canasta:
        yield "With no canasta, take away melded cards too."
    if penalty := rules.unfinished_aces_or_sevens_penalty:
        yield f"An unfinished meld of all aces or all sevens costs {figure(penalty)}."
    yield phrases.game_length(rules) if rules.deals else f"Play to {figure(rules.target)}."
