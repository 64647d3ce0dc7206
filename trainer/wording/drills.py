"""The trap in a generated puzzle, in sentences. Every figure comes from the judge's verdict."""

from collections.abc import Iterator

from trainer.engine.cards import Cards, Rank, points
from trainer.engine.faults import Fault, Rule
from trainer.engine.going_out import canastas_in
from trainer.engine.judge import Verdict, counted_points
from trainer.engine.laying import Place, lay_out
from trainer.engine.melds import CANASTA, MeldKind, set_of
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position
from trainer.wording.cards import (
    card_name,
    counted,
    meld_name,
    number,
    rank_name,
    rank_plural,
    sentence,
    shown,
    spoken,
    with_article,
)
from trainer.wording.faults import TITLES, explain, sum_of
from trainer.wording.plays import describe, why_none

YES_OR_NO = ("Yes, I can go out", "No, I can't")

# An opening this close to the minimum has to be added up.
_CLOSE = 15


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _deed(play: Play) -> str:
    """As in "lay Q Q Q and 5 5 5"."""
    said = describe(play).removesuffix(".")
    return said[0].lower() + said[1:]


def _short_by(fault: Fault) -> str:
    if fault.rule is not Rule.BELOW_MINIMUM:
        return ""
    return f"{(fault.need or 0) - (fault.have or 0)} points short"


def slip(fault: Fault, position: Position) -> str:
    """Names the trap, for a learner who has just been told the fault itself."""
    if short := _short_by(fault):
        return f"It is {short}."
    if fault.rule is Rule.PILE_NEEDS_PAIR and fault.how == "frozen":
        return "The trap is the card lying crosswise in the pile. Always look for one."
    if fault.rule is Rule.BLACK_THREES:
        return "The trap is to treat black threes like any other rank."
    title = TITLES[fault.rule]
    return f"The trap here: {title[0].lower()}{title[1:]}."


def temptation(position: Position, trap: Verdict) -> str:
    fault = trap.faults[0]
    short = _short_by(fault)
    tempting = f"It is tempting to {_deed(trap.play)}, but that is {short or 'not allowed'}."
    return joined(tempting, explain(fault, position))


def temptation_in_vain(position: Position, trap: Verdict) -> str:
    """For a position with no play at all, of which `why_none` has been said already."""
    fault, said = trap.faults[0], why_none(position)
    why = explain(fault, position)
    repeats = why.split(". ")[0] in said or (_short_by(fault) and f"is {fault.have} (" in said)
    if not repeats:
        return temptation(position, trap)
    short = _short_by(fault)
    return f"The trap was to {_deed(trap.play)}{f', which is {short}' if short else ''}."


def contrast(position: Position, rival: Verdict) -> str:
    why = explain(rival.faults[0], position)
    return f"You could not {_deed(rival.play)}, though. {why}"


def second_best(position: Position, tried: Verdict, gap: str) -> str:
    return f"It is tempting to {_deed(tried.play)}, and that is allowed. {gap}"


def fewer_points(laid: Cards, best: Cards) -> str:
    return f"But it comes to {points(laid)} points, and {points(best)} can be laid."


def more_cards(position: Position, laid: Cards, answer: Verdict) -> str:
    melds = tuple(group.cards for group in answer.play.lay)
    fewest = number(len(cards_of(answer.play.lay)))
    return (
        f"But it spends {counted(len(laid), 'card')}, and {fewest} will do: {sum_of(melds)}, "
        f"and you need {position.minimum}."
    )


def left_holding(hand: Cards) -> str:
    return f"But you would be left holding {spoken(hand)}."


def no_such_canasta(position: Position, tried: Verdict) -> str:
    longest = max(_places(position, tried.play), key=lambda place: len(place.cards)).meld
    name = meld_name(longest)
    if not longest.is_canasta:
        return f"But that brings {name} to {counted(len(longest), 'card')}, and you need seven."
    if longest.kind is MeldKind.SET and longest.wilds:
        return f"But with {counted(longest.wilds, 'wild card')} in it, that canasta is a mixed one."
    return ""


def can_you_go_out(position: Position) -> str:
    willing = " Your partner would not object." if position.rules.has_partner else ""
    return f"You have drawn.{willing} Can you go out in this turn?"


def not_quite_out(most: Verdict) -> str:
    return (
        f"It is close. The most that you can do is to {_deed(most.play)}. That leaves "
        f"{spoken(most.after.hand)}, and you may discard only one card."
    )


def doubt_settled(position: Position, verdict: Verdict) -> str:
    """Why a legal play might be taken for an illegal one, and why it isn't. Empty if it is plain."""
    doubts = (
        *_pile_doubts(position, verdict.play),
        *_opening_doubts(position, verdict.play),
        *(d for place in _places(position, verdict.play) for d in _meld_doubts(position, place)),
        *_ending_doubts(position, verdict),
    )
    return joined(*doubts[:2])


def _places(position: Position, play: Play) -> list[Place]:
    places = lay_out(position.rules, position.ours, play.claim + play.lay)
    return [place for place in places if place.added]


def _pile_doubts(position: Position, play: Play) -> Iterator[str]:
    top = position.top
    if not play.claim or not top:
        return
    own = sum(card.rank is top.rank for card in cards_of(play.claim)) - 1
    name, names = rank_name(top.rank), rank_plural(top.rank)
    if position.freezing_card and not position.rules.natural_pair_always:
        yield (
            f"The {card_name(position.freezing_card)} freezes the pile, but even a frozen pile can "
            f"be taken with two natural {names} from your hand."
        )
    elif own < 2 and set_of(position.ours, top.rank):
        yield f"The pile is not frozen, so the {name} can join your side's {names} without a pair."
    elif own < 2:
        yield f"The pile is not frozen, so one {name} and a wild card are as good as a pair."


def _opening_doubts(position: Position, play: Play) -> Iterator[str]:
    spare = counted_points(position, play) - position.minimum
    if position.opened or not 0 <= spare <= _CLOSE:
        return
    margin = (
        f"{spare} more than the {position.minimum}" if spare else f"exactly the {position.minimum}"
    )
    if play.claim and not position.rules.top_card_counts:
        yield f"Even without the top card and your pair, you have {margin} that you need."
    else:
        top = "The top card counts. " if play.claim else ""
        melds = tuple(group.cards for group in play.claim + play.lay)
        yield f"{top}{sum_of(melds)}: {margin} that you need."


def _meld_doubts(position: Position, place: Place) -> Iterator[str]:
    meld, rules = place.meld, position.rules
    before = len(place.cards) - len(place.added)
    wilds = any(card.is_wild for card in place.added)
    if meld.kind is MeldKind.WILD:
        yield "At this table, wild cards can make a meld by themselves."
    elif meld.kind is MeldKind.SEQUENCE:
        grown = "A sequence may grow at either end, and " if before else ""
        yield sentence(f"{grown}{shown(meld.cards)} is an unbroken run in one suit.")
    elif meld.rank is Rank.BLACK_THREE:
        yield "Black threes may be melded here, because you are going out."
    elif before >= CANASTA:
        spoilt = " It now counts as a mixed one." if wilds and meld.wilds == 1 else ""
        yield f"A finished canasta can still take {spoken(place.added)}.{spoilt}"
    elif wilds and meld.rank is Rank.ACE and rules.pure_aces:
        since = "these have had one since the opening" if before else "this is your opening"
        yield f"Aces take wild cards only if they get one in the opening, and {since}."
    elif wilds and meld.wilds > 1:
        yield (
            f"{shown(meld.cards)} has {counted(meld.naturals, 'natural')} and "
            f"{counted(meld.wilds, 'wild card')}, which is within the limit."
        )
    elif meld.rank is Rank.SEVEN and rules.pure_sevens:
        yield "Sevens may be melded, so long as no wild card goes with them."
    elif meld.rank and not before and set_of(position.theirs, meld.rank):
        yield f"The other side has {rank_plural(meld.rank)} too, but each side makes its own melds."


def _ending_doubts(position: Position, verdict: Verdict) -> Iterator[str]:
    if position.partner_says is (not verdict.goes_out) and not position.rules.no_is_binding:
        yield "At this table, asking is only good manners. Your partner's answer does not bind you."
    if not verdict.goes_out:
        return
    had, has = (canastas_in(position.rules, p.ours).total for p in (position, verdict.after))
    needed = position.rules.canastas_to_go_out
    if had < needed <= has:
        need = with_article("canasta") if needed == 1 else counted(needed, "canasta")
        yield f"Going out takes {need}, and one that you finish in the same turn counts."
    if not verdict.play.discard and not verdict.after.hand:
        yield "You need not keep a card to discard as you go out."
