"""Every row of one database, copied into another."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Table, func, select

from trainer.store import organiser, rate_limit
from trainer.store.backups import backup_history
from trainer.store.backups.replaced_links import newer_links_kept
from trainer.store.database import Store, upgrade
from trainer.store.database.dialects import is_sqlite
from trainer.store.database.schema import whole_schema

# Who is signed in, who has been guessing, and what has been backed up belong to the present.
_NEVER_COPIED = (
    *(organiser.passes, rate_limit.wrong_tries),
    *(backup_history.last_backup, backup_history.undo_copies),
)
_ROWS_AT_ONCE = 2000


def use_snapshot(connection: Connection) -> None:
    """Makes a transaction that has read nothing yet see one moment throughout."""
    if not is_sqlite(connection):
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def copy_to_file(old: Connection, file: Path) -> None:
    upgrade.refuse_newer(upgrade.revision(old))
    with closing(Store(file)) as copy, copy.writing() as new:
        backup_history.mark_backed_up(new)
        _copy(old, new, _NEVER_COPIED)
    # So that it is one file, which opens on a read-only disk too.
    with closing(sqlite3.connect(file)) as finished:
        finished.execute("PRAGMA journal_mode = DELETE")


def keep_writers_out(connection: Connection) -> None:
    """Until the transaction ends. On SQLite, any that writes does that already."""
    if not is_sqlite(connection):
        names = map(connection.dialect.identifier_preparer.format_table, _tables())
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")


def replace_rows(backup: Store, new: Connection) -> None:
    """The organiser's key stays, if there is one, since it may have been reset for a reason."""
    has_key = new.scalar(select(organiser.organiser_key.c.salt))
    with backup.reading() as old, newer_links_kept(new):
        _copy(old, new, (*_NEVER_COPIED, *([organiser.organiser_key] if has_key else [])))
    _advance_sequences(new)


def read_every_row(connection: Connection) -> None:
    """Fails on one that is garbled, which SQLite's own check would pass."""
    for table in _tables():
        for _ in connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)):
            pass


def _tables() -> list[Table]:
    return whole_schema().sorted_tables


def _copy(old: Connection, new: Connection, left_alone: Collection[Table]) -> None:
    tables = [table for table in _tables() if table not in left_alone]
    for table in reversed(tables):
        new.execute(table.delete())
    for table in tables:
        rows = old.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            new.execute(table.insert(), [dict(row) for row in some])


def _advance_sequences(connection: Connection) -> None:
    """PostgreSQL numbers new rows from a sequence, which knows nothing of those copied in."""
    if is_sqlite(connection):
        return
    for table in _tables():
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            highest = select(func.coalesce(func.max(column), 0)).scalar_subquery()
            # A sequence is not rolled back with its transaction, so it must never be lowered.
            following = func.greatest(highest, func.nextval(sequence))
            connection.execute(select(func.setval(sequence, following)))
