"""A class's results on some homework: who has finished, who is stuck, and on what."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from trainer.engine.cached import cached_property
from trainer.progress.homework import HomeworkItem, ItemState, Mark, marks
from trainer.store.results import ClassTries, ItemTries, Member, WrongTry

_NAMELESS = "No name given"


@dataclass(frozen=True)
class Standing:
    learner_id: str
    # Numbered in the order of joining, where several share it.
    name: str
    marks: list[Mark]

    @cached_property
    def done(self) -> int:
        return sum(mark.state is ItemState.DONE for mark in self.marks)

    @cached_property
    def stuck(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.state is ItemState.STUCK]

    @cached_property
    def state(self) -> ItemState:
        if not any(mark.last for mark in self.marks):
            return ItemState.NOT_STARTED
        if self.done == len(self.marks):
            return ItemState.DONE
        return ItemState.STUCK if self.stuck else ItemState.STARTED


def standings(work: Sequence[HomeworkItem], tried: ClassTries, now: datetime) -> list[Standing]:
    """In order of name."""
    theirs: dict[str, list[ItemTries]] = {member.id: [] for member in tried.members}
    for tries in tried.by_item:
        theirs[tries.learner_id].append(tries)
    found = [
        Standing(member.id, name, marks(work, theirs[member.id], now))
        for member, name in zip(tried.members, _told_apart(tried.members), strict=True)
    ]
    return sorted(found, key=lambda standing: standing.name.casefold())


def mistakes_of(everyone: Iterable[Standing]) -> Iterator[WrongTry]:
    """The wrong tries that count: none from a replay, and none twice in a sitting."""
    for standing in everyone:
        for mark in standing.marks:
            for item, answer in mark.mistakes:
                yield WrongTry(item, answer, [standing.learner_id])


def _told_apart(members: Sequence[Member]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for member in members:
        name = member.name or _NAMELESS
        seen[name.casefold()] += 1
        yield name if (count := seen[name.casefold()]) == 1 else f"{name} ({count})"
