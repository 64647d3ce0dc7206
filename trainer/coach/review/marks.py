"""What each choice cost against the Master's best, judged on what its player could see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from statistics import fmean

from trainer.bots import Level, Option, Reason, appraise, weigh
from trainer.coach.review.history import Decision, turns_gone
from trainer.engine.cards import Rank
from trainer.engine.game import Ask, Lay, View
from trainer.engine.play import cards_of

FULL_MARKS = 100
# Costs are estimates, and should look it.
_ROUNDED_TO = 10


class Severity(StrEnum):
    GOOD = "good"
    SMALL = "small"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least that each costs. Anything less than a small mistake is within the Master's own noise.
LEAST_COST = {Severity.GOOD: 0, Severity.SMALL: 30, Severity.MISTAKE: 100, Severity.BLUNDER: 200}


@dataclass(frozen=True, slots=True)
class ChoiceMark:
    """Each option includes the best rest of its turn, so no error is charged at two steps."""

    decision: Decision
    chosen: Option
    # What else was open, best first. Nothing, for a forced move.
    others: tuple[Option, ...]
    # A better lay-down is left out of those, as an earlier turn was charged for keeping its cards.
    held_again: bool = False

    @property
    def forced(self) -> bool:
        return not self.others

    @property
    def best(self) -> Option:
        return max((self.chosen, *self.others[:1]), key=lambda option: option.value)

    @property
    def cost(self) -> int:
        lost = self.best.value - self.chosen.value
        return rounded(lost) if lost >= LEAST_COST[Severity.SMALL] else 0

    @property
    def grade(self) -> Severity:
        return [grade for grade, least in LEAST_COST.items() if self.cost >= least][-1]


def rounded(points: float) -> int:
    return round(points / _ROUNDED_TO) * _ROUNDED_TO


def marks(decisions: Sequence[Decision]) -> list[ChoiceMark]:
    """One for each of a seat's decisions, forced or not."""
    marked = list(_holding_charged_once(map(mark_of, decisions)))
    out_on_a_yes = {
        turns_gone(mark.decision.view)
        for mark in marked
        if mark.chosen.goes_out and mark.decision.view.table.turn.partner_says
    }
    return [
        _as_going_out(mark)
        if mark.decision.action == Ask() and turns_gone(mark.decision.view) in out_on_a_yes
        else mark
        for mark in marked
    ]


def _holding_charged_once(marked: Iterable[ChoiceMark]) -> Iterator[ChoiceMark]:
    """To keep the same cards back turn after turn is one error, until more comes to hang on it."""
    charged: dict[Rank, int] = {}

    def is_old(mark: ChoiceMark, other: Option) -> bool:
        paid = max((charged.get(rank, 0) for rank in _kept_back(mark.chosen, other)), default=0)
        return paid > 0 and other.value - mark.chosen.value < paid + LEAST_COST[Severity.SMALL]

    for first in marked:
        mark = first
        if first.cost and is_old(first, first.best):
            others = tuple(other for other in first.others if not is_old(first, other))
            mark = replace(first, others=others, held_again=True)
        for rank in _laid(mark.chosen):
            charged.pop(rank, None)
        if mark.cost:
            charged |= dict.fromkeys(_kept_back(mark.chosen, mark.best), mark.cost)
        yield mark


def _laid(option: Option) -> Counter[Rank]:
    groups = option.action.groups if isinstance(option.action, Lay) else ()
    return Counter(card.rank for card in cards_of(groups))


def _kept_back(chosen: Option, other: Option) -> Counter[Rank]:
    more, fewer = _laid(other), _laid(chosen)
    return more - fewer if more.total() > fewer.total() and not other.goes_out else Counter()


def _as_going_out(asked: ChoiceMark) -> ChoiceMark:
    """What follows a yes is not charged, so the question that led to going out is."""
    options = weigh(asked.decision.view, Random(0), Level.MASTER)
    way_out = next((option for option in options if option.goes_out), None)
    if way_out is None:
        return asked
    staying = tuple(option for option in options if not option.goes_out)
    return ChoiceMark(asked.decision, replace(way_out, actions=(Ask(),)), staying)


def mark_of(decision: Decision) -> ChoiceMark:
    """By itself, a question to partner is free."""
    view, action = decision.view, decision.action
    if isinstance(action, Ask):
        return ChoiceMark(decision, Option((action,), 0, Reason.OTHER), ())
    options = weigh(view, Random(0), Level.MASTER)
    chosen = next((option for option in options if option.action == action), None)
    chosen = chosen or appraise(view, action, Level.MASTER)
    if chosen is None or view.bound:
        return ChoiceMark(decision, chosen or options[0], ())
    different = (option for option in options if not option.stands_for(chosen.action))
    others = tuple(other for other in different if _may_be_held_up(view, other, chosen))
    return ChoiceMark(decision, chosen, others)


def _may_be_held_up(view: View, other: Option, chosen: Option) -> bool:
    """Nobody is marked down for doing as partner said, even where it does not bind."""
    said = view.table.turn.partner_says
    return said is None or chosen.goes_out != said or other.goes_out == said


def accuracy(marked: Iterable[ChoiceMark]) -> int | None:
    """Each choice scores 100 less its cost, and at least 0. None if there was no choice."""
    scores = [max(0, FULL_MARKS - mark.cost) for mark in marked if not mark.forced]
    return round(fmean(scores)) if scores else None
