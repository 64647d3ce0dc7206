"""What release 0.1.0 did to one set of homework. The app now does it to a class."""

from dataclasses import replace

from sqlalchemy import Connection, select

from trainer.store import RefusedError, Store, organiser
from trainer.store.classes import members, single_weeks, weeks
from trainer.store.classes.pupils import class_members, week_members
from trainer.store.classes.single_weeks import WeekChange
from trainer.store.classes.weeks import Week, week_table
from trainer.store.database.schema import now
from trainer.store.organiser import DeskPass


def undo(store: Store, key: DeskPass, made: WeekChange) -> None:
    def put_back(found: Week) -> Week:
        if found != made.after:
            raise RefusedError("Somebody has changed the set since, so that can’t be undone.")
        return made.before

    single_weeks.change(store, key, made.after.id, put_back)


def delete(store: Store, key: DeskPass, set_id: str) -> None:
    single_weeks.change(store, key, set_id, lambda found: replace(found, deleted=True))


def restore(store: Store, key: DeskPass, set_id: str) -> None:
    single_weeks.change(store, key, set_id, lambda found: replace(found, deleted=False))


def join(store: Store, set_id: str, learner_id: str) -> None:
    """That week alone."""
    with store.writing() as connection:
        found = weeks.live(connection, set_id)
        if found is None:
            raise RefusedError(weeks.GONE)
        members.admit(connection, found.id, learner_id, now())


def leave(store: Store, set_id: str, learner_id: str) -> None:
    """One who joined its whole class leaves the class."""
    with store.writing() as connection:
        _drop(connection, set_id, learner_id)


def remove(store: Store, key: DeskPass, set_id: str, learner_id: str) -> None:
    with organiser.writing(store, key) as connection:
        _drop(connection, set_id, learner_id)


def _drop(connection: Connection, set_id: str, learner_id: str) -> None:
    its_class = select(week_table.c.class_id).where(week_table.c.id == set_id)
    for table, there in (
        (class_members, class_members.c.class_id.in_(its_class)),
        (week_members, week_members.c.set_id == set_id),
    ):
        connection.execute(table.delete().where(there, table.c.learner_id == learner_id))


def joined_by(store: Store, learner_id: str) -> list[Week]:
    """The newest first."""
    joined = members.joinings().subquery()
    theirs = select(joined.c.set_id).where(joined.c.learner_id == learner_id)
    with store.reading() as connection:
        return weeks.matching(connection, week_table.c.id.in_(theirs), ~week_table.c.deleted)
