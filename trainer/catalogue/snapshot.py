"""The puzzles and lessons in some folders. A broken file is reported, and stops no other."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from trainer.catalogue.background import Errands
from trainer.content.course import Course
from trainer.content.kinds import Task
from trainer.content.lessons import Lesson
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rulebook, Rules
from trainer.files.documents import Document, read_documents, read_file
from trainer.files.folders import Stamp
from trainer.files.problems import InputError, Problem, quoted

Item = TypeVar("Item", Puzzle, Lesson)

# Setting a puzzle under new rules takes a millisecond or two.
_SOON_SET = 400
_THEMES = list(Theme)


class Catalogue:
    def __init__(
        self,
        puzzles: Iterable[Puzzle],
        lessons: Iterable[Lesson],
        rulebooks: Mapping[str, Rulebook],
        problems: Iterable[Problem] = (),
        earlier: "Catalogue | None" = None,
        errands: Errands | None = None,
    ) -> None:
        """What an `earlier` catalogue worked out is kept, wherever nothing has changed.

        With `errands`, heavy puzzles are worked out on another thread, and are left out of what
        is offered until they are ready.
        """
        self._errands = errands
        self._problems = list(problems)
        self.lessons = dict(self._by_id(lessons))
        self._settings: dict[str, PosedPuzzle] = {}
        in_order = sorted(dict(self._by_id(puzzles)).values(), key=_easiest_first)
        for puzzle in in_order:
            try:
                kept = earlier and earlier._still_set(puzzle, rulebooks)
                self._settings[puzzle.id] = kept or PosedPuzzle(puzzle, rulebooks)
            except InputError as error:
                self._problems += error.problems
        self._courses: dict[Rules, Course] = {}
        self._rulebooks = rulebooks
        if earlier:
            self._take_over(earlier)

    def _take_over(self, earlier: "Catalogue") -> None:
        for book in set(earlier._rulebooks.values()).difference(self._rulebooks.values()):
            for setting in self._settings.values():
                setting.forget(book)
        if _same(earlier.lessons.values(), self.lessons.values()):
            courses = earlier._courses.copy().items()
            self._courses = {rules: c for rules, c in courses if _on_shelf(rules, self._rulebooks)}

    def _still_set(self, puzzle: Puzzle, rulebooks: Mapping[str, Rulebook]) -> PosedPuzzle | None:
        old = self._settings.get(puzzle.id)
        return (
            old if old and old.puzzle is puzzle and _on_shelf(old.home.rules, rulebooks) else None
        )

    def _by_id(self, items: Iterable[Item]) -> Iterator[tuple[str, Item]]:
        first: dict[str, Item] = {}
        for item in items:
            if first.setdefault(item.id, item) is item:
                yield item.id, item
            else:
                self._problems.append(id_taken(item, first[item.id]))

    def problems(self) -> list[Problem]:
        unsound = (p for setting in self._settings.values() for p in setting.problems())
        return [*self._problems, *unsound]

    def problems_at_hand(self) -> list[Problem]:
        """All of them, unless checking the puzzles that are left would keep a page waiting."""
        unchecked = sum(not setting.is_checked for setting in self._settings.values())
        if unchecked > _SOON_SET:
            return list(self._problems)
        ready = (s for s in self._settings.values() if self._is_ready(s, s.home.rules))
        return [*self._problems, *(problem for setting in ready for problem in setting.problems())]

    def _is_ready(self, setting: PosedPuzzle, rules: Rules) -> bool:
        """Whether a list may go through this puzzle without keeping its page waiting."""
        if not self._errands or not setting.is_heavy or setting.is_set(rules):
            return True
        return self._errands.done((setting, rules), partial(_task, setting, rules))

    def work_out(self, rules: Rules) -> Iterator[object]:
        """Sets a puzzle at each step, the heavy ones last."""
        in_order = sorted(self._settings.values(), key=lambda setting: setting.is_heavy)
        return (_task(setting, rules) for setting in in_order)

    def setting(self, puzzle_id: str) -> PosedPuzzle | None:
        setting = self._settings.get(puzzle_id)
        return setting if setting and not setting.problems() else None

    def puzzles(self) -> Iterator[Puzzle]:
        """Sound or not, since finding out takes time. The easiest first."""
        return (setting.puzzle for setting in self._settings.values())

    def settings(self) -> Iterator[PosedPuzzle]:
        """Every sound puzzle, the easiest first."""
        return (setting for setting in self._settings.values() if not setting.problems())

    def offered(self, rules: Rules, *themes: Theme) -> Iterator[tuple[Puzzle, Task]]:
        """The puzzles for a table's rules, on any of the themes given, the easiest first."""
        for setting in self._settings.values():
            wanted = not themes or setting.puzzle.theme in themes
            if wanted and self._is_ready(setting, rules) and (task := _task(setting, rules)):
                yield setting.puzzle, task

    def soon_counted(self, rules: Rules) -> bool:
        """Whether going through all of `offered` would keep nobody waiting."""
        return sum(not setting.is_set(rules) for setting in self._settings.values()) <= _SOON_SET

    def after_lesson(self, lesson: Lesson, rules: Rules) -> Iterator[Puzzle]:
        """The puzzles that name a lesson as theirs, then others on its themes, if taught by now."""
        own = [s for s in self._settings.values() if s.puzzle.lesson == lesson.id]
        yield from (s.puzzle for s in own if self._is_ready(s, rules) and _task(s, rules))
        later = {one.id for one in self.course(rules).lessons.values() if one.order > lesson.order}
        for puzzle, _ in self.offered(rules, *lesson.themes) if lesson.themes else ():
            if puzzle.lesson != lesson.id and puzzle.lesson not in later:
                yield puzzle

    def course(self, rules: Rules) -> Course:
        if rules not in self._courses:
            self._courses[rules] = Course(self.lessons.values(), rules)
        return self._courses[rules]


def _task(setting: PosedPuzzle, rules: Rules) -> Task | None:
    return None if setting.problems() else setting.under(rules)


def _on_shelf(rules: Rules, rulebooks: Mapping[str, Rulebook]) -> bool:
    return rulebooks.get(rules.book.id) is rules.book


def _same(old: Iterable[Lesson], new: Iterable[Lesson]) -> bool:
    return list(map(id, old)) == list(map(id, new))


def id_taken(item: Puzzle | Lesson, first: Puzzle | Lesson) -> Problem:
    where = Path(first.problem("").file).name
    return item.problem(f"The id {quoted(item.id)} is taken by {where}. Choose another.", "id")


def _easiest_first(puzzle: Puzzle) -> tuple[int, int, str]:
    return puzzle.level, _THEMES.index(puzzle.theme), puzzle.id


class StoredText(NamedTuple):
    """A file's text that is kept elsewhere than in a folder."""

    name: str
    text: str


Source = Stamp | StoredText


def documents_of(source: Source) -> list[Document]:
    if isinstance(source, Stamp):
        return read_file(source.path)
    return read_documents(source.text, source.name)


def read_all(model: type[Item], files: Iterable[Source]) -> tuple[list[Item], list[Problem]]:
    items: list[Item] = []
    problems: list[Problem] = []
    for file in files:
        for found in _read(model, file):
            if isinstance(found, model):
                items.append(found)
            elif isinstance(found, Problem):
                problems.append(found)
    return items, problems


@lru_cache(maxsize=30_000)
def _read(model: type[Puzzle | Lesson], file: Source) -> tuple[Puzzle | Lesson | Problem, ...]:
    found: list[Puzzle | Lesson | Problem] = []
    for document in documents_of(file):
        try:
            found.append(document.validate(model))
        except InputError as error:
            found += error.problems
    return tuple(found)
