"""What a set's members have tried on its items, summed up by the database."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, and_, case, cast, func, or_, select

from trainer.store import organiser
from trainer.store.attempts import attempts
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.learners import learners
from trainer.store.members import set_members
from trainer.store.organiser import Pass
from trainer.store.sets import GONE, HomeworkSet, live

_WRONG = attempts.c.outcome.in_(("illegal", "short"))


class Member(NamedTuple):
    id: str
    name: str


class Tally(NamedTuple):
    """One learner's tries at a puzzle, a lesson or a lesson's step."""

    learner_id: str
    item: str
    wrong: int
    hints: int
    # When it was first solved, and when its answer was first shown.
    solved: datetime | None
    shown: datetime | None
    last: datetime


class WrongTry(NamedTuple):
    item: str
    # An attempt's answer, still as JSON.
    answer: str
    # Whoever tried it, once for each try.
    learner_ids: list[str]


@dataclass(frozen=True, slots=True)
class Tried:
    # In the order that they joined.
    members: list[Member]
    tallies: list[Tally]
    wrong: list[WrongTry]


def of_class(store: Store, key: Pass, set_id: str, logged: Collection[str]) -> Tried:
    """`logged` names items and lessons' steps as the log does. Any outside the set is ignored."""
    with organiser.reading(store, key) as connection:
        homework = live(connection, set_id)
        if homework is None:
            raise RefusedError(GONE)
        in_set = set_members.c.set_id == homework.id
        named = select(learners.c.id, learners.c.name).join(set_members).where(in_set)
        members = [
            Member(*row) for row in connection.execute(named.order_by(set_members.c.joined_at))
        ]
        theirs = attempts.c.learner_id.in_([member.id for member in members])
        which = and_(theirs, _counting(homework, logged))
        return Tried(members, _tallies(connection, which), _wrong_tries(connection, which))


def of_learner(
    store: Store, learner_id: str, homework: HomeworkSet, logged: Collection[str]
) -> list[Tally]:
    which = and_(attempts.c.learner_id == learner_id, _counting(homework, logged))
    with store.reading() as connection:
        return _tallies(connection, which)


def _counting(homework: HomeworkSet, logged: Collection[str]) -> ColumnElement[bool]:
    """A puzzle has one answer wherever it is offered, but a lesson differs by rulebook."""
    within = [item for item in logged if item.partition("#")[0] in homework.items]
    return and_(
        attempts.c.item.in_(within),
        or_(attempts.c.rulebook == homework.rulebook, attempts.c.item.startswith("puzzle:")),
    )


def _tallies(connection: Connection, which: ColumnElement[bool]) -> list[Tally]:
    log = attempts.c
    query = select(
        log.learner_id,
        log.item,
        func.count(case((_WRONG, 1))),
        func.max(log.hints),
        func.min(case((log.outcome == "solved", log.at))),
        func.min(case((log.outcome == "shown", log.at))),
        func.max(log.at),
    )
    rows = connection.execute(query.where(which).group_by(log.item, log.learner_id))
    return [Tally(*row) for row in rows.all()]


def _wrong_tries(connection: Connection, which: ColumnElement[bool]) -> list[WrongTry]:
    same = (attempts.c.item, cast(attempts.c.answer, Text))
    query = select(*same, func.aggregate_strings(attempts.c.learner_id, " "))
    rows = connection.execute(query.where(which, _WRONG).group_by(*same))
    return [WrongTry(item, answer, who.split()) for item, answer, who in rows.all()]
