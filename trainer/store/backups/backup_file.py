"""A backup's file: SQLite, which the desk compresses with gzip. It is checked before any use."""

import gzip
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO
from urllib.parse import quote

from sqlalchemy import Connection

from trainer.store.backups import table_copy
from trainer.store.database import Store, upgrade
from trainer.store.errors import RefusedError, StoreError, Trouble, in_plain_words, sqlite_code

# In megabytes: what the desk takes, and what that may unpack to.
LARGEST = 100
LARGEST_UNPACKED = 1000

_MEGABYTE = 10**6
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3\0"
# Most of a backup is random ids, on which more effort is wasted.
_COMPRESSION = 4
# Failures that say nothing about what a file holds.
_OUT_OF_REACH = (
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL),
)


def packed(connection: Connection) -> bytes:
    """A compressed backup of all that the connection sees."""
    with scratch_file() as place:
        table_copy.copy_to_file(connection, place)
        made = BytesIO()
        with place.open("rb") as plain, gzip.GzipFile("", "wb", _COMPRESSION, made) as packing:
            shutil.copyfileobj(plain, packing)
    return made.getvalue()


@contextmanager
def opened(file: Path) -> Iterator[Store]:
    """A copy of the backup, checked and brought up to this release. The file is only read."""
    try:
        given = file.open("rb")
    except (FileNotFoundError, IsADirectoryError):
        raise RefusedError(f"There is no file {file}.") from None
    except OSError as error:
        raise RefusedError(f"{file} can’t be opened: {error.strerror}.") from None
    with given, scratch_file() as place:
        if given.peek().startswith(_GZIP):
            _unpack(given, place, str(file))
        else:
            _copy_database(file, place)
        with _checked(place, str(file)) as backup:
            yield backup


@contextmanager
def received(content: bytes) -> Iterator[Store]:
    """The same, for a file that was uploaded or kept in the database."""
    with scratch_file() as place:
        if content.startswith(_GZIP):
            _unpack(BytesIO(content), place, "That file")
        else:
            place.write_bytes(content)
        with _checked(place, "That file") as backup:
            yield backup


def is_too_large(content: bytes) -> bool:
    return len(content) > LARGEST * _MEGABYTE


@contextmanager
def scratch_file() -> Iterator[Path]:
    with in_plain_words(), tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "backup.sqlite3"


def _unusable(name: str) -> RefusedError:
    return RefusedError(f"{name} is not a Canasta Trainer backup, or it is damaged.")


def _unpack(given: IO[bytes], place: Path, name: str) -> None:
    try:
        with gzip.GzipFile(fileobj=given) as unpacking, place.open("wb") as plain:
            if not unpacking.peek(len(_SQLITE)).startswith(_SQLITE):
                raise _unusable(name)
            for _ in range(LARGEST_UNPACKED + 1):
                if not plain.write(unpacking.read(_MEGABYTE)):
                    return
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise _unusable(name) from None
    raise RefusedError(f"{name} is too large: a backup may unpack to {LARGEST_UNPACKED:,} MB.")


def _copy_database(file: Path, place: Path) -> None:
    """Through SQLite, since it may be a database in use, with rows still in its log."""
    try:
        with (
            closing(sqlite3.connect(_read_only(file), uri=True)) as given,
            closing(sqlite3.connect(place)) as copy,
        ):
            given.execute("SELECT count(*) FROM sqlite_master").fetchall()
            given.backup(copy)
    except sqlite3.Error as error:
        if sqlite_code(error) not in _OUT_OF_REACH:
            raise _unusable(str(file)) from None
        raise RefusedError(
            f"{file} can’t be read just now ({error}). "
            "Copy it to this computer’s own disk, and restore the copy."
        ) from None


def _read_only(file: Path) -> str:
    """`as_uri` would make a host of a network path's server, and SQLite refuses any host."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode=ro"


@contextmanager
def _checked(place: Path, name: str) -> Iterator[Store]:
    with closing(Store(place)) as backup:
        try:
            _check(backup, place)
        except StoreError as error:
            if error.trouble is Trouble.NEWER:
                message = f"{name} is from a newer Canasta Trainer. Please update this one."
                raise RefusedError(message) from None
            if error.trouble in (Trouble.DAMAGED, Trouble.OTHER):
                raise _unusable(name) from None
            raise
        yield backup


def _check(backup: Store, place: Path) -> None:
    # Before it is opened as a store, which would make any empty database into one of ours.
    with in_plain_words(), closing(sqlite3.connect(place)) as plain:
        if not plain.execute(f"SELECT version_num FROM {upgrade.VERSION_TABLE}").fetchall():
            raise StoreError(Trouble.DAMAGED)
    with backup.reading() as connection:
        table_copy.read_every_row(connection)
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(Trouble.DAMAGED)
