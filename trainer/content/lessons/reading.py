"""A lesson as it reads under one table's rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from trainer.content.conditions import Passages
from trainer.content.deals.script import GuidedDeal, Script
from trainer.content.exercise import Exercise
from trainer.content.facts import fill_in
from trainer.content.hand_size import filled
from trainer.content.kinds import ChoiceTask, GoalTask, Task, task_for
from trainer.content.lessons import Lesson, Step
from trainer.content.puzzles import PosedPuzzle
from trainer.engine.cards import Cards
from trainer.engine.faults import Rule
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError, Problem
from trainer.wording.cards import sentence
from trainer.wording.rulings import ruling_on

# Finds a sound puzzle by its id.
PuzzleFinder = Callable[[str], PosedPuzzle | None]


def no_puzzles(puzzle_id: str) -> None:
    return None


@dataclass(frozen=True)
class Screen:
    """A step under some rules. `place` is its number in learners' records."""

    place: int
    say: str
    show: tuple[tuple[Cards, str], ...]
    task: Task | None
    after: str
    teaches: tuple[Rule, ...]
    # The end of `after`, or of `say` where there is nothing to do.
    ruling: str = ""
    extra: bool = False
    test: bool = False
    introduces: tuple[str, ...] = ()
    source: str = ""
    deal: Script | None = None

    @property
    def words(self) -> int:
        return len(f"{self._own(self.say)} {self.task.question if self.task else ''}".split())

    def _own(self, words: str) -> str:
        return words.removesuffix(self.ruling).strip()

    @property
    def gist(self) -> object:
        """Equal under two rulebooks when the step teaches the same in both."""
        if self.deal:
            return self.place, self.deal.texts
        task, say, after = self.task, self._own(self.say), self._own(self.after)
        return self.place, say, after, task and (task.question, _point(task))


def _point(task: Task) -> object:
    if isinstance(task, ChoiceTask):
        return [choice.text for choice in task.choices if choice.right]
    # More ways to meet the same goal, or other odds for the same discard, are nothing new.
    return None if isinstance(task, GoalTask) else task.in_short


@dataclass(frozen=True)
class Reading:
    """A lesson under some rules. A step that would not be true under them is left out."""

    lesson: Lesson
    screens: tuple[Screen, ...]
    recap: tuple[str, ...]
    problems: tuple[Problem, ...]
    can: tuple[str, ...] = ()


def read_under(lesson: Lesson, rules: Rules, puzzles: PuzzleFinder = no_puzzles) -> Reading:
    screens = []
    problems: list[Problem] = []
    for place, step in zip(lesson.places, lesson.steps, strict=True):
        try:
            if screen := screen_under(place, step, rules, puzzles):
                screens.append(screen)
        except InputError as error:
            problems += step.placed(error).problems
    closing: dict[str, tuple[str, ...]] = {"recap": (), "can": ()}
    for key in closing:
        try:
            closing[key] = _said(getattr(lesson, key), rules)
        except InputError as error:
            problems += lesson.placed(error, key).problems
    return Reading(lesson, tuple(screens), closing["recap"], tuple(problems), closing["can"])


def has_steps(lesson: Lesson, rules: Rules, puzzles: PuzzleFinder) -> bool:
    """Quicker than `read_under`, as it stops at the first that holds."""
    for place, step in zip(lesson.places, lesson.steps, strict=True):
        with suppress(InputError):
            if screen_under(place, step, rules, puzzles):
                return True
    return False


def _said(passages: Passages, rules: Rules) -> tuple[str, ...]:
    return tuple(_filled(passage.text, rules) for passage in passages if passage.applies(rules))


def _filled(text: str, rules: Rules) -> str:
    said = fill_in(text, rules)
    return sentence(said) if text.startswith("{") else said


def screen_under(place: int, step: Step, rules: Rules, puzzles: PuzzleFinder) -> Screen | None:
    """None if the step or its puzzle is not for these rules. Raises `InputError` if it fails."""
    if not step.applies(rules):
        return None
    task = None
    if step.puzzle:
        if not (posed := puzzles(step.puzzle)):
            raise InputError("A puzzle that it uses is missing, or is not published.")
        if not (task := posed.under(rules)):
            return None
    elif step.do:
        task = task_for(filled(_exercise_under(step.do, rules), rules), rules)
        if problems := task.problems():
            raise InputError(problems)
    show = tuple((p.cards, _filled(p.caption, rules)) for p in step.show if p.applies(rules))
    say, after = (" ".join(_said(passages, rules)) for passages in (step.say, step.after))
    ruling = ruling_on(rules, step.rests_on)
    if task:
        after = f"{after} {ruling}".strip()
    else:
        say = f"{say} {ruling}".strip()
    marks = step.extra, step.test, step.introduces, step.source
    deal = _script(step.deal, rules) if step.deal else None
    return Screen(place, say, show, task, after, step.teaches, ruling, *marks, deal)


def _script(deal: GuidedDeal, rules: Rules) -> Script:
    says = {cue: " ".join(_said(passages, rules)) for cue, passages in deal.says.items()}
    return Script(deal, {cue: text for cue, text in says.items() if text})


def _exercise_under(exercise: Exercise, rules: Rules) -> Exercise:
    choices = tuple(
        choice.model_copy(update={k: _filled(getattr(choice, k), rules) for k in ("text", "why")})
        for choice in exercise.choices
        if choice.applies(rules)
    )
    hints = tuple(_filled(hint, rules) for hint in exercise.hint)
    texts = {key: _filled(getattr(exercise, key), rules) for key in ("question", "explanation")}
    return exercise.model_copy(update={"choices": choices, "hint": hints, **texts})
