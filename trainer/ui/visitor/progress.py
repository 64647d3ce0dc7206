"""What this learner has done, as several pages ask for it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from trainer.content.lessons.course import Course
from trainer.engine.rulebook import Rules
from trainer.progress.course.lessons import Stop, stops
from trainer.progress.log.items import can_be_posed, is_still_there
from trainer.progress.practice.reviews import Reviews, reviews
from trainer.store import games
from trainer.store.games import Listed, finished_deals
from trainer.store.games.finished_deals import FinishedDeal
from trainer.store.learners.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import current_learner, despite_store_errors, my_attempts, store

_MOST_GAMES = 20


def my_reviews(attempts: Sequence[Attempt], rules: Rules | None = None) -> Reviews:
    """For their own rules, unless others are given."""
    where = catalogue(), rules or settings.current_rules()
    return reviews(
        attempts,
        datetime.now(UTC),
        lambda first: can_be_posed(first, *where),
        lambda first: is_still_there(first, *where),
    )


def my_path(course: Course, known: Course | None = None) -> list[Stop]:
    return stops(my_attempts(), catalogue(), course.rules, known)


def my_games() -> list[Listed]:
    """Their latest games against the computer, the newest first."""
    if learner := current_learner():
        with despite_store_errors():
            return games.of_learner(store(), learner.id, _MOST_GAMES)
    return []


def my_deals() -> list[FinishedDeal]:
    """Oldest first."""
    if learner := current_learner():
        with despite_store_errors():
            return finished_deals.of_learner(store(), learner.id)
    return []
