"""What an author is told about one step of a lesson."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from trainer.content.authoring.assessment import Note, NoteKind, are_only_cautions, faults_of
from trainer.content.authoring.lessons import blanks
from trainer.content.authoring.lessons.conditions import condition_of
from trainer.content.authoring.lessons.exercises import as_puzzle
from trainer.content.authoring.lessons.tables import Original, in_words, nearest
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle, still_to_do
from trainer.content.checks.warnings import oddities
from trainer.content.kinds import ChoiceTask, GoalTask
from trainer.content.lessons import Step
from trainer.content.lessons.reading import PuzzleFinder, Screen, screen_under
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.files.lines import lookup
from trainer.files.problems import InputError, Problem
from trainer.files.validation import validate
from trainer.formats.fields import one_or_many

_LEFT_OUT = "The step is left out there."
_PUZZLE_GONE = (
    "Its puzzle has been deleted or hidden, so learners don’t get this step. "
    "Bring the puzzle back, or choose another."
)


@dataclass(frozen=True)
class LessonContext:
    """All that a lesson's check depends on, besides its text."""

    books: Rulebooks
    puzzles: PuzzleFinder
    original: Original
    # Those that the lesson is for, and the one that its author is looking at.
    tables: Sequence[Rules]
    home: Rules

    def home_among(self, tables: Sequence[Rules]) -> Rules:
        return nearest(tables or self.tables, self.home)


@dataclass(frozen=True)
class StepAssessment:
    notes: tuple[Note, ...]
    # Where its conditions hold.
    tables: Sequence[Rules]
    step: Step | None = None
    screens: Mapping[Rules, Screen] = field(default_factory=dict)
    # The answer that its author's exercise has now, and must keep.
    to_expect: str = ""

    @property
    def sound(self) -> bool:
        return are_only_cautions(self.notes)


def assess_step(place: str, written: Mapping[str, Any], context: LessonContext) -> StepAssessment:
    tables = list(filter(condition_of(written).applies, context.tables))
    home, own = context.home_among(tables), not context.original.has_step(place, written)
    if own and (to_do := list(_to_do(written, home))):
        return StepAssessment(tuple(Note(NoteKind.TO_DO, message) for message in to_do), tables)
    try:
        step = validate(Step, written)
    except InputError as error:
        return StepAssessment(faults_of(error.problems), tables)
    if step.puzzle and not context.puzzles(step.puzzle):
        return StepAssessment((Note(NoteKind.FAULT, _PUZZLE_GONE),), tables, step)
    own_exercise = lookup(written, "do") != lookup(context.original.step(place), "do")
    expected = _answer_at(step, home, context) if own_exercise else ""
    if expected and step.do:
        step = step.model_copy(update={"do": step.do.model_copy(update={"expect": expected})})
    screens, failures = _read(step, int(place), tables, context)
    notes: list[Note] = []
    why = _faults(written, failures[home], home, context) if own and home in failures else []
    if why and not screens:
        notes += why
    elif step.puzzle and tables and not screens:
        notes.append(Note(NoteKind.FAULT, _other_rules(tables, context, "Choose another puzzle.")))
    elif step.puzzle and (lacking := [rules for rules in tables if rules not in screens]):
        notes.append(Note(NoteKind.CAUTION, _other_rules(lacking, context, _LEFT_OUT)))
    elif failures:
        where = in_words(list(failures), context.tables)
        said = [f"It does not hold for {where}.", _LEFT_OUT, *(one.message for one in why[:1])]
        notes.append(Note(NoteKind.CAUTION, " ".join(said)))
    if own and (screen := screens.get(home)):
        notes += (
            Note(NoteKind.CAUTION, one) for one in _cautions(screen, own_exercise=own_exercise)
        )
    return StepAssessment(tuple(notes), tables, step, screens, expected)


def _other_rules(tables: Sequence[Rules], context: LessonContext, so: str) -> str:
    where = in_words(tables, context.tables) if len(tables) < len(context.tables) else "these rules"
    return f"Its puzzle would not be the same for {where}. {so}"


def _to_do(written: Mapping[str, Any], rules: Rules) -> Iterator[str]:
    pictures = one_or_many(lookup(written, "show") or [])
    if not all(lookup(one, "cards") if isinstance(one, Mapping) else one for one in pictures):
        yield "Tap in some cards to show, or take the empty group out."
    if lookup(written, "puzzle") == "":
        yield "Choose its puzzle."
    elif exercise := lookup(written, "do"):
        yield from still_to_do(as_puzzle(exercise, rules))
    elif not any(lookup(written, key) for key in ("say", "show", "puzzle", "deal")):
        yield "Write what it says, or remove it."


def _answer_at(step: Step, rules: Rules, context: LessonContext) -> str:
    """Nothing where the answer is its author's, any way to a goal will do, or no words follow."""
    if not step.do or step.do.expect or not (step.do.explanation or step.after):
        return ""
    screen = _read(step, 0, [rules], context)[0].get(rules)
    task = screen and screen.task
    return task.in_short if task and not isinstance(task, ChoiceTask | GoalTask) else ""


def _read(
    step: Step, place: int, tables: Sequence[Rules], context: LessonContext
) -> tuple[dict[Rules, Screen], dict[Rules, Sequence[Problem]]]:
    screens: dict[Rules, Screen] = {}
    failures: dict[Rules, Sequence[Problem]] = {}
    for rules in tables:
        try:
            if screen := screen_under(place, step, rules, context.puzzles):
                screens[rules] = screen
        except InputError as error:
            failures[rules] = error.problems
    return screens, failures


def _faults(
    written: Mapping[str, Any], problems: Sequence[Problem], rules: Rules, context: LessonContext
) -> list[Note]:
    """In the words of the puzzles' check, where that finds the same."""
    exercise = lookup(written, "do")
    plainer = assess_puzzle(as_puzzle(exercise, rules), context.books).notes if exercise else ()
    said = [note.message for note in plainer if note.kind is NoteKind.FAULT]
    said = said or [blanks.shown(problem.message) for problem in problems]
    return [Note(NoteKind.FAULT, message, problems[0].line) for message in said]


def _cautions(screen: Screen, *, own_exercise: bool) -> Iterator[str]:
    for typed in blanks.BRACKETED.findall(f"{screen.say} {screen.after}"):
        yield f"{typed} is no figure from the rules, so it will be shown just as it is."
    if own_exercise and screen.task:
        yield from (oddity.message for oddity in oddities(screen.task))
