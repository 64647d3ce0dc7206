"""The rulebooks, puzzles and lessons at one moment."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from trainer.catalogue.background import Errands
from trainer.catalogue.index import Index
from trainer.content.kinds import Task
from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.loader import Item, Source, read_all
from trainer.content.ownership import is_clubs
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.cached import cached_property
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.files.problems import Problem

# Posing a puzzle under new rules takes a millisecond or two.
_SOON_POSED = 400


class Catalogue:
    """Never changes, and threads may share one.

    Puzzles and lessons may be given as their sources, which are read when one is first wanted.
    What an `earlier` catalogue worked out is kept. With `errands`, heavy puzzles are worked out
    on another thread, and are left out of what is offered until they are ready.
    """

    def __init__(
        self,
        puzzles: Iterable[Puzzle | Source],
        lessons: Iterable[Lesson | Source],
        rulebooks: Rulebooks,
        problems: Iterable[Problem] = (),
        earlier: "Catalogue | None" = None,
        errands: Errands | None = None,
    ) -> None:
        self.rulebooks = rulebooks
        self._puzzles, self._lessons = tuple(puzzles), tuple(lessons)
        self._problems, self._errands = tuple(problems), errands
        self._own_index: Index | None = None
        # The last one built, by this catalogue or an earlier one.
        self._last_index: Index | None = earlier._last_index if earlier else None
        # Or a room of visitors would each read every file.
        self._reading = threading.Lock()

    @property
    def _index(self) -> Index:
        if self._own_index is None:
            with self._reading:
                if self._own_index is None:
                    index = Index(self._puzzles, self._lessons, self.rulebooks, self._last_index)
                    self._own_index = self._last_index = index
        return self._own_index

    @property
    def lessons(self) -> Mapping[str, Lesson]:
        return self._index.lessons

    def course(self, rules: Rules) -> Course:
        courses = self._index.courses
        if rules not in courses:
            courses[rules] = Course(self.lessons.values(), rules, self._index.sound)
        return courses[rules]

    def puzzles(self) -> Iterator[Puzzle]:
        """Sound or not, since finding out takes time. The easiest first."""
        return (posed.puzzle for posed in self._every())

    @cached_property
    def clubs_own(self) -> frozenset[str]:
        """The ids of the puzzles that don't ship with the app."""
        return frozenset(puzzle.id for puzzle in self.puzzles() if is_clubs(puzzle))

    def posed(self, puzzle_id: str) -> PosedPuzzle | None:
        return self._index.sound(puzzle_id)

    def lessons_using(self, puzzle_id: str) -> list[Lesson]:
        return [lesson for lesson in self.lessons.values() if puzzle_id in lesson.puzzle_ids]

    def all_posed(self) -> Iterator[PosedPuzzle]:
        """Every sound puzzle, the easiest first."""
        return (posed for posed in self._every() if not posed.problems())

    def offered(self, rules: Rules, *themes: Theme) -> Iterator[tuple[Puzzle, Task]]:
        """The puzzles for a table's rules, on any of the themes given, the easiest first."""
        wanted = (puzzle for puzzle in self.puzzles() if not themes or puzzle.theme in themes)
        return self.offered_among(wanted, rules)

    def offered_among(
        self, puzzles: Iterable[Puzzle], rules: Rules
    ) -> Iterator[tuple[Puzzle, Task]]:
        """Those of its `puzzles` that are for a table's rules, each posed only as it is reached."""
        by_id = self._index.puzzles
        for puzzle in puzzles:
            posed = by_id[puzzle.id]
            if self._is_ready(posed, rules) and (task := _task(posed, rules)):
                yield puzzle, task

    def soon_counted(self, rules: Rules) -> bool:
        """Whether going through all of `offered` would keep nobody waiting."""
        return sum(not posed.is_worked_out(rules) for posed in self._every()) <= _SOON_POSED

    def after_lesson(self, lesson: Lesson, rules: Rules) -> Iterator[Puzzle]:
        """The puzzles that name a lesson as theirs, then others on its themes, if taught by now."""
        own = (puzzle for puzzle in self.puzzles() if puzzle.lesson == lesson.id)
        yield from (puzzle for puzzle, _ in self.offered_among(own, rules))
        later = {one.id for one in self.course(rules).lessons.values() if one.order > lesson.order}
        for puzzle, _ in self.offered(rules, *lesson.themes) if lesson.themes else ():
            if puzzle.lesson != lesson.id and puzzle.lesson not in later:
                yield puzzle

    def problems(self) -> list[Problem]:
        return self._problems_with(self._every())

    def problems_at_hand(self) -> list[Problem]:
        """All of them, unless checking the puzzles that are left would keep a page waiting."""
        if sum(not posed.is_checked for posed in self._every()) > _SOON_POSED:
            return self._problems_with(())
        return self._problems_with(p for p in self._every() if self._is_ready(p, p.home.rules))

    def work_out(self, rules: Rules) -> Iterator[object]:
        """All that pages will ask for under these rules, in small steps, the heavy puzzles last."""
        yield from (self._read(Lesson, source) for source in self._lessons)
        yield from (self._read(Puzzle, source) for source in self._puzzles)
        course = self.course(rules)
        yield from map(course.reading, course.lessons)
        for posed in sorted(self._every(), key=lambda posed: posed.is_heavy):
            yield _task(posed, rules)

    def _read(self, model: type[Item], source: Item | Source) -> object:
        """This is cached, so a page that can't wait reads only the rest."""
        with self._reading:
            return read_all(model, [source])

    def _every(self) -> Iterable[PosedPuzzle]:
        return self._index.puzzles.values()

    def _problems_with(self, puzzles: Iterable[PosedPuzzle]) -> list[Problem]:
        unsound = (problem for posed in puzzles for problem in posed.problems())
        return [*self._problems, *self._index.problems, *unsound]

    def _is_ready(self, posed: PosedPuzzle, rules: Rules) -> bool:
        """Whether a list may go through this puzzle without keeping its page waiting."""
        if not self._errands or not posed.is_heavy or posed.is_worked_out(rules):
            return True
        return self._errands.done((posed, rules), partial(_task, posed, rules))


def _task(posed: PosedPuzzle, rules: Rules) -> Task | None:
    return None if posed.problems() else posed.under(rules)
