"""A class's results on some homework: who has finished, who is stuck, and on what."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from trainer.engine.cached import cached_property
from trainer.progress.classes.homework import HomeworkItem, ItemState, Mark, marks
from trainer.store.classes.first_goes import FirstGo
from trainer.store.classes.pupils import Pupil
from trainer.store.classes.results import ClassTries, ItemTries, Member, WrongTry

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
    goes: dict[str, list[FirstGo]] = {}
    for go in tried.goes:
        goes.setdefault(go.learner_id, []).append(go)
    found = [
        Standing(one, name, marks(work, theirs[one], now, goes.get(one, ())))
        for one, name in told_apart(tried.members).items()
    ]
    return sorted(found, key=lambda standing: standing.name.casefold())


def mistakes_of(everyone: Iterable[Standing]) -> Iterator[WrongTry]:
    """The wrong tries that count: none from a replay, and none twice in a sitting."""
    for standing in everyone:
        for mark in standing.marks:
            for item, answer in mark.mistakes:
                yield WrongTry(item, answer, [standing.learner_id])


def told_apart(joined: Iterable[Member | Pupil]) -> dict[str, str]:
    """Names by id, given in the order of joining. The second Ann is "Ann (2)"."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for one in joined:
        name = one.name or _NAMELESS
        numbered = (f"{name} ({place})" if place > 1 else name for place in count(1))
        names[one.id] = next(label for label in numbered if label.casefold() not in taken)
        taken.add(names[one.id].casefold())
    return names
