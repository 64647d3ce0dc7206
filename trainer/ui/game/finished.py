"""What is kept of a deal when it ends, whether or not its review is opened."""

from trainer.coach.review.deal import DealReview
from trainer.coach.review.history import History
from trainer.store.games.finished_deals import FinishedDeal
from trainer.ui.game.match import Match


def review_of(match: Match, number: int) -> DealReview | None:
    """Of a deal, from 1. None unless it has been played to its end."""
    history = History.of(match.game, number - 1)
    if history is None:
        return None
    suggested = frozenset(turn for deal, turn in match.suggested if deal == number)
    return DealReview(history, match.side, match.seat_in(history.states[0]), suggested)


def ended_since(game_id: str, saved: Match | None, match: Match) -> list[FinishedDeal]:
    before = len(saved.game.standings.deals) if saved else 0
    numbers = range(before + 1, len(match.game.standings.deals) + 1)
    return [_finished(game_id, match, number) for number in numbers]


def _finished(game_id: str, match: Match, number: int) -> FinishedDeal:
    review, setup = review_of(match, number), match.setup
    assert review
    scores = list(match.game.standings.deals[number - 1])
    decides = not setup.one_deal and match.finished and number == len(match.deals)
    return FinishedDeal(
        game_id=game_id,
        number=number,
        rulebook=setup.rulebook,
        rulebook_name=setup.name,
        players=setup.players,
        level=setup.level.value,
        score=scores.pop(match.side),
        their_score=max(scores),
        game_won=match.game.winner == match.side if decides else None,
        accuracy=review.accuracy,
        choices=len(review.unaided),
        costs=review.costs,
    )
