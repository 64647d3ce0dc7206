"""Which puzzles and themes a learner's lessons have prepared them for."""

from collections.abc import Sequence

from trainer.content.lessons import Lesson
from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.progress.course.lessons import Stop


def lesson_on(theme: Theme, path: Sequence[Lesson]) -> Lesson | None:
    """The last core lesson that is mainly about it, or else the first other lesson that is."""
    about = [lesson for lesson in path if lesson.themes[:1] == (theme,)]
    core = [lesson for lesson in about if lesson.core]
    return core[-1] if core else next(iter(about), None)


class LessonCoverage:
    def __init__(self, path: Sequence[Stop]) -> None:
        taken = [stop.finished or stop.outdated or bool(stop.taken_under) for stop in path]
        lessons = [stop.lesson for stop in path]
        core = [place for place, lesson in enumerate(lessons) if lesson.core]
        # Whoever has skipped ahead on the core path is taken to know what they skipped.
        reached = max((place for place in core if taken[place]), default=-1)
        self._known = {place for place, yes in enumerate(taken) if yes}
        self._known.update(place for place in core if place < reached)
        self._of_lesson = {lesson.id: place for place, lesson in enumerate(lessons)}
        self._of_theme = {
            theme: self._of_lesson[lesson.id]
            for theme in Theme
            if (lesson := lesson_on(theme, lessons))
        }
        self.themes = {theme for theme, place in self._of_theme.items() if place in self._known}
        self.whole_core = self._known.issuperset(core)

    def place_of(self, puzzle: Puzzle) -> int:
        """Along the path: that of its own lesson, or else of the one on its theme."""
        by_theme = self._of_theme.get(puzzle.theme, len(self._of_lesson))
        return self._of_lesson.get(puzzle.lesson or "", by_theme)

    def how_far(self, puzzle: Puzzle) -> float:
        """Its place, from 0 at the start of the path to 1 at the end."""
        return self.place_of(puzzle) / max(1, len(self._of_lesson))

    def covers(self, puzzle: Puzzle) -> bool:
        return self.place_of(puzzle) in self._known
