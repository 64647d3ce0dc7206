"""The turn, or the count at the end, that moved a deal furthest towards one side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean

from trainer.bots import Reason, master_knows
from trainer.bots.lookahead import margin
from trainer.coach.outlook import PILE_CARD
from trainer.coach.review.history import History
from trainer.coach.review.marks import ChoiceMark
from trainer.engine.game import Claim, Deal, Discard, Draw, End, Event, Happened, Lay
from trainer.engine.scoring import Entry
from trainer.engine.scoring.side import canasta_bonus

_THREES = (Entry.RED_THREES, Entry.BLACK_THREES)


class Cause(Enum):
    SPECIAL_HAND = auto()
    WENT_OUT = auto()
    # The stock ended the deal, and the penalties were counted.
    COUNT = auto()
    PILE = auto()
    CANASTA = auto()
    MELDS = auto()
    # The estimate moved, and no one play accounts for it.
    DRIFT = auto()


@dataclass(frozen=True, slots=True)
class Swing:
    cause: Cause
    # The steps before it and after it.
    start: int
    end: int
    # Roughly, in points for the side under review.
    size: float
    # That side's expected margin before and after the round in which it came, if that moved too.
    estimates: tuple[float, float] | None = None

    def events(self, history: History) -> tuple[Event, ...]:
        return history.states[self.end].events[len(history.states[self.start].events) :]


def estimates(history: History, side: int, own: Sequence[ChoiceMark]) -> dict[int, float]:
    """By step: the margin expected as a seat began, after each of its turns, and the real one.

    Empty at a table that the Master has not studied, where values can't be compared across turns.
    """
    end = history.states[-1]
    sound = [mark for mark in own if _values_the_deal(mark)]
    if not sound or not master_knows(end.table.rules):
        return {}
    last_of_turn = {mark.decision.turn: mark for mark in sound}.values()
    return {
        sound[0].decision.step: sound[0].chosen.value,
        **{mark.decision.step + 1: mark.chosen.value for mark in last_of_turn},
        len(history.actions): margin(end, side),
    }


def _values_the_deal(mark: ChoiceMark) -> bool:
    """A way out may count the winning of the game as well."""
    option = mark.chosen
    weighed = option.reason not in (Reason.ONLY_MOVE, Reason.OTHER) and not option.goes_out
    return weighed and isinstance(option.action, Draw | Claim | Lay | Discard)


def biggest_swing(history: History, side: int, expected: dict[int, float]) -> Swing:
    """By what can be counted, or by how far the estimate moved, whichever is more.

    A pile is worth far more than it scores at once, and a foreseen bonus moves no estimate.
    """
    counted = list(_counted(history, side))
    swings = list(counted)
    for (start, before), (end, after) in pairwise(expected.items()):
        moved = after - before
        along = [one for one in counted if start < one.end <= end and one.size * moved > 0]
        plays = (one for one in along if one.cause is not Cause.MELDS)
        main = max(plays, key=_magnitude, default=Swing(Cause.DRIFT, start, end, 0))
        size = max(main.size, moved, key=abs)
        swings.insert(0, replace(main, size=size, estimates=(before, after)))
    return max(swings, key=_magnitude)


def _magnitude(swing: Swing) -> float:
    return abs(swing.size)


def _counted(history: History, side: int) -> Iterator[Swing]:
    last, rules = len(history.actions), history.states[0].table.rules
    ending = history.states[-1].table.ending
    how = {End.WENT_OUT: Cause.WENT_OUT, End.SPECIAL_HAND: Cause.SPECIAL_HAND}
    ended = how.get(ending.how) if ending else None
    count = _lead([_at_the_count(history.states[-1], one) for one in range(rules.sides)], side)
    for seat in range(rules.seats):
        mover = history.states[0].table.side_of(seat)
        for steps in history.turns(seat):
            turn = _turn(history, steps[0], steps[-1] + 1, mover)
            size = _lead([turn.size * (one == mover) for one in range(rules.sides)], side)
            if ended and turn.end == last:
                yield replace(turn, cause=ended, size=size + count)
            else:
                yield replace(turn, size=size)
    if not ended:
        yield Swing(Cause.COUNT, last, last, count)


def _lead(points: list[float], side: int) -> float:
    return points.pop(side) - fmean(points)


def _turn(history: History, start: int, end: int, side: int) -> Swing:
    """Its size is for the side whose turn it was."""
    turn = Swing(Cause.MELDS, start, end, 0)
    events = turn.events(history)
    pile = PILE_CARD * cards_taken(events)
    melded = on_the_table(history.states[end], side) - on_the_table(history.states[start], side)
    cause = Cause.PILE if pile else Cause.MELDS
    if any(event.kind is Happened.CANASTA for event in events) and pile <= 2 * PILE_CARD:
        cause = Cause.CANASTA
    return replace(turn, cause=cause, size=pile + melded)


def cards_taken(events: Sequence[Event]) -> int:
    """From the pile, with its top card."""
    under = sum(event.count for event in events if event.kind is Happened.PICKED_UP)
    return under + sum(event.kind is Happened.CLAIMED for event in events)


def on_the_table(deal: Deal, side: int) -> int:
    """A side's melded cards and the bonuses of its canastas."""
    rules, melds = deal.table.rules, deal.table.melds[side]
    bonuses = sum(canasta_bonus(rules, meld) for meld in melds if meld.is_canasta)
    return bonuses + sum(rules.points(meld.cards) for meld in melds)


def _at_the_count(end: Deal, side: int) -> int:
    """What the end added to that, or took from it. Threes that score lay there all along."""
    score = end.scores[side]
    threes = sum(max(0, item.points) for item in score.items if item.kind in _THREES)
    return score.total - threes - on_the_table(end, side)
