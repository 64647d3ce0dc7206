"""The trap in a generated puzzle, in sentences. Every figure comes from the judge's verdict."""

import re

from trainer.content.drills.seeds import drills_rule_of_five, has_later_options
from trainer.content.drills.words.why_legal import places_played
from trainer.engine.cards import Cards, points
from trainer.engine.faults import Fault, How, Rule
from trainer.engine.judge import Verdict
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import has_several_sets, meld_to_join
from trainer.wording.cards import counted, joined, meld_name, number, rank_plural, spoken
from trainer.wording.faults import TITLES, explain, sum_of
from trainer.wording.phrases import canastas_for_going_out
from trainer.wording.plays import describe, why_none

YES_OR_NO = ("Yes, I can go out", "No, I can't")
SAME_FOR_ALL = "Everybody has these cards today, but the answer goes by their own table's rules."
FOOT_MUST_WAIT = (
    "But a discard ends your turn, so you could not play from your foot until the next."
)
ONLY_ONE_CANASTA = "But that finishes only one canasta, and the wild card was needed for the other."

_WILDS_LOOK_FREE = "The trap is to think that a wild card can go anywhere."
_LAST_CARDS = "The trap is to see that every card has a home, and to look no further."
_TRAPS = {
    Rule.MELD_TOO_SHORT: "The trap is to lay a meld before you have all of it.",
    Rule.MIXED_RANKS: "The trap is a habit from other games, such as rummy.",
    Rule.TOO_FEW_NATURALS: "The trap is to count three cards, and not ask how many are natural.",
    Rule.TOO_MANY_WILDS: "The trap is to lose count of the wild cards in the whole meld.",
    Rule.WILD_MELD: "The trap is to treat wild cards as a rank of their own.",
    Rule.MELD_CLOSED: "The trap is to see that the cards fit, and not count the meld.",
    Rule.BAD_SEQUENCE: "The trap is a row that looks right at a glance. Check it card by card.",
    Rule.DEAD_RANK: "The trap is to look only at your own cards. Look for canastas first.",
    Rule.WILD_ON_CANASTA: _WILDS_LOOK_FREE,
    Rule.WILD_IN_SEVENS: _WILDS_LOOK_FREE,
    Rule.WILD_IN_ACES: _WILDS_LOOK_FREE,
    Rule.RULE_OF_FIVE: _WILDS_LOOK_FREE,
    Rule.WILD_MELD_UNFINISHED: _WILDS_LOOK_FREE,
    Rule.NO_PURE_MELD: "The trap is to check the points, and nothing else.",
    Rule.BLACK_THREES: "The trap is to treat black threes like any other rank.",
    Rule.PILE_BLOCKED: "The trap is to look at your hand before you look at the top card.",
    Rule.TOP_CARD_UNUSED: "The trap is to think that any meld will take the pile.",
    Rule.PILE_NEEDS_PAIR: "The trap is to think that the pile is yours if the top card fits.",
    Rule.CANNOT_GO_OUT: _LAST_CARDS,
    Rule.MUST_DISCARD: _LAST_CARDS,
    Rule.PARTNER_SAID_NO: "The trap is to take the answer as advice. Here it binds you.",
    Rule.PARTNER_SAID_YES: "The trap is to think that only a no can bind you.",
    Rule.RED_THREE: "The trap is to treat red threes like any other rank.",
    Rule.CANASTA_IN_OPENING: "The trap is to think that a bigger meld is always a better one.",
    Rule.UNFINISHED_MELD: "The trap is to count your canastas, and not look at your other melds.",
    Rule.NO_DISCARD_LEFT: "The trap is to check the meld, and forget the discard that follows it.",
    Rule.PARTNER_NOT_IN_FOOT: "The trap is to think only of your own foot, and not partner's.",
}


def _deed(position: Position, play: Play) -> str:
    """As in "lay Q Q Q and a five on the fives"."""
    said = describe(play, position.ours, position.rules).removesuffix(".")
    return said[0].lower() + said[1:]


def _why(fault: Fault, position: Position) -> str:
    return joined(explain(fault, position), _theirs_no_help(fault, position))


def _theirs_no_help(fault: Fault, position: Position) -> str:
    rank = Meld.of(fault.melds[0]).rank if fault.rule is Rule.MELD_TOO_SHORT else None
    if not rank or not meld_to_join(position.rules, position.theirs, rank):
        return ""
    return f"The other side's {rank_plural(rank)} are no help: you add only to your own melds."


def _short_by(fault: Fault) -> str:
    if fault.rule is not Rule.BELOW_MINIMUM:
        return ""
    return f"{(fault.need or 0) - (fault.have or 0)} points short"


def slip(fault: Fault, position: Position) -> str:
    """Names the trap, for a learner who has just been told the fault itself."""
    if short := _short_by(fault):
        return f"The trap is to judge an opening by eye. This one is {short}."
    if fault.rule is Rule.PILE_NEEDS_PAIR and fault.how is How.FROZEN:
        return "The trap is the card lying crosswise in the pile. Always look for one."
    title = TITLES[fault.rule].lower()
    particular = _particular_slip(fault, position) or _theirs_no_help(fault, position)
    return particular or _TRAPS.get(fault.rule, f"The trap here: {title}.")


def _particular_slip(fault: Fault, position: Position) -> str:
    """Where the usual words for the fault would miss the point."""
    rules = position.rules
    unfinished = [meld.rank for meld in position.ours if not meld.is_canasta]
    match fault.rule, fault.how:
        case Rule.MELD_CLOSED, _ if has_several_sets(rules) and fault.rank not in unfinished:
            return "The trap is to think that a finished canasta can take more cards."
        case Rule.PILE_NEEDS_PAIR, How.ONE_SET:
            return "The trap is to split your pair between two melds."
        case Rule.PILE_NEEDS_PAIR, How.WILD if fault.rank is None:
            return "The trap is to take a two and a joker for a pair."
        case Rule.PILE_NEEDS_PAIR, How.WILD:
            return "The trap is to think that any meld with room for a wild card will do."
        case Rule.CANNOT_GO_OUT, How.NATURAL | How.MIXED | How.WILD if has_later_options(rules):
            return "The trap is to count your canastas, and not look at what kind they are."
        case Rule.CANNOT_GO_OUT, How.CANASTAS if rules.foot_size and not fault.have:
            return "The trap is to empty your foot as freely as you did your first hand."
        case Rule.CANNOT_GO_OUT, How.TALON:
            return "The trap is to count on the talon. It comes only after you have discarded."
        case Rule.NO_PURE_MELD, How.WITHOUT_TOP if rules.pair_counts:
            return "The trap is to count the top card as one of the three that such a meld needs."
        case Rule.RULE_OF_FIVE, _ if drills_rule_of_five(rules) and len(fault.melds[0]) > 5:
            return "The trap is to count wild cards among the five. Only natural cards count."
    return ""


def no_other_way(position: Position) -> str:
    if position.stage is Stage.DRAW:
        return "There is no other way to take it either, so draw from the stock."
    return "" if position.opened else "This hand has no other way to open either."


def temptation(position: Position, trap: Verdict) -> str:
    fault = trap.faults[0]
    wrong = _short_by(fault) or "not allowed"
    deed = _deed(position, trap.play)
    return f"It is tempting to {deed}, but that is {wrong}. {_why(fault, position)}"


def temptation_in_vain(position: Position, trap: Verdict) -> str:
    """For a position with no play at all, of which `why_none` has been said already."""
    fault, said, short = trap.faults[0], why_none(position), _short_by(trap.faults[0])
    cause = explain(fault, position).split(". ")[0]
    if not (cause in said or (short and re.search(rf"lay[^.]* is {fault.have} \(", said))):
        return temptation(position, trap)
    deed = f"The trap was to {_deed(position, trap.play)}{f', which is {short}' if short else ''}."
    return joined(deed, _theirs_no_help(fault, position))


def contrast(position: Position, rival: Verdict) -> str:
    why = _why(rival.faults[0], position)
    return f"You could not {_deed(position, rival.play)}, though. {why}"


def second_best(position: Position, tried: Verdict, gap: str) -> str:
    return f"It is tempting to {_deed(position, tried.play)}, and that is allowed. {gap}"


def the_way_out(position: Position, answer: Verdict) -> str:
    return f"You can {_deed(position, answer.play)}."


def fewer_points(laid: Cards, best: Cards, rules: Rules | None = None) -> str:
    worth = rules.points if rules else points
    return f"But it comes to {worth(laid)} points, and {worth(best)} can be laid."


def more_cards(position: Position, laid: Cards, answer: Verdict) -> str:
    melds = tuple(group.cards for group in answer.play.lay)
    fewest = number(len(cards_of(answer.play.lay)))
    return (
        f"But it spends {counted(len(laid), 'card')}, and {fewest} will do: "
        f"{sum_of(melds, position.rules)}, and you need {position.minimum}."
    )


def left_holding(hand: Cards) -> str:
    return f"But you would be left holding {spoken(hand)}."


def no_such_canasta(position: Position, tried: Verdict) -> str:
    longest = max(places_played(position, tried.play), key=lambda place: len(place.cards)).meld
    name = meld_name(longest)
    if not longest.is_canasta:
        return f"But that brings {name} to {counted(len(longest), 'card')}, and you need seven."
    if longest.kind is MeldKind.SET and longest.wilds:
        return f"But with {counted(longest.wilds, 'wild card')} in it, that canasta is a mixed one."
    return ""


def no_mixed_canasta(position: Position) -> str:
    needs = canastas_for_going_out(position.rules)
    return f"But with no wild card in it, that canasta is a natural one. Going out takes {needs}."


def can_you_go_out(position: Position) -> str:
    willing = " Your partner would not object." if position.rules.has_partner else ""
    return f"You have drawn.{willing} Can you go out in this turn?"


def not_quite_out(position: Position, most: Verdict) -> str:
    return (
        f"It is close. The most that you can do is to {_deed(position, most.play)}. That leaves "
        f"{spoken(most.after.hand)}, and you may discard only one card."
    )
