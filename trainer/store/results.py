"""What a set's members have tried on its items."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, and_, cast, or_, select

from trainer.store import organiser
from trainer.store.attempts import attempts
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.learners import learners
from trainer.store.members import set_members
from trainer.store.organiser import Pass
from trainer.store.sets import GONE, HomeworkSet, live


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


@dataclass(frozen=True, slots=True)
class Tried:
    # In the order that they joined.
    members: list[Member]
    # Oldest first.
    tries: list[Try]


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
        return Tried(members, _tries(connection, which))


def of_learner(
    store: Store, learner_id: str, homework: HomeworkSet, logged: Collection[str]
) -> list[Try]:
    which = and_(attempts.c.learner_id == learner_id, _counting(homework, logged))
    with store.reading() as connection:
        return _tries(connection, which)


def _counting(homework: HomeworkSet, logged: Collection[str]) -> ColumnElement[bool]:
    """A puzzle has one answer wherever it is offered, but a lesson differs by rulebook."""
    within = [item for item in logged if item.partition("#")[0] in homework.items]
    return and_(
        attempts.c.item.in_(within),
        or_(attempts.c.rulebook == homework.rulebook, attempts.c.item.startswith("puzzle:")),
    )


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
    )
    rows = connection.execute(query.where(which).order_by(log.at, log.number))
    return [Try(*row) for row in rows.all()]
