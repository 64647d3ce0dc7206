"""What an author is told about a puzzle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from trainer.content import kinds
from trainer.content.authoring.assessment import Assessment, Note, NoteKind, faults_of
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.suggestions import (
    suggest_level,
    suggest_themes,
    suggest_title,
)
from trainer.content.checks.warnings import cautions
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import ChoiceTask, DecisionTask, DiscardTask, DrawTask, GoalTask, Task
from trainer.content.kinds.decision import WITHOUT_IT
from trainer.content.kinds.goals import GOING_OUT, PLANS, TASKS, TO_THE_FOOT
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.cached import cached_property
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rulebooks
from trainer.files.lines import key_of, lookup
from trainer.files.problems import InputError, Problem
from trainer.files.validation import validate
from trainer.wording.plays import why_none


@dataclass(frozen=True)
class PuzzleAssessment(Assessment):
    """`posed` is there as soon as the cards can be set out, sound or not."""

    posed: PosedPuzzle | None = None
    # The words were written for another answer than the engine now gives.
    answer_moved: bool = False
    books: Rulebooks = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.manuscript.words("title") or self.suggestions.get("title", "Untitled")

    @cached_property
    def suggestions(self) -> dict[str, str]:
        if self.posed is None:
            return {}
        task = self.posed.home
        return {
            "title": suggest_title(task),
            "theme": suggest_themes(task)[0].value,
            "level": str(suggest_level(task)),
        }

    def finished(self) -> Manuscript:
        """With a suggestion wherever the author has not chosen."""
        manuscript = self.manuscript
        for key, value in self.suggestions.items():
            if not manuscript.words(key):
                manuscript = manuscript.changed((key,), value)
        task = self.posed and self.posed.home
        # If other cards or house rules change the answer, its explanation must not stand.
        explained = task and task.exercise.explanation and not isinstance(task, ChoiceTask)
        if task and explained and task.in_short and not task.exercise.expect:
            manuscript = manuscript.changed(("expect",), task.in_short)
        return manuscript

    @cached_property
    def offered(self) -> dict[str, bool]:
        """For each rulebook's id, whether its usual table is offered this puzzle."""
        posed = self.posed
        if posed is None or not self.sound:
            return {}
        players = posed.puzzle.table().players
        return {
            book.id: players in (None, *book.players) and bool(posed.under(book.rules(players)))
            for book in self.books.values()
        }


def kind_of(manuscript: Manuscript) -> Kind | None:
    return next((k for k in Kind if key_of(k) == key_of(manuscript.words("kind"))), None)


def goal_of(manuscript: Manuscript) -> Goal | None:
    return next((g for g in Goal if key_of(g) == key_of(manuscript.words("goal"))), None)


def assess_puzzle(manuscript: Manuscript, books: Rulebooks) -> PuzzleAssessment:
    if manuscript.unreadable:
        return PuzzleAssessment(manuscript, faults_of(manuscript.unreadable))
    to_do = tuple(Note(NoteKind.TO_DO, message) for message in still_to_do(manuscript))
    try:
        posed = pose(manuscript, books)
    except InputError as error:
        # A key that is still to be filled in is no fault, but impossible cards are one already.
        faults = _faults_so_far(manuscript, books) if to_do else error.problems
        return PuzzleAssessment(manuscript, (*faults_of(faults), *to_do))
    task = posed.home
    if to_do:
        return PuzzleAssessment(
            manuscript, to_do, None if task.scene and not task.scene.hand else posed
        )
    problems = posed.problems()
    moved = bool(problems) and not any(task.flaws())
    if moved:
        message = "The answer is no longer the one that the words were written for."
        notes = [Note(NoteKind.FAULT, f"{message} Read them again.", problems[0].line)]
    elif problems:
        notes = list(faults_of(_in_plain_words(task)) or faults_of(problems))
    else:
        notes = [Note(NoteKind.CAUTION, message) for message in cautions(task)]
    return PuzzleAssessment(manuscript, tuple(notes), posed, moved, books)


def pose(manuscript: Manuscript, books: Rulebooks) -> PosedPuzzle:
    """A title can wait. It goes in after the last line, so that the others keep their numbers."""
    if not manuscript.words("title"):
        titled = Manuscript(f"{manuscript.text}title: Untitled")
        manuscript = manuscript.changed(("title",), "Untitled") if titled.unreadable else titled
    return PosedPuzzle(manuscript.document.validate(Puzzle), books)


def _faults_so_far(manuscript: Manuscript, books: Rulebooks) -> tuple[Problem, ...]:
    try:
        scene_of(manuscript, books)
    except InputError as error:
        return error.problems
    return ()


def scene_of(manuscript: Manuscript, books: Rulebooks) -> Position | None:
    """The position under the puzzle's own rules, whatever else it lacks. Raises `InputError`."""
    position = manuscript.get("position")
    if not position or (isinstance(position, Mapping) and lookup(position, "hand") is None):
        return None
    data = {key: manuscript.get(key) for key in ("rules", "players", "options")}
    stand_in = {"id": "x", "title": "x", "kind": "question", "choices": ["x"], "position": position}
    scene = PosedPuzzle(validate(Puzzle, stand_in | data), books).home.position
    return scene if scene.hand else None


def still_to_do(manuscript: Manuscript) -> Iterator[str]:
    kind, goal, has = kind_of(manuscript), goal_of(manuscript), manuscript.get
    needs = kinds.TASK_TYPES[kind].needs if kind else ()
    if not has("kind"):
        yield "Choose what the learner is to do."
    if ("position" in needs or has("position")) and not has("position", "hand"):
        yield "Put some cards in the hand."
    if "goal" in needs and not has("goal"):
        yield "Choose a goal."
    if ("play" in needs or goal is Goal.TRY) and not has("play"):
        yield "Make the play to ask about, at the table, and tap “Use this play”."
    if kind is Kind.SCORE and not any(
        has("side", key) for key in ("ours", "threes", "hands", "feet", "special_hand")
    ):
        yield "Put in the side’s melds, and the cards that it is left with."
    if kind is Kind.PICK and not has("cards"):
        yield "Put some cards in the row."
    elif kind is Kind.PICK and not (has("pick") or has("answer")):
        yield "Say which cards are to be picked."
    choosing = kind in (Kind.JUDGEMENT, Kind.QUESTION)
    if (choosing or (kind is Kind.PICK and not has("pick"))) and not has("question"):
        yield "Write the question."
    if "choices" in needs:
        yield from _choices_to_do(has("choices"), with_plays=kind is Kind.DECISION)


def _choices_to_do(written: object, *, with_plays: bool) -> Iterator[str]:
    choices = written if isinstance(written, list) else []
    if len(choices) < 2:
        yield "Write at least two answers to choose from."
    for number, choice in enumerate(choices, 1):
        keys = choice if isinstance(choice, Mapping) else {"text": choice}
        if not lookup(keys, "text"):
            yield f"Write answer {number}, or take it out."
        elif with_plays and not lookup(keys, "play"):
            yield f"Give the play that answer {number} stands for."


def _in_plain_words(task: Task) -> Iterator[Problem]:
    """Those of a task's flaws whose own wording names the keys of a file."""
    problem = task.exercise.problem
    before_draw = "Choose “I have yet to draw”."
    if isinstance(task, ChoiceTask):
        if not any(choice.right for choice in task.choices):
            yield problem("Tick the answer that is right.", "choices")
        elif isinstance(task, DecisionTask):
            undo = "Undo the change, or read your words again and make the answer your own advice."
            yield from (
                replace(f, message=f.message.replace(WITHOUT_IT, undo)) for f in task.flaws()
            )
    elif isinstance(task, DiscardTask):
        if task.position.stage is not Stage.MELD:
            yield problem("A discard comes after the draw. Choose “I have drawn”.", "position")
    elif isinstance(task, DrawTask):
        yield problem(f"There must be a stock to draw from. {before_draw}", "position")
    elif isinstance(task, GoalTask) and task.search.goal not in PLANS:
        position, goal = task.position, task.search.goal
        if goal is Goal.TAKE_PILE and position.stage is not Stage.DRAW:
            yield problem(f"The pile is taken instead of drawing. {before_draw}", "position")
        elif goal in GOING_OUT and position.foot_waiting:
            yield problem("Nobody goes out while the foot waits. Choose “Picked up”.", "position")
        elif goal in TO_THE_FOOT and not position.foot_waiting:
            yield problem("This goal needs a foot that is still waiting.", "goal")
        elif not task.solutions and not task.is_beyond_search:
            why = "" if Plays(position) else f" {why_none(position)}"
            unmet = f"This can’t be solved: no legal play meets the goal “{TASKS[goal]}”.{why}"
            yield problem(unmet, "goal")
