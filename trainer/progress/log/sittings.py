"""A log of attempts, gathered into sittings, each at one exercise."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from trainer.content.kinds import Button
from trainer.content.kinds.grades import Outcome
from trainer.progress.log.answers import likeness, read_answer
from trainer.store.classes.results import Try
from trainer.store.learners.attempts import HINT, WRONG, Attempt

Logged = TypeVar("Logged", Attempt, Try)


@dataclass(frozen=True, slots=True)
class LoggedSitting:
    attempts: tuple[Attempt, ...]

    @property
    def item(self) -> str:
        return self.attempts[0].item

    @property
    def ended(self) -> datetime:
        return self.attempts[-1].at

    @property
    def went_wrong(self) -> bool:
        return any(attempt.went_wrong for attempt in self.attempts)

    @property
    def solved(self) -> bool:
        return self.attempts[-1].outcome == Outcome.SOLVED

    @property
    def finished(self) -> bool:
        """A wrong answer ends it if the verdict told the right one."""
        last = self.attempts[-1]
        return last.outcome in (Outcome.SOLVED, Outcome.SHOWN) or "told" in last.answer

    @property
    def hinted(self) -> bool:
        return self.attempts[-1].hints > 0


def logged_sittings(attempts: Iterable[Attempt]) -> list[LoggedSitting]:
    """Oldest first. One that was left half done, with nothing wrong, says nothing either way."""
    gathered: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        if attempt.outcome != HINT:
            gathered.setdefault(attempt.sitting or attempt.id, []).append(attempt)
    every = (LoggedSitting(tuple(tries)) for tries in gathered.values())
    return [sitting for sitting in every if sitting.solved or sitting.went_wrong]


def by_sitting(log: Iterable[Logged]) -> dict[str, list[Logged]]:
    gathered: dict[str, list[Logged]] = {}
    for one in log:
        gathered.setdefault(one.sitting, []).append(one)
    return gathered


def without_repeats(log: Iterable[Logged]) -> Iterator[Logged]:
    """The tries that count: no hints, and each wrong answer only once in a sitting."""
    finds: Counter[tuple[str, str]] = Counter()
    seen: set[Hashable] = set()
    for one in log:
        sitting = one.item, one.sitting
        if one.outcome == Outcome.PROGRESS:
            finds[sitting] += 1
        elif one.outcome in WRONG and (answer := read_answer(one.written)) is not None:
            # "That's all" is another answer after each find.
            same = sitting, likeness(answer), isinstance(answer, Button) and finds[sitting]
            if same in seen:
                continue
            seen.add(same)
        if one.outcome != HINT:
            yield one


def solved(attempts: Iterable[Attempt]) -> set[str]:
    """The items solved, and the lessons finished."""
    return {attempt.item for attempt in attempts if attempt.outcome == Outcome.SOLVED}
