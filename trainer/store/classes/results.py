"""What a class's pupils have tried on the items of its weeks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from string import digits
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, and_, cast, exists, func, or_, select

from trainer.store import classes, organiser
from trainer.store.classes import first_goes, pupils
from trainer.store.classes.first_goes import FirstGo
from trainer.store.classes.pupils import Pupil
from trainer.store.classes.weeks import Week
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.learners.attempts import WRONG, attempts
from trainer.store.organiser import DeskPass


class Member(NamedTuple):
    id: str
    name: str


class Try(NamedTuple):
    """As much of an attempt as results need."""

    learner_id: str
    item: str
    sitting: str
    outcome: str
    hints: int
    # The answer, still as JSON.
    written: str
    at: datetime
    # Its place in the log, for tries made in the same instant.
    number: int = 0


class ItemTries(NamedTuple):
    """One learner's tries at a puzzle, a lesson or a lesson's step, replays included."""

    learner_id: str
    item: str
    wrong: int
    hints: int
    # When it was first solved, and when its answer was first shown.
    solved: datetime | None
    shown: datetime | None
    last: datetime
    # Oldest first.
    tries: tuple[Try, ...] = ()

    def log(self) -> Sequence[Try]:
        """Its tries. A program may give the sums alone, and they then stand for one sitting."""
        if self.tries:
            return self.tries
        wrong = [("short", self.solved or self.last)] * self.wrong
        steps = [*wrong, ("shown", self.shown), ("solved", self.solved), ("progress", self.last)]
        return [Try(*self[:2], "", outcome, self.hints, "{}", at) for outcome, at in steps if at]


class WrongTry(NamedTuple):
    item: str
    # An attempt's answer, still as JSON.
    answer: str
    # Whoever tried it, once for each try.
    learner_ids: list[str]


@dataclass(frozen=True, slots=True)
class ClassTries:
    # In the order that they joined.
    members: list[Member]
    by_item: list[ItemTries]
    wrong: list[WrongTry]
    goes: Sequence[FirstGo] = ()


@dataclass(frozen=True, slots=True)
class TermTries:
    # In the order that they joined.
    pupils: list[Pupil]
    # By the week's id.
    weeks: dict[str, ClassTries]


def of_weeks(
    store: Store,
    key: DeskPass,
    class_id: str,
    logged: Mapping[str, Collection[str]],
    *,
    only: str | None = None,
    in_brief: bool = False,
) -> TermTries:
    """All that the teacher may see: a week once it has opened, for the pupils who have joined it.

    `logged` names each wanted week's items and lessons' steps as the log does. With `only`, just
    that pupil's work is read. `in_brief` leaves out the steps of finished lessons, which are
    most of the log and say nothing about who has got how far.
    """
    with organiser.reading(store, key) as connection:
        the_class = classes.live(connection, class_id)
        if the_class is None:
            raise RefusedError(classes.GONE)
        everyone = pupils.enrolled(connection, the_class.id)
        wanted = [pupil for pupil in everyone if only in (None, pupil.id)]
        ids = [pupil.id for pupil in wanted]
        opened = [week for week in the_class.open_weeks() if week.id in logged]
        items = {item for week in opened for item in _within(week, logged[week.id])}
        which = and_(attempts.c.learner_id.in_(ids), _counting(the_class.rulebook, items))
        if in_brief:
            which = and_(which, ~_step_of_a_finished_lesson())
        tried = grouped_by_item(_tries(connection, which))
        goes = first_goes.at_deals(connection, (item for week in opened for item in week.items))
    by_item: dict[str, list[ItemTries]] = {}
    for tries in tried:
        by_item.setdefault(tries.item, []).append(tries)

    def of_week(week: Week) -> ClassTries:
        shown = {one.id: Member(one.id, one.name) for one in wanted if one.shows(week.id)}
        at_items = (by_item.get(item, ()) for item in _within(week, logged[week.id]))
        theirs = [tries for tries in chain(*at_items) if tries.learner_id in shown]
        played = [go for go in goes if go.item in week.items and go.learner_id in shown]
        return ClassTries(list(shown.values()), theirs, _wrong_tries(theirs), tuple(played))

    return TermTries(everyone, {week.id: of_week(week) for week in opened})


def of_learner(
    store: Store, learner_id: str, homework: Week, logged: Collection[str]
) -> list[ItemTries]:
    counting = _counting(homework.rulebook, _within(homework, logged))
    which = and_(attempts.c.learner_id == learner_id, counting)
    with store.reading() as connection:
        return grouped_by_item(_tries(connection, which))


def grouped_by_item(tries: Iterable[Try]) -> list[ItemTries]:
    """From tries that are oldest first."""
    groups: dict[tuple[str, str], list[Try]] = {}
    for one in tries:
        groups.setdefault(one[:2], []).append(one)
    return [_summed(group) for group in groups.values()]


def _summed(tries: list[Try]) -> ItemTries:
    wrong = hints = 0
    first: dict[str, datetime] = {}
    for one in tries:
        wrong, hints = wrong + (one.outcome in WRONG), max(hints, one.hints)
        first.setdefault(one.outcome, one.at)
    solved, shown, last = first.get("solved"), first.get("shown"), tries[-1]
    return ItemTries(last.learner_id, last.item, wrong, hints, solved, shown, last.at, tuple(tries))


def _wrong_tries(by_item: Iterable[ItemTries]) -> list[WrongTry]:
    who: dict[tuple[str, str], list[str]] = {}
    for one in chain.from_iterable(some.tries for some in by_item if some.wrong):
        if one.outcome in WRONG:
            who.setdefault((one.item, one.written), []).append(one.learner_id)
    return [WrongTry(item, answer, ids) for (item, answer), ids in who.items()]


def _within(week: Week, logged: Collection[str]) -> list[str]:
    return sorted({item for item in logged if item.partition("#")[0] in week.items})


def _counting(rulebook: str, items: Collection[str]) -> ColumnElement[bool]:
    """A puzzle has one answer wherever it is offered, but a lesson differs by rulebook."""
    return and_(
        attempts.c.item.in_(items),
        or_(attempts.c.rulebook == rulebook, attempts.c.item.startswith("puzzle:")),
    )


def _step_of_a_finished_lesson() -> ColumnElement[bool]:
    step, finish = attempts.c, attempts.alias().c
    its_lesson = func.rtrim(func.rtrim(step.item, digits), "#")
    finished = exists().where(
        finish.item == its_lesson,
        finish.learner_id == step.learner_id,
        finish.rulebook == step.rulebook,
        finish.outcome == "solved",
    )
    return and_(step.item.contains("#"), finished)


def _tries(connection: Connection, which: ColumnElement[bool]) -> list[Try]:
    log = attempts.c
    query = select(
        log.learner_id,
        log.item,
        log.sitting,
        log.outcome,
        log.hints,
        cast(log.answer, Text),
        log.at,
        log.number,
    )
    rows = connection.execute(query.where(which).order_by(log.at, log.number))
    return [Try(*row) for row in rows.all()]
