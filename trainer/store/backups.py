"""Backups. One is an SQLite file, whichever database it is made from or put back into."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Table, func, select

from trainer.store import organiser, rate_limit, upgrade
from trainer.store.database import Store
from trainer.store.engines import is_sqlite
from trainer.store.errors import RefusedError, StoreError, Trouble, in_plain_words, sqlite_code
from trainer.store.schema import whole_schema

# Who is signed in, and who has been guessing, belong to the present.
_NEVER_COPIED = (organiser.passes, rate_limit.wrong_tries)
_ROWS_AT_ONCE = 2000
# Failures that say nothing about what a file holds.
_OUT_OF_REACH = (
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL),
)
_SQLITE_FILES = ("", "-wal", "-shm")


def stamped(name: str) -> str:
    return f"canasta-{name}-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"


def back_up(store: Store, file: Path) -> None:
    """The database as it stood at one moment. The app may be running."""
    if isinstance(store.place, Path) and not store.place.exists():
        raise RefusedError(f"There is nothing to back up in {store.place.parent}.")
    if file.exists():
        raise RefusedError(f"{file} is there already. Please choose another name.")
    try:
        scratch = tempfile.TemporaryDirectory(prefix=".canasta-", dir=file.parent)
    except OSError as error:
        raise RefusedError(f"Nothing can be written in {file.parent}: {error.strerror}.") from None
    # It is made on this computer, since SQLite's locks and log can't be trusted on a network drive.
    with in_plain_words(), scratch as beside, tempfile.TemporaryDirectory() as folder:
        unfinished = Path(folder) / "backup.sqlite3"
        with closing(Store(unfinished)) as copy, store.reading() as old, copy.writing() as new:
            if not is_sqlite(old):
                old.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            upgrade.refuse_newer(upgrade.revision(old))
            _copy(old, new, _NEVER_COPIED)
        # So that it is one file, which opens on a read-only disk too.
        with closing(sqlite3.connect(unfinished)) as finished:
            finished.execute("PRAGMA journal_mode = DELETE")
        whole = Path(beside) / unfinished.name
        with unfinished.open("rb") as made, whole.open("wb") as kept:
            shutil.copyfileobj(made, kept)
            kept.flush()
            os.fsync(kept.fileno())
        whole.replace(file)


def restore(store: Store, file: Path, folder: Path) -> Path | None:
    """All or nothing. Returns the file in `folder` that now has what was there before.

    The organiser's key stays as it is, if there is one, since it may have been reset for a reason.
    """
    with _opened(file) as backup:
        before = _put_by(store, folder / stamped("before-restore"))
        with backup.reading() as old, store.writing() as new:
            _lock_every_table(new)
            has_key = new.scalar(select(organiser.organiser_key.c.salt))
            _copy(old, new, (*_NEVER_COPIED, *([organiser.organiser_key] if has_key else [])))
            _count_on(new)
    return before


@contextmanager
def _opened(file: Path) -> Iterator[Store]:
    """A copy of the backup, checked and brought up to this release. The file is only read."""
    try:
        file.open("rb").close()
    except (FileNotFoundError, IsADirectoryError):
        raise RefusedError(f"There is no file {file}.") from None
    except OSError as error:
        raise RefusedError(f"{file} can’t be opened: {error.strerror}.") from None
    unusable = RefusedError(f"{file} is not a Canasta Trainer backup, or it is damaged.")
    with tempfile.TemporaryDirectory() as folder:
        place = Path(folder) / "backup.sqlite3"
        try:
            with (
                closing(sqlite3.connect(_read_only(file), uri=True)) as given,
                closing(sqlite3.connect(place)) as copy,
            ):
                given.execute(f"SELECT * FROM {upgrade.VERSION_TABLE}").fetchall()
                given.backup(copy)
        except sqlite3.Error as error:
            if sqlite_code(error) not in _OUT_OF_REACH:
                raise unusable from None
            raise RefusedError(
                f"{file} can’t be read just now ({error}). "
                "Copy it to this computer’s own disk, and restore the copy."
            ) from None
        with closing(Store(place)) as backup:
            try:
                with backup.reading():
                    pass
            except StoreError as error:
                if error.trouble is Trouble.NEWER:
                    message = f"{file} is from a newer Canasta Trainer. Please update this one."
                    raise RefusedError(message) from None
                raise (unusable if error.trouble is Trouble.DAMAGED else error) from None
            yield backup


def _read_only(file: Path) -> str:
    """`as_uri` would make a host of a network path's server, and SQLite refuses any host."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode=ro"


def _put_by(store: Store, file: Path) -> Path | None:
    place = store.place
    if isinstance(place, Path) and not place.exists():
        return None
    with in_plain_words():
        file.parent.mkdir(parents=True, exist_ok=True)
        while file.exists():
            file = file.with_stem(f"{file.stem}-again")
        try:
            back_up(store, file)
        except StoreError as error:
            if error.trouble is not Trouble.DAMAGED or not isinstance(place, Path):
                raise
            store.close()
            for ending in _SQLITE_FILES:
                if (part := Path(f"{place}{ending}")).exists():
                    part.replace(f"{file}{ending}")
    return file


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


def _lock_every_table(connection: Connection) -> None:
    if not is_sqlite(connection):
        names = map(connection.dialect.identifier_preparer.format_table, _tables())
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")


def _count_on(connection: Connection) -> None:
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
