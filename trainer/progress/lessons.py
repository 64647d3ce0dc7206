"""How far a learner is along the course, when they may have changed their rules on the way."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from trainer.content.course import Course
from trainer.content.lessons import Lesson
from trainer.content.library import Library
from trainer.engine.rulebook import Rulebook, Rules
from trainer.store.attempts import Attempt


@dataclass(frozen=True, slots=True)
class Stop:
    """A lesson on the path."""

    lesson: Lesson
    finished: bool = False
    # They finished it under these other rules, and some of its steps now read differently.
    taken_under: Rules | None = None

    def query(self, known: Course | None) -> dict[str, str]:
        """For a link to the lesson, or to just what is new in it."""
        query = {"lesson": self.lesson.id} | ({"knowing": known.rules.book.id} if known else {})
        if (before := self.taken_under) and not (known and known.rules is before):
            query["since"] = f"{before.book.id}-{before.players}"
        return query


def rules_since(written: str, books: Mapping[str, Rulebook]) -> Rules | None:
    """Reads the `since` of `Stop.query`."""
    book_id, _, players = written.rpartition("-")
    if book := books.get(book_id):
        return book.rules(next((n for n in book.players if str(n) == players), None))
    return None


def stops(
    attempts: Iterable[Attempt],
    library: Library,
    rules: Rules,
    books: Mapping[str, Rulebook],
    known: Course | None = None,
) -> list[Stop]:
    """The path, or for whoever has `known` another course, just the lessons that differ."""
    tables: dict[str, dict[tuple[str, int], None]] = {}
    for attempt in attempts:
        if attempt.outcome == "solved":
            tables.setdefault(attempt.item, {})[attempt.rulebook, attempt.players] = None
    course = library.course(rules)

    def stop(lesson: Lesson) -> Stop:
        finished_at = tables.get(f"lesson:{lesson.id}", {})
        if (rules.book.id, rules.players) in finished_at:
            return Stop(lesson, finished=True)
        # Rules that have been deleted can't be compared, so their lessons are offered again.
        earlier = [
            book.rules_or_usual(players)
            for book_id, players in finished_at
            if (book := books.get(book_id))
        ]
        new = {old: len(course.new_in(lesson.id, library.course(old)).screens) for old in earlier}
        if not new:
            return Stop(lesson)
        nearest = min(new, key=new.__getitem__)
        return Stop(lesson, taken_under=nearest) if new[nearest] else Stop(lesson, finished=True)

    return [stop(lesson) for lesson in course.path(known)]
