"""The puzzles of a theme, of a level or of the club, and how many of them a learner has solved."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from trainer.catalogue.snapshot import Catalogue
from trainer.content.drills import drill_themes
from trainer.content.exercise import Kind
from trainer.content.puzzles import Puzzle
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.progress.log.items import puzzle_item

# These take several plays, so they follow the others on their lesson.
_LONG = (Kind.TURN, Kind.FIND_ALL)


@dataclass(frozen=True, slots=True)
class Selection:
    """False if it leaves no puzzle out."""

    theme: Theme | None = None
    level: int | None = None
    club: bool = False

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Selection":
        """A theme or a level that doesn't exist is passed over."""
        theme = next((theme for theme in Theme if theme == query.get("theme")), None)
        level = next((level for level in LEVELS if str(level) == query.get("level")), None)
        return cls(theme, level, bool(query.get("club")))

    @property
    def query(self) -> dict[str, str]:
        named = {"theme": self.theme, "level": self.level, "club": self.club and "yes"}
        return {key: str(value) for key, value in named.items() if value}

    def __bool__(self) -> bool:
        return bool(self.query)

    def puzzles(self, catalogue: Catalogue) -> list[Puzzle]:
        """Whatever rules they are for, the easiest first, and those in the course's order."""
        orders = {lesson.id: lesson.order for lesson in catalogue.lessons.values()}
        chosen = [
            puzzle
            for puzzle in catalogue.puzzles()
            if self.theme in (None, puzzle.theme)
            and self.level in (None, puzzle.level)
            and (not self.club or puzzle.id in catalogue.clubs_own)
        ]

        def place(one: Puzzle) -> tuple[int, int, bool]:
            return one.level, orders.get(one.lesson or "", 0), one.kind in _LONG

        return sorted(chosen, key=place)


@dataclass(frozen=True, slots=True)
class PuzzleCount:
    solved: int
    # None while counting them would keep a page waiting.
    total: int | None
    # Drills solved, besides.
    fresh: int = 0

    @property
    def complete(self) -> bool:
        return bool(self.total) and self.solved == self.total


def count_solved(
    selection: Selection, done: Collection[str], catalogue: Catalogue, rules: Rules
) -> PuzzleCount:
    """`done` are the items solved."""
    puzzles, counted = selection.puzzles(catalogue), catalogue.soon_counted(rules)
    if counted:
        puzzles = [puzzle for puzzle, _ in catalogue.offered_among(puzzles, rules)]
    whole_theme = selection == Selection(selection.theme)
    fresh = _drills_solved(done)[selection.theme or ""] if whole_theme else 0
    return _count(puzzles, done, fresh, counted=counted)


def counts_by_theme(
    done: Collection[str], catalogue: Catalogue, rules: Rules
) -> dict[Theme, PuzzleCount]:
    """For each theme that bears on these rules."""
    counted = catalogue.soon_counted(rules)
    listed = (puzzle for puzzle, _ in catalogue.offered(rules)) if counted else catalogue.puzzles()
    by_theme: dict[Theme, list[Puzzle]] = {theme: [] for theme in Theme}
    for puzzle in listed:
        by_theme[puzzle.theme].append(puzzle)
    drilled, fresh = drill_themes(rules), _drills_solved(done)
    return {
        theme: _count(puzzles, done, fresh[theme], counted=counted)
        for theme, puzzles in by_theme.items()
        if theme in drilled or (counted and puzzles)
    }


def _count(
    puzzles: list[Puzzle], done: Collection[str], fresh: int, *, counted: bool
) -> PuzzleCount:
    solved = sum(puzzle_item(puzzle) in done for puzzle in puzzles)
    return PuzzleCount(solved, len(puzzles) if counted else None, fresh)


def _drills_solved(done: Collection[str]) -> Counter[str]:
    return Counter(item.split(":")[1] for item in done if item.startswith("drill:"))
