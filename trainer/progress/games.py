"""What a learner's finished deals add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.coach.slips import Slip
from trainer.store.games.finished_deals import FinishedDeal

# Only so many count, so that early mistakes are forgotten.
LATELY = 10


class Wins(NamedTuple):
    won: int
    played: int


class DearestMistake(NamedTuple):
    kind: Slip
    points: int
    deals: int


def deals_won(deals: Sequence[FinishedDeal]) -> Wins:
    return Wins(sum(deal.score > deal.their_score for deal in deals), len(deals))


def games_won(deals: Sequence[FinishedDeal]) -> Wins:
    """Of the whole games that were played to the end."""
    results = [deal.game_won for deal in deals if deal.game_won is not None]
    return Wins(sum(results), len(results))


def marked(deals: Sequence[FinishedDeal]) -> list[FinishedDeal]:
    return [deal for deal in deals if deal.accuracy is not None and deal.choices]


def accuracy_lately(deals: Sequence[FinishedDeal]) -> int | None:
    """A deal counts by its number of choices, so that a very short one moves it little."""
    latest = marked(deals)[-LATELY:]
    choices = sum(deal.choices for deal in latest)
    total = sum((deal.accuracy or 0) * deal.choices for deal in latest)
    return round(total / choices) if choices else None


def dearest_mistake(deals: Sequence[FinishedDeal], rulebook: str) -> DearestMistake | None:
    """In the latest deals by this rulebook, if there are any, since its lessons are on offer."""
    counted = marked(deals)
    latest = ([deal for deal in counted if deal.rulebook == rulebook] or counted)[-LATELY:]
    costs = Counter({kind: sum(deal.costs.get(kind, 0) for deal in latest) for kind in Slip})
    ((kind, points),) = costs.most_common(1)
    return DearestMistake(kind, points, len(latest)) if points else None
