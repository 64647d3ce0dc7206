"""Who has joined which homework. Only then does the organiser see their tries on it."""

from sqlalchemy import Column, Delete, ForeignKey, Table, func, select

from trainer.store import organiser
from trainer.store.database import Store
from trainer.store.engines import insert_or
from trainer.store.errors import RefusedError
from trainer.store.homework_sets import GONE, HomeworkSet, live, matching, sets
from trainer.store.learners import learners
from trainer.store.organiser import DeskPass
from trainer.store.schema import UtcTime, Words, metadata, now, owner

set_members = Table(
    "set_members",
    metadata,
    Column("set_id", Words, ForeignKey("sets.id", ondelete="CASCADE"), primary_key=True),
    owner(primary_key=True, index=True),
    Column("joined_at", UtcTime, nullable=False),
)


def join(store: Store, homework_id: str, learner_id: str) -> None:
    with store.writing() as connection:
        found = live(connection, homework_id)
        if found is None:
            raise RefusedError(GONE)
        row = {"set_id": found.id, "learner_id": learner_id, "joined_at": now()}
        connection.execute(insert_or(connection, set_members).values(row).on_conflict_do_nothing())


def leave(store: Store, homework_id: str, learner_id: str) -> None:
    """Their own record stays as it is, and the organiser sees none of it."""
    with store.writing() as connection:
        connection.execute(_removal(homework_id, learner_id))


def remove(store: Store, key: DeskPass, homework_id: str, learner_id: str) -> None:
    with organiser.writing(store, key) as connection:
        connection.execute(_removal(homework_id, learner_id))


def _removal(homework_id: str, learner_id: str) -> Delete:
    theirs = (set_members.c.set_id == homework_id, set_members.c.learner_id == learner_id)
    return set_members.delete().where(*theirs)


def joined_by(store: Store, learner_id: str) -> list[HomeworkSet]:
    """The newest first."""
    theirs = select(set_members.c.set_id).where(set_members.c.learner_id == learner_id)
    with store.reading() as connection:
        return matching(connection, sets.c.id.in_(theirs), ~sets.c.deleted)


def counts(store: Store, key: DeskPass) -> dict[str, int]:
    """How many have joined, by the homework's id."""
    return _counts_by(store, key, set_members.c.set_id)


def ids(store: Store, key: DeskPass, homework_id: str) -> list[str]:
    """Of the learners who have joined."""
    query = select(set_members.c.learner_id).where(set_members.c.set_id == homework_id)
    with organiser.reading(store, key) as connection:
        return list(connection.scalars(query))


def choices_of_rules(store: Store, key: DeskPass) -> dict[str, int]:
    """How many of the club's learners have made each choice of rulebook. It names nobody."""
    return _counts_by(store, key, learners.c.rulebook)


def _counts_by(store: Store, key: DeskPass, column: Column[str]) -> dict[str, int]:
    query = select(column, func.count()).group_by(column)
    with organiser.reading(store, key) as connection:
        return {row[0]: row[1] for row in connection.execute(query)}
