"""Whose tries on a week the teacher sees: its class's pupils, and any who joined it alone."""

from datetime import datetime

from sqlalchemy import CompoundSelect, Connection, select

from trainer.store import organiser
from trainer.store.classes.pupils import class_members, week_members
from trainer.store.classes.weeks import week_table
from trainer.store.database import Store
from trainer.store.database.dialects import insert_or
from trainer.store.learners import learners
from trainer.store.organiser import DeskPass


def admit(connection: Connection, week_id: str, learner_id: str, at: datetime) -> None:
    row = {"set_id": week_id, "learner_id": learner_id, "joined_at": at}
    connection.execute(insert_or(connection, week_members).values(row).on_conflict_do_nothing())


def counts(store: Store, key: DeskPass) -> dict[str, int]:
    """How many have joined, by the homework's id."""
    return organiser.counts_by(store, key, joinings().subquery().c.set_id)


def ids(store: Store, key: DeskPass, week_id: str) -> list[str]:
    """Of the learners who have joined."""
    joined = joinings().subquery()
    query = select(joined.c.learner_id).where(joined.c.set_id == week_id)
    with organiser.reading(store, key) as connection:
        return list(connection.scalars(query))


def choices_of_rules(store: Store, key: DeskPass) -> dict[str, int]:
    """How many of the club's learners have made each choice of rulebook. It names nobody."""
    return organiser.counts_by(store, key, learners.c.rulebook)


def joinings() -> CompoundSelect[tuple[str, str]]:
    by_class = select(week_table.c.id, class_members.c.learner_id).join(
        class_members, class_members.c.class_id == week_table.c.class_id
    )
    return select(week_members.c.set_id, week_members.c.learner_id).union(by_class)
