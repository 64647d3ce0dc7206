"""Backups for an organiser with only a browser: made, looked into, restored and undone."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from trainer.store import backups, organiser
from trainer.store.backups import backup_file, contents, table_copy
from trainer.store.backups.backup_history import backed_up_at, undo_copies
from trainer.store.backups.contents import Count, Stored
from trainer.store.database import Store, columns_for
from trainer.store.database.schema import now
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass

# A copy holds learners who may since have deleted their records, so it is not kept for long.
UNDO_LASTS = timedelta(days=7)
MOST_UNDOS = 3


@dataclass(frozen=True, slots=True)
class UndoCopy:
    """Everything as it was just before a restore."""

    id: str
    at: datetime


@dataclass(frozen=True, slots=True)
class BackupStatus:
    last: datetime | None
    holds_anything: bool
    # The latest comes first.
    undo_copies: list[UndoCopy]

    @property
    def latest_restore(self) -> str:
        return _latest(self.undo_copies)


@dataclass(frozen=True, slots=True)
class RestorePlan:
    """What restoring a backup would do. Those from release 0.1.0 don't say when they were made."""

    made_at: datetime | None
    counts: Mapping[Stored, Count]
    classes: list[str]
    classes_lost: list[str]
    # The latest undo copy when this was worked out, which tells if a restore has come in between.
    based_on: str


class RestoredMeanwhileError(RefusedError):
    def __init__(self) -> None:
        super().__init__("A backup was restored a moment ago, so nothing more has been changed.")


def status(store: Store, key: DeskPass) -> BackupStatus:
    """Also deletes the undo copies whose time is up."""
    with organiser.reading(store, key) as connection:
        last, copies = backed_up_at(connection), _undo_copies(connection)
        anything = contents.holds_anything(connection)
    if expired := [copy.id for copy in copies if copy.at < now() - UNDO_LASTS]:
        with organiser.writing(store, key) as connection:
            connection.execute(undo_copies.delete().where(undo_copies.c.id.in_(expired)))
        store.scrub()
    return BackupStatus(last, anything, [copy for copy in copies if copy.id not in expired])


def download(store: Store, key: DeskPass) -> bytes:
    with store.reading() as connection:
        table_copy.use_snapshot(connection)
        organiser.check(connection, key)
        made = backup_file.packed(connection)
    backups.note_backup(store)
    return made


def undo_copy(store: Store, key: DeskPass, id: str) -> bytes:
    """A backup like any other."""
    with organiser.reading(store, key) as connection:
        found = connection.scalar(select(undo_copies.c.packed).where(undo_copies.c.id == id))
    if found is None:
        raise RefusedError("That restore can no longer be undone.")
    return bytes(found)


def plan(store: Store, key: DeskPass, content: bytes) -> RestorePlan:
    """Changes nothing. Raises `RefusedError` for a file that won't do."""
    with (
        backup_file.received(content) as backup,
        backup.reading() as theirs,
        organiser.reading(store, key) as ours,
    ):
        here, there = contents.class_titles(ours), contents.class_titles(theirs)
        lost = [title for id, title in here.items() if id not in there]
        counts, latest = contents.compare(ours, theirs), _latest(_undo_copies(ours))
        return RestorePlan(backed_up_at(theirs), counts, [*there.values()], lost, latest)


def restore(store: Store, key: DeskPass, content: bytes, based_on: str, undoing: str = "") -> None:
    """All or nothing, with an undo copy made under the same lock, so that no answer is in neither.

    `undoing` is the undo copy that the content came from. A second tap, with the same
    `based_on`, raises `RestoredMeanwhileError`.
    """
    with backup_file.received(content) as backup, store.writing() as connection:
        table_copy.keep_writers_out(connection)
        organiser.check(connection, key)
        copies = _undo_copies(connection)
        if _latest(copies) != based_on:
            raise RestoredMeanwhileError
        copy = {"id": secrets.token_hex(8), "at": now(), "packed": backup_file.packed(connection)}
        table_copy.replace_rows(backup, connection)
        earlier = [one.id for one in copies if one.id != undoing]
        # The oldest stays, as it is the way back from a run of wrong restores.
        kept = [*earlier[: MOST_UNDOS - 2], *earlier[-1:]]
        connection.execute(undo_copies.delete().where(undo_copies.c.id.not_in(kept)))
        connection.execute(undo_copies.insert(), copy)


def _undo_copies(connection: Connection) -> list[UndoCopy]:
    query = select(*columns_for(UndoCopy, undo_copies)).order_by(undo_copies.c.at.desc())
    return [UndoCopy(*row) for row in connection.execute(query)]


def _latest(copies: list[UndoCopy]) -> str:
    return copies[0].id if copies else ""
