"""A catalogue's puzzles and lessons by id, once they have been read."""

from collections.abc import Iterable

from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.loader import Item, Source, id_taken, read_all
from trainer.content.ownership import as_shipped, gives_way, is_clubs
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.files.problems import InputError, Problem

_THEMES = list(Theme)


class Index:
    """What an `earlier` one worked out is kept, wherever nothing has changed."""

    def __init__(
        self,
        puzzles: Iterable[Puzzle | Source],
        lessons: Iterable[Lesson | Source],
        rulebooks: Rulebooks,
        earlier: "Index | None",
    ) -> None:
        self._rulebooks, self._as_shipped = rulebooks, as_shipped(rulebooks)
        read_puzzles, problems = read_all(Puzzle, puzzles)
        read_lessons, more = read_all(Lesson, lessons)
        self.problems: list[Problem] = problems + more
        self.lessons = self._by_id(read_lessons)
        self.courses: dict[Rules, Course] = {}
        # The easiest first.
        self.puzzles: dict[str, PosedPuzzle] = {}
        for puzzle in sorted(self._by_id(read_puzzles).values(), key=_easiest_first):
            try:
                self.puzzles[puzzle.id] = self._posed(puzzle, earlier)
            except InputError as error:
                self.problems += error.problems
        if earlier:
            self._take_over(earlier)

    def sound(self, puzzle_id: str) -> PosedPuzzle | None:
        posed = self.puzzles.get(puzzle_id)
        return posed if posed and not posed.problems() else None

    def _by_id(self, items: Iterable[Item]) -> dict[str, Item]:
        first: dict[str, Item] = {}
        for item in sorted(items, key=gives_way):
            if first.setdefault(item.id, item) is not item and not gives_way(item):
                self.problems.append(id_taken(item, first[item.id]))
        return first

    def _posed(self, puzzle: Puzzle, earlier: "Index | None") -> PosedPuzzle:
        old = earlier.puzzles.get(puzzle.id) if earlier else None
        if old and old.puzzle is puzzle and self._still_has(old.home.rules.book):
            return old
        return PosedPuzzle(puzzle, self._rulebooks if is_clubs(puzzle) else self._as_shipped)

    def _take_over(self, earlier: "Index") -> None:
        for book in earlier._rulebooks.values():
            if not self._still_has(book):
                for posed in self.puzzles.values():
                    posed.forget(book)
        if list(map(id, earlier._taught())) == list(map(id, self._taught())):
            courses = earlier.courses.copy().items()
            self.courses = {rules: one for rules, one in courses if self._still_has(rules.book)}

    def _taught(self) -> list[Lesson | PosedPuzzle | None]:
        """All that a course is made of."""
        lessons = self.lessons.values()
        return [*lessons, *(self.puzzles.get(one) for each in lessons for one in each.puzzle_ids)]

    def _still_has(self, book: Rulebook) -> bool:
        return self._rulebooks.get(book.id) is book


def _easiest_first(puzzle: Puzzle) -> tuple[int, int, str]:
    return puzzle.level, _THEMES.index(puzzle.theme), puzzle.id
