"""Puzzles on a topic that a class is to go over, for the projector and for a worksheet."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from math import inf
from typing import Any

from trainer.catalogue.snapshot import Catalogue
from trainer.content.authoring.puzzles.suggestions import suggest_themes
from trainer.content.drills import drill_themes, question_on
from trainer.content.drills.one_rule import questions_about
from trainer.content.drills.question import Question
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import LegalTask, Task
from trainer.content.kinds.play import GivenPlayTask
from trainer.content.kinds.without_buttons import without_buttons
from trainer.content.lessons.reading import Screen
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import Theme
from trainer.engine.faults import Rule
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError
from trainer.progress.classes.homework import HomeworkItem
from trainer.progress.classes.topics import FaultTopic, Skill, lesson_behind, skill_in
from trainer.store.classes.club_class import ClubClass
from trainer.wording.cards import sentence, spoken

MOST_PUZZLES = 6
# A topic too rare to give this many is made up with others from the same lesson.
_FEWEST = 4
_SEEDS = 30
_DRILLS_KEPT = 2000
_TITLES = {Kind.LEGAL: "Allowed or not?", Kind.FIND_ALL: "How many ways?"}
# Goals that a discard can follow, whatever it is, without changing the answer.
_THEN_DISCARD = (Goal.OPEN, Goal.TAKE_PILE, Goal.MAKE_CANASTA, Goal.NATURAL_CANASTA)
_FRESH = "A fresh hand"


class TopicPuzzles:
    """For a topic that came up at one exercise, which is `item` within `entry`."""

    def __init__(
        self, topic: FaultTopic, entry: HomeworkItem, item: str, catalogue: Catalogue, rules: Rules
    ) -> None:
        self._topic, self._entry, self._item = topic, entry, item
        self._catalogue, self._rules = catalogue, rules
        self._task = entry.exercises[item].task
        self._lesson = lesson_behind(entry, catalogue, rules)

    def for_class(self, the_class: ClubClass) -> list[PosedPuzzle]:
        """The exercise itself, and then others that follow no later lesson than the class has had.

        They are the same each time, so that an answer sheet matches its worksheet.
        """
        later = self._later_lessons(the_class)
        written = (puzzle for puzzle in self._written() if puzzle.lesson not in later)
        near = (puzzle for puzzle in self._on_its_lesson() if puzzle.lesson not in later)
        # Room is left for fresh hands, which nobody can answer from memory.
        some = islice(written, MOST_PUZZLES // 2)
        on_it = chain(self._itself(), some, self._dealt(), written)
        found: dict[object, PosedPuzzle] = {}
        for puzzles, enough in ((on_it, MOST_PUZZLES), (near, _FEWEST)):
            posed = filter(None, map(self._posed, puzzles))
            while len(found) < enough and (one := next(posed, None)):
                found.setdefault(_gist(one.home), one)
        return list(found.values())

    def _later_lessons(self, the_class: ClubClass) -> set[str]:
        given_so_far = {item for week in the_class.open_weeks() for item in week.items}
        lessons = self._catalogue.course(self._rules).lessons
        taken = [one for name, one in lessons.items() if f"lesson:{name}" in given_so_far]
        reached = max((one.order for one in (*taken, self._lesson) if one), default=inf)
        return {name for name, one in lessons.items() if one.order > reached}

    def _on_its_lesson(self) -> Iterable[Puzzle]:
        return self._catalogue.after_lesson(self._lesson, self._rules) if self._lesson else ()

    def _itself(self) -> Iterator[Puzzle]:
        if self._entry.task and (posed := self._catalogue.posed(self._entry.id)):
            yield posed.puzzle
        for screen in self._entry.screens:
            if f"{self._entry.item}#{screen.place}" == self._item:
                yield self._from_a_step(screen)

    def _from_a_step(self, screen: Screen) -> Puzzle:
        """A step's question may make no sense without the words and cards that led up to it."""
        task, exercise = self._task, self._task.exercise
        pictures = [
            sentence(f"{caption or 'the cards'}: {spoken(cards)}.")
            for cards, caption in screen.show
        ]
        asked = (without_buttons(screen.say), *pictures, task.question)
        words = {
            "question": " ".join(asked).strip(),
            "explanation": f"{exercise.explanation} {without_buttons(screen.after)}".strip(),
        }
        table = {"rules": self._rules.book.id, "players": self._rules.players}
        named = {"id": "from-the-lesson", "title": "From the lesson"}
        fields: dict[str, Any] = {**dict(exercise), **words, **table, **named}
        return Puzzle.model_construct(**fields)

    def _written(self) -> Iterator[Puzzle]:
        topic, rules = self._topic, self._rules
        if topic.item and self._lesson:
            puzzles = self._on_its_lesson()
        else:
            offered = self._catalogue.offered(rules, *(self._themes if topic.item else ()))
            puzzles = (puzzle for puzzle, task in offered if self._is_on_it(task))
        return (puzzle for puzzle in puzzles if f"puzzle:{puzzle.id}" != self._item)

    def _is_on_it(self, task: Task) -> bool:
        if self._topic.rule:
            return isinstance(task, LegalTask) and _breaks(task, self._topic.rule)
        if self._topic.skill is Skill.WHOLE_TURN:
            return task.exercise.kind is Kind.TURN
        return bool(self._topic.item) or skill_in(task) is self._topic.skill

    @property
    def _themes(self) -> Sequence[Theme]:
        """The likeliest first."""
        rule, course = self._topic.rule, self._catalogue.course(self._rules)
        lesson = (rule and course.teaching(rule)) or self._lesson
        own = lesson.themes if lesson else ()
        return own if own and self._topic.item else (*own, *suggest_themes(self._task))

    def _dealt(self) -> Iterator[Puzzle]:
        rule, possible = self._topic.rule, drill_themes(self._rules)
        likely = [theme for theme in dict.fromkeys(self._themes) if theme in possible]
        others = [theme for theme in possible if rule and theme not in likely]
        drills: Iterator[Question] = chain(
            _drills(likely, self._rules), _drills(others, self._rules)
        )
        if self._topic.skill is Skill.WHOLE_TURN:
            drills = chain(drills, _drills([Theme.CANASTAS], self._rules))
            drills = (replace(one, kind=Kind.TURN) for one in drills if one.goal in _THEN_DISCARD)
        for place, question in enumerate(questions_about(rule, drills) if rule else drills):
            title = _TITLES.get(question.kind, _FRESH)
            puzzle = question.puzzle(f"dealt-{place}", title, Theme.MELDS)
            if rule or ((posed := self._posed(puzzle)) and self._is_on_it(posed.home)):
                yield puzzle
        if rule:
            yield from self._as_the_lessons_put_it(rule)

    def _as_the_lessons_put_it(self, rule: Rule) -> Iterator[Puzzle]:
        """The last resort, for a rule that a dealt hand seldom meets."""
        course = self._catalogue.course(self._rules)
        lesson = course.teaching(rule)
        for screen in course.reading(lesson.id).screens if lesson else ():
            if isinstance(task := screen.task, GivenPlayTask) and _breaks(task, rule):
                asked = Question(Kind.LEGAL, "", position=task.position, play=task.verdict.play)
                yield asked.puzzle("from-the-lesson", _TITLES[Kind.LEGAL], Theme.MELDS)

    def _posed(self, puzzle: Puzzle) -> PosedPuzzle | None:
        listed = self._catalogue.posed(puzzle.id)
        if listed and listed.puzzle is puzzle:
            return listed
        with suppress(InputError):
            made = PosedPuzzle(puzzle, self._catalogue.rulebooks)
            return None if made.problems() else made
        return None


def _gist(task: Task) -> object:
    """The same for a lesson's step and for that step asked as "Allowed or not?"."""
    given = task.verdict.play if isinstance(task, GivenPlayTask) else task.question
    return task.scene, task.exercise.cards, task.answer, given


def _breaks(task: GivenPlayTask, rule: Rule) -> bool:
    return any(fault.rule is rule for fault in task.verdict.faults)


def _drills(themes: Sequence[Theme], rules: Rules) -> Iterator[Question]:
    dealt = (_drill(theme, rules, seed) for seed in range(_SEEDS) for theme in themes)
    return filter(None, dealt)


_drill = lru_cache(maxsize=_DRILLS_KEPT)(question_on)
