"""The path through the lessons for one table's rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from trainer.content.lessons import Lesson
from trainer.content.lessons.chapters import Chapter, chapters_of
from trainer.content.lessons.reading import (
    PuzzleFinder,
    Reading,
    Screen,
    has_steps,
    no_puzzles,
    read_under,
)
from trainer.engine.cached import cached_property
from trainer.engine.faults import Rule
from trainer.engine.rulebook import Rules
from trainer.files.problems import Problem


def short_steps(reading: Reading) -> tuple[Screen, ...]:
    """The lesson without its extra steps, unless it has no others."""
    return tuple(screen for screen in reading.screens if not screen.extra) or reading.screens


def _in_order(lessons: Iterable[Lesson], every: Mapping[str, Lesson]) -> list[Lesson]:
    """One that `follows` another comes just after it, and in its chapter."""
    placed = {}
    for lesson in lessons:
        first, ids = lesson, [lesson.id]
        while first.follows and first.follows in every and first.follows not in ids:
            first = every[first.follows]
            ids.insert(0, first.id)
        placed[first.order, tuple(ids)] = lesson.beside(first)
    return [placed[key] for key in sorted(placed)]


class Course:
    """Lessons are read under the rules only as they are asked for, and then kept.

    `lessons` has all that can be opened, and `on_the_map` those that everybody is offered.
    """

    def __init__(
        self, lessons: Iterable[Lesson], rules: Rules, puzzles: PuzzleFinder = no_puzzles
    ) -> None:
        self.rules, self._puzzles = rules, puzzles
        every = {lesson.id: lesson for lesson in lessons}
        here = {id: lesson for id, lesson in every.items() if lesson.applies(rules)}
        aside = {id for id, lesson in here.items() if lesson.class_only}
        for copy in [lesson for lesson in here.values() if lesson.link_id != lesson.id]:
            if (original := every.get(copy.link_id)) and has_steps(copy, rules, puzzles):
                here[original.id] = copy.in_place_of(original)
                aside.add(copy.id)
        in_order = _in_order(here.values(), every | here)
        self.lessons = {lesson.id: lesson for lesson in in_order}
        self.on_the_map = [lesson for lesson in in_order if lesson.id not in aside]
        self._readings: dict[str, Reading] = {}

    def reading(self, lesson_id: str) -> Reading:
        if lesson_id not in self._readings:
            lesson = self.lessons[lesson_id]
            self._readings[lesson_id] = read_under(lesson, self.rules, self._puzzles)
        return self._readings[lesson_id]

    def terms_before(self, lesson_id: str, place: int) -> frozenset[str] | None:
        """The glossary's terms that the core has introduced before a step. Off the core, None."""
        if not self.lessons[lesson_id].core:
            return None
        terms: set[str] = set()
        for lesson in (one for one in self.on_the_map if one.core):
            steps = zip(lesson.places, lesson.steps, strict=True)
            for at, step in sorted(steps, key=lambda placed: placed[1].extra):
                if (lesson.id, at) == (lesson_id, place):
                    return frozenset(terms)
                on_the_way = lesson.id == lesson_id or not step.extra
                if on_the_way and step.introduces and step.applies(self.rules):
                    terms.update(step.introduces)
        return None

    def terms_at(self, lesson_id: str, screen: Screen) -> frozenset[str] | None:
        """With the step's own."""
        before = self.terms_before(lesson_id, screen.place)
        return None if before is None else before.union(screen.introduces)

    def teaching(self, rule: Rule) -> Lesson | None:
        """The first lesson on the path with a step that teaches a fault."""
        for lesson in self.on_the_map:
            if any(rule in step.teaches and step.applies(self.rules) for step in lesson.steps):
                return lesson
        return None

    def link_to_teaching(self, rule: Rule) -> dict[str, str]:
        """The query of a link to the step that teaches a fault. Empty if none does."""
        if not (lesson := self.teaching(rule)):
            return {}
        screens = self.reading(lesson.id).screens
        step = next((n for n, screen in enumerate(screens, 1) if rule in screen.teaches), 1)
        return {"lesson": lesson.id, "step": str(step), "part": "yes"}

    def path(self, known: "Course | None" = None) -> list[Lesson]:
        """Every lesson that has a step under these rules, or those with something new to whoever
        knows another rulebook.
        """
        every = [lesson for chapter in self.chapters_for(known) for lesson in chapter.lessons]
        return [one for one in every if not known or self.new_in(one.id, known).screens]

    @cached_property
    def chapters(self) -> list[Chapter]:
        return self._chapters(coming_from=None)

    @cached_property
    def short_paths(self) -> dict[str, list[Chapter]]:
        """Written for players of another rulebook, by its id. They are no part of `chapters`."""
        books = dict.fromkeys(lesson.coming_from for lesson in self.on_the_map)
        paths = {book: self._chapters(book) for book in books if book}
        return {book: path for book, path in paths.items() if path and book != self.rules.book.id}

    def chapters_for(self, known: "Course | None") -> list[Chapter]:
        written = self.short_paths.get(known.rules.book.id) if known else None
        return written or self.chapters

    def _chapters(self, coming_from: str | None) -> list[Chapter]:
        lessons = (one for one in self.on_the_map if one.coming_from == coming_from)
        return chapters_of([one for one in lessons if has_steps(one, self.rules, self._puzzles)])

    def problems_at_hand(self) -> list[Problem]:
        """Of the lessons read so far, so that a list of them waits for none."""
        return [problem for read in list(self._readings.values()) for problem in read.problems]

    def new_since(self, known: "Course") -> Iterator[Reading]:
        """For someone who knows another rulebook: just the steps that read differently here."""
        for lesson in self.on_the_map:
            if (reading := self.new_in(lesson.id, known)).screens:
                yield reading

    def new_in(self, lesson_id: str, known: "Course") -> Reading:
        reading = self.reading(lesson_id)
        if lesson_id not in known.lessons:
            return reading
        old = known.reading(lesson_id)
        gists = [screen.gist for screen in old.screens]
        new_lines = tuple(line for line in reading.recap if line not in old.recap)
        return replace(
            reading,
            screens=tuple(screen for screen in reading.screens if screen.gist not in gists),
            recap=new_lines or reading.recap,
        )
