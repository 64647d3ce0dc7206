"""This learner's mistakes that are due for another look."""

from collections.abc import Sequence
from datetime import UTC, datetime

from trainer.progress.items import can_be_set
from trainer.progress.reviews import Reviews, reviews
from trainer.store.attempts import Attempt
from trainer.ui import session
from trainer.ui.shelves import library


def my_reviews(attempts: Sequence[Attempt]) -> Reviews:
    shelved, rules = library(), session.current_rules()
    return reviews(attempts, datetime.now(UTC), lambda first: can_be_set(first, shelved, rules))
