"""A deal's result, shared out between each player's choices and the cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.bots.lookahead import margin
from trainer.coach.review.history import History
from trainer.coach.review.marks import ChoiceMark, marks, rounded


@dataclass(frozen=True, slots=True)
class Shares:
    """In points for one side. With three sides, `result` is its lead over the others' mean."""

    result: int
    own: int
    partners: int
    opponents: int

    @property
    def cards(self) -> int:
        """What no choice accounts for, so it holds the errors of the estimates as well."""
        return self.result - self.own - self.partners - self.opponents


def shares(history: History, side: int, seat: int | None, own: Sequence[ChoiceMark]) -> Shares:
    """`own` are the marks of `seat`, which is None for a player who sat out."""
    end = history.states[-1]
    rules = end.table.rules
    lost = [0] * rules.sides
    for other in range(rules.seats):
        if other != seat:
            lost[end.table.side_of(other)] += _cost(marks(history.decisions(other)))
    partners = lost.pop(side)
    # What one of three sides loses, the other two share.
    gained = rounded(sum(lost) / len(lost))
    return Shares(round(margin(end, side)), -_cost(own), -partners, gained)


def _cost(marked: Sequence[ChoiceMark]) -> int:
    return sum(mark.cost for mark in marked)
