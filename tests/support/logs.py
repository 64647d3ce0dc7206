"""Short ways to write a learner's log, and a course with a club's lessons in it."""

import uuid
from datetime import UTC, datetime

from tests.support import shipped_catalogue
from trainer.catalogue.snapshot import Catalogue
from trainer.rulebooks import shipped
from trainer.store.learners.attempts import Attempt

START = datetime(2030, 1, 1, tzinfo=UTC)


def sitting(item, *outcomes, at=START, book="classic", **keys):
    keys = {"sitting": uuid.uuid4().hex, "at": at, **keys}
    return [Attempt(uuid.uuid4().hex, item, one, book, 4, **keys) for one in outcomes]


def ticks(*lessons, **keys):
    return [one for lesson in lessons for one in sitting(f"lesson:{lesson}", "solved", **keys)]


def with_clubs_lesson(**keys):
    """The shipped lessons, and a copy of one as "ours" with no `core`, as a club writes it."""
    lessons = shipped_catalogue().lessons
    usual = {"id": "ours", "core": False, "chapter": "From your club", "order": 10_000}
    ours = lessons["history-and-words"].model_copy(update=usual | keys)
    return Catalogue([], [*lessons.values(), ours], shipped())
