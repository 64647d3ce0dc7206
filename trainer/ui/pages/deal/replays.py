"""A finished first go, played again from what was saved."""

from trainer.store.classes.deal_entries import DealEntry
from trainer.ui.game.finished import review_of
from trainer.ui.game.saved import OpenGame
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store


def replay_of(entry: DealEntry) -> ReviewedDeal:
    """Raises `RefusedError` or `StoreError`."""
    go = entry.go
    match = OpenGame.load(store(), go.learner_id, go.game_id, settings.rulebooks()).match
    review = review_of(match, 1)
    assert review, "only a finished go is replayed"
    return ReviewedDeal(go.game_id, 1, match, review)
