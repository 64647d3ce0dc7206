"""What a learner did at one exercise until they first solved it, as the organiser is told it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from trainer.content.kinds import Button, ChoiceTask, DiscardTask, FindAllTask, LegalTask, Task
from trainer.content.kinds.choice import is_rewording
from trainer.content.kinds.grades import Outcome
from trainer.engine.play import Play
from trainer.progress.log.answers import grade_answer, read_answer
from trainer.progress.log.sitting_state import SittingEvent, SittingState
from trainer.progress.log.sittings import by_sitting, without_repeats
from trainer.store.classes.results import Try
from trainer.store.learners.attempts import WRONG

_KEPT = 20_000
# The kinds whose hints or verdicts can give the answer away.
_TELLING = (FindAllTask, LegalTask, DiscardTask)


@dataclass(frozen=True, slots=True)
class FirstTries:
    # Each different wrong answer of each sitting, as its JSON.
    wrong: tuple[str, ...]
    hints: int
    told: bool
    solved: bool
    # They solved it, but its answer has been changed since, and only later tries are counted.
    changed: bool
    last: datetime


def first_tries(task: Task, tries: Sequence[Try], *, must_stand: bool) -> FirstTries:
    """`tries` are oldest first. With `must_stand`, a solve counts only while it is still right."""
    counted: list[Try] = []
    solved = changed = False
    for one in tries:
        counted.append(one)
        if one.outcome == Outcome.SOLVED:
            sitting = [other for other in counted if other.sitting == one.sitting]
            if solved := not must_stand or _stands(task, _events(sitting, wrong=False)):
                break
            counted, changed = [], True
    sittings = by_sitting(counted).values()
    return FirstTries(
        wrong=tuple(one.written for one in without_repeats(counted) if one.outcome in WRONG),
        hints=sum(max(one.hints for one in sitting) for sitting in sittings),
        told=any(_was_told(task, sitting) for sitting in sittings),
        solved=solved,
        changed=changed and not solved,
        last=tries[-1].at,
    )


def _events(sitting: Sequence[Try], *, wrong: bool) -> tuple[SittingEvent, ...]:
    kept = (one for one in sitting if wrong or one.outcome not in WRONG)
    return tuple(SittingEvent(one.outcome, one.hints, one.written) for one in kept)


def _was_told(task: Task, sitting: Sequence[Try]) -> bool:
    if any(one.outcome == Outcome.SHOWN for one in sitting):
        return True
    last = sitting[-1]
    may_be = isinstance(task, _TELLING) and (last.hints or last.outcome == Outcome.SHORT)
    return bool(may_be) and _tells(task, _events(sitting, wrong=True))


@lru_cache(maxsize=_KEPT)
def _tells(task: Task, events: tuple[SittingEvent, ...]) -> bool:
    state = SittingState(task)
    state.replay(events)
    return state.told


@lru_cache(maxsize=_KEPT)
def _stands(task: Task, events: tuple[SittingEvent, ...]) -> bool:
    """Whether a solve is still right. One that was logged with no answer can't be faulted."""
    answer = read_answer(events[-1].written)
    if answer is None:
        return True
    if isinstance(task, FindAllTask):
        return _found_all(task, events)
    grade = grade_answer(task, answer)
    if grade or not isinstance(task, ChoiceTask) or not isinstance(answer, Button) or answer.id:
        return grade is not None and grade.outcome is Outcome.SOLVED
    # Logged before choices had ids, in words that none has now.
    return any(one.right and is_rewording(answer.label, one.text) for one in task.choices)


def _found_all(task: FindAllTask, events: Sequence[SittingEvent]) -> bool:
    answers = [read_answer(event.written) for event in events]
    state = SittingState(task)
    grades = [state.give(answer) for answer in answers if isinstance(answer, Play)]
    legal = all(grade and grade.outcome is not Outcome.ILLEGAL for grade in grades)
    return legal and len(state.found) == len(task.plays)
