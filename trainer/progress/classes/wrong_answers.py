"""The wrong answers that a class tries most, each graded afresh for its reason."""

import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from trainer.content.kinds import Button, FindAllTask, GoalTask, LegalTask, ScoreTask, Task
from trainer.content.kinds.grades import Grade, Outcome
from trainer.engine.cards import Cards
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.progress.classes.homework import HomeworkItem
from trainer.progress.log.answers import (
    GivenAnswer,
    button_now,
    grade_answer,
    likeness,
    read_answer,
    write_answer,
)
from trainer.store.classes.results import WrongTry
from trainer.store.learners.attempts import WRONG
from trainer.wording.cards import counted, figure

_KEPT = 20_000


@dataclass(frozen=True, slots=True)
class WrongAnswer:
    # The puzzle or the lesson's step, as the log names it and in words.
    item: str
    title: str
    task: Task
    # A button is given as its label of today.
    answer: Play | Cards | int | str
    grade: Grade
    learner_ids: frozenset[str]
    times: int
    # The answer as the log would hold it.
    written: str = ""


def most_tried(work: Iterable[HomeworkItem], tries: Iterable[WrongTry]) -> Iterator[WrongAnswer]:
    """Those that the most learners tried come first, and each is graded only when asked for.

    One that no longer fits its exercise, which has been edited since, is left out.
    """
    exercises = {item: one for entry in work for item, one in entry.exercises.items()}
    examples: dict[tuple[str, Hashable], GivenAnswer] = {}
    who: dict[tuple[str, Hashable], list[str]] = {}
    for item, written, learner_ids in tries:
        if item not in exercises:
            continue
        task = exercises[item].task
        if (answer := _answer_now(task, written)) is not None:
            alike = answer if isinstance(answer, Button) else likeness(answer, task.rules.sequences)
            same = item, alike
            examples.setdefault(same, answer)
            who.setdefault(same, []).extend(learner_ids)
    for same in sorted(who, key=lambda same: (-len(set(who[same])), -len(who[same]), same[0])):
        (title, task), answer = exercises[same[0]], examples[same]
        grade = _graded(task, answer)
        if grade and _still_wrong(task, grade):
            shown = answer.label if isinstance(answer, Button) else answer
            learners, times = frozenset(who[same]), len(who[same])
            written = json.dumps(write_answer(answer))
            yield WrongAnswer(same[0], title, task, shown, grade, learners, times, written)


def why_wrong(wrong: WrongAnswer) -> str:
    """In paragraphs."""
    reasons = [remark.text for remark in wrong.grade.remarks]
    if isinstance(wrong.task, ScoreTask):
        reasons.append(f"The score is {figure(wrong.task.score.total)}.")
    return "\n\n".join(reasons)


@lru_cache(maxsize=_KEPT)
def rules_broken(task: Task, written: str) -> tuple[Rule, ...] | None:
    """By a wrong answer, or by the play that it misjudges. None if it is wrong no longer."""
    if (answer := _answer_now(task, written)) is None:
        return None
    # Grading an illegal play would also search for the nearest legal one.
    laid = isinstance(task, FindAllTask | GoalTask) and answer != Play()
    faults = judge(task.position, answer).faults if laid and isinstance(answer, Play) else ()
    grade = Grade(Outcome.ILLEGAL, faults=faults) if faults else _graded(task, answer)
    if not grade or not _still_wrong(task, grade):
        return None
    return tuple(dict.fromkeys(fault.rule for fault in grade.faults))


def _answer_now(task: Task, written: str) -> GivenAnswer | None:
    answer = read_answer(written)
    return button_now(task, answer) if isinstance(answer, Button) else answer


def _graded(task: Task, answer: GivenAnswer) -> Grade | None:
    match task, answer:
        case FindAllTask(), Play():
            return task.grade(answer, ())[0]
        case FindAllTask(), Button() if task.plays:
            missed = f"There {'is' if len(task.plays) == 1 else 'are'}"
            missed += f" {counted(len(task.plays), 'answer')} to find in all."
            return Grade.saying(Outcome.SHORT, missed)
    grade = grade_answer(task, answer)
    # A learner who gives the wrong reason is only asked again. The organiser needs the true one.
    if isinstance(task, LegalTask) and grade and not grade.finished:
        return task.ruling(grade.outcome, "")
    return grade


def _still_wrong(task: Task, grade: Grade) -> bool:
    # The table lets nobody play a card that they don't hold, so the hand has changed since.
    changed = not isinstance(task, LegalTask) and any(
        fault.rule in (Rule.NOT_IN_HAND, Rule.NOT_OUR_MELD) for fault in grade.faults
    )
    return grade.outcome in WRONG and not changed
