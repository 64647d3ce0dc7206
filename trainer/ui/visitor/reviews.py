"""This learner's mistakes that are due for another look."""

from collections.abc import Sequence
from datetime import UTC, datetime

from trainer.engine.rulebook import Rules
from trainer.progress.items import can_be_posed, is_still_there
from trainer.progress.reviews import Reviews, reviews
from trainer.store.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings


def my_reviews(attempts: Sequence[Attempt], rules: Rules | None = None) -> Reviews:
    """For their own rules, unless others are given."""
    where = catalogue(), rules or settings.current_rules(), settings.rulebooks()
    return reviews(
        attempts,
        datetime.now(UTC),
        lambda first: can_be_posed(first, *where),
        lambda first: is_still_there(first, *where),
    )
