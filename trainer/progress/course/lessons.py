"""How far a learner is along the course, when they may have changed their rules on the way."""

import hashlib
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course, short_steps
from trainer.content.lessons.reading import Screen
from trainer.content.ownership import is_clubs
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS, Rulebooks, Rules
from trainer.progress.course.stars import MOST, TESTED, stars
from trainer.store.learners.attempts import Attempt


@dataclass(frozen=True, slots=True)
class Stop:
    """A lesson on the path."""

    lesson: Lesson
    finished: bool = False
    # They finished it under these other rules, and some of its steps now read differently.
    taken_under: Rules | None = None
    # They finished it before these house rules were edited, and it now reads differently.
    outdated: bool = False
    # From 1 to 3 once it is finished.
    stars: int = 0
    # Where it stands on the map, and whether that is on the main path or a side path.
    chapter: str = ""
    main: bool = True

    def query(self, known: Course | None) -> dict[str, str]:
        """For a link to the lesson, or to just what is new in it."""
        query = {"lesson": self.lesson.id} | ({"knowing": known.rules.book.id} if known else {})
        if (before := self.taken_under) and not (known and known.rules == before):
            query["since"] = f"{before.book.id}-{before.players}"
        return query

    def screens(
        self, course: Course, known: Course | None, catalogue: Catalogue
    ) -> tuple[Screen, ...]:
        """The steps that `query` leads through: all that differ, or else the short lesson."""
        if self.taken_under:
            known = catalogue.course(self.taken_under)
        if known:
            return course.new_in(self.lesson.id, known).screens
        return short_steps(course.reading(self.lesson.id))


def finish_attempt(course: Course, lesson: Lesson, *, tested: bool = False) -> Attempt:
    """House rules keep their id when they are edited, so it notes what the lesson said."""
    rules = course.rules
    taught = {"rules": _rules_digest(rules), "steps": _step_digests(course, lesson)}
    item, answer = f"lesson:{lesson.id}", taught | ({TESTED: "yes"} if tested else {})
    return Attempt(
        uuid.uuid4().hex, item, Outcome.SOLVED, rules.book.id, rules.players, answer=answer
    )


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
    attempts: Iterable[Attempt], catalogue: Catalogue, rules: Rules, known: Course | None = None
) -> list[Stop]:
    """The main path and then the side paths, or for whoever has `known` another course, just
    the lessons that differ.
    """
    course = catalogue.course(rules)
    stop = stop_finder(attempts, catalogue, rules)
    wanted = {lesson.id for lesson in course.path(known) if not (known and lesson.is_deal)}
    return [
        # Every difference matters to someone who is taking only those.
        replace(stop(lesson), chapter=chapter.title, main=chapter.main or known is not None)
        for chapter in course.chapters_for(known)
        for lesson in chapter.lessons
        if lesson.id in wanted
    ]


def stop_finder(
    attempts: Iterable[Attempt], catalogue: Catalogue, rules: Rules
) -> Callable[[Lesson], Stop]:
    """How a learner stands with any lesson for these rules, on the map or off it."""
    logs: dict[str, list[Attempt]] = {}
    tables: dict[str, dict[tuple[str, int], list[Attempt]]] = {}
    for attempt in attempts:
        logs.setdefault(attempt.item.partition("#")[0], []).append(attempt)
        if attempt.outcome == Outcome.SOLVED:
            table = attempt.rulebook, attempt.players
            tables.setdefault(attempt.item, {}).setdefault(table, []).append(attempt)
    course, rules_now = catalogue.course(rules), _rules_digest(rules)

    def stop(lesson: Lesson) -> Stop:
        finished_at = tables.get(f"lesson:{lesson.id}", {})
        if lesson.is_deal:
            return Stop(lesson, finished=bool(finished_at))
        if ours := finished_at.get((rules.book.id, rules.players)):
            stands = any(_still_true(one, course, lesson, rules_now) for one in ours)
            return Stop(lesson, finished=stands, outdated=not stands)
        # Rules that have been deleted can't be compared, so their lessons are offered again.
        earlier = [
            book.rules_or_usual(players)
            for book_id, players in finished_at
            if (book := catalogue.rulebooks.get(book_id))
        ]
        new = {old: len(course.new_in(lesson.id, catalogue.course(old)).screens) for old in earlier}
        if not new:
            return Stop(lesson)
        nearest = min(new, key=new.__getitem__)
        return Stop(lesson, taken_under=nearest) if new[nearest] else Stop(lesson, finished=True)

    def with_stars(lesson: Lesson) -> Stop:
        if not (one := stop(lesson)).finished:
            return one
        # With its puzzles left out, there was no way to earn more than the first.
        if lesson.puzzle_ids and not any(s.task for s in course.reading(lesson.id).screens):
            return replace(one, stars=MOST)
        return replace(one, stars=stars(lesson, logs[f"lesson:{lesson.id}"]))

    return with_stars


def here(path: Sequence[Stop]) -> Stop | None:
    """The first that is still to do, of the main path and the club's lessons.

    Nobody is called back to a deal that they have gone past.
    """
    to_do = (stop for stop in path if not stop.finished and (stop.main or is_clubs(stop.lesson)))
    return next((stop for stop in to_do if not _gone_past(stop, path)), None)


def _gone_past(stop: Stop, path: Sequence[Stop]) -> bool:
    """Any lesson takes a learner past the first deal, and one of the next chapter past another."""
    if not stop.lesson.is_deal:
        return False
    place = path.index(stop)
    later = path[place + 1 :]
    if place:
        beyond = [one for one in later if one.lesson.core and one.chapter != stop.chapter]
        later = [one for one in beyond if one.chapter == beyond[0].chapter]
    return any(one.finished or one.taken_under or one.outdated for one in later)


def after(lesson: Lesson, path: Sequence[Stop]) -> Stop | None:
    """What to offer at the end of a lesson: the next to do on its own path, or else `here`."""
    place = next((n for n, stop in enumerate(path) if stop.lesson.id == lesson.id), None)
    if place is not None:
        just = path[place]
        for stop in path[place + 1 :]:
            if not stop.finished and (stop.main if just.main else stop.chapter == just.chapter):
                return stop
    return here([stop for stop in path if stop.finished or stop.lesson.id != lesson.id])
