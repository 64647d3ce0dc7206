"""How far a learner is along the course, when they may have changed their rules on the way."""

import hashlib
import uuid
from collections.abc import Iterable
from dataclasses import dataclass

from trainer.catalogue.snapshot import Catalogue
from trainer.content.course import Course
from trainer.content.lessons import Lesson
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rulebooks, Rules
from trainer.store.attempts import Attempt


@dataclass(frozen=True, slots=True)
class Stop:
    """A lesson on the path."""

    lesson: Lesson
    finished: bool = False
    # They finished it under these other rules, and some of its steps now read differently.
    taken_under: Rules | None = None
    # They finished it before these house rules were edited, and it now reads differently.
    outdated: bool = False

    def query(self, known: Course | None) -> dict[str, str]:
        """For a link to the lesson, or to just what is new in it."""
        query = {"lesson": self.lesson.id} | ({"knowing": known.rules.book.id} if known else {})
        if (before := self.taken_under) and not (known and known.rules == before):
            query["since"] = f"{before.book.id}-{before.players}"
        return query


def finishing(course: Course, lesson: Lesson) -> Attempt:
    """House rules keep their id when they are edited, so it notes what the lesson said."""
    rules = course.rules
    taught = {"rules": _rules_digest(rules), "steps": _step_digests(course, lesson)}
    item = f"lesson:{lesson.id}"
    return Attempt(uuid.uuid4().hex, item, "solved", rules.book.id, rules.players, answer=taught)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]


def _rules_digest(rules: Rules) -> str:
    """Of what differs from the defaults, so that an option added later changes nothing."""
    usual = Options()
    chosen = ((name, getattr(rules, name)) for name in sorted(OPTIONS))
    return _digest([(name, value) for name, value in chosen if value != getattr(usual, name)])


def _step_digests(course: Course, lesson: Lesson) -> list[str]:
    return [_digest(screen.gist) for screen in course.reading(lesson.id).screens]


def _still_true(finished: Attempt, course: Course, lesson: Lesson, rules_now: str) -> bool:
    """A lesson that was only reworded, under the same rules, keeps its tick."""
    if finished.answer.get("rules", rules_now) == rules_now:
        return True
    return set(_step_digests(course, lesson)) <= set(finished.answer.get("steps", ()))


def rules_since(written: str, books: Rulebooks) -> Rules | None:
    """Reads the `since` of `Stop.query`."""
    book_id, _, players = written.rpartition("-")
    if book := books.get(book_id):
        return book.rules(next((n for n in book.players if str(n) == players), None))
    return None


def stops(
    attempts: Iterable[Attempt],
    catalogue: Catalogue,
    rules: Rules,
    books: Rulebooks,
    known: Course | None = None,
) -> list[Stop]:
    """The path, or for whoever has `known` another course, just the lessons that differ."""
    tables: dict[str, dict[tuple[str, int], list[Attempt]]] = {}
    for attempt in attempts:
        if attempt.outcome == "solved":
            table = attempt.rulebook, attempt.players
            tables.setdefault(attempt.item, {}).setdefault(table, []).append(attempt)
    course, rules_now = catalogue.course(rules), _rules_digest(rules)

    def stop(lesson: Lesson) -> Stop:
        finished_at = tables.get(f"lesson:{lesson.id}", {})
        if here := finished_at.get((rules.book.id, rules.players)):
            stands = any(_still_true(one, course, lesson, rules_now) for one in here)
            return Stop(lesson, finished=stands, outdated=not stands)
        # Rules that have been deleted can't be compared, so their lessons are offered again.
        earlier = [
            book.rules_or_usual(players)
            for book_id, players in finished_at
            if (book := books.get(book_id))
        ]
        new = {old: len(course.new_in(lesson.id, catalogue.course(old)).screens) for old in earlier}
        if not new:
            return Stop(lesson)
        nearest = min(new, key=new.__getitem__)
        return Stop(lesson, taken_under=nearest) if new[nearest] else Stop(lesson, finished=True)

    return [stop(lesson) for lesson in course.path(known)]
