"""The database, and transactions on it."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Engine, Executable, Table

from trainer.paths import database_place
from trainer.store.database import upgrade
from trainer.store.database.dialects import begin, engine_for, is_sqlite
from trainer.store.errors import StoreError, Trouble, in_plain_words

PATIENCE = 5.0


def columns_for(record: type, table: Table) -> list[Column[Any]]:
    """The columns that a dataclass is read from, in the order of its fields."""
    return [table.c[field.name] for field in fields(record)]


class Store:
    """An SQLite file or a PostgreSQL URL, opened and migrated when it is first used.

    Threads may share one. Any use may raise `StoreError`, and a later use tries afresh.
    """

    def __init__(self, place: Path | str | None = None, *, patience: float = PATIENCE) -> None:
        self.place = database_place() if place is None else place
        # Lets a cache see, without asking the database, that this process has written to it.
        self.commits = 0
        self._patience = patience
        self._engine: Engine | None = None
        self._opening = threading.Lock()
        # SQLite's own wait for a lock sleeps and polls, which starves some of a busy room.
        self._sqlite_writer = threading.Lock()
        self._resting: tuple[float, Trouble] | None = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connection() as connection:
            begin(connection, self._patience, write=False)
            yield connection

    @contextmanager
    def writing(self, lock: str = "", *, routine: bool = False) -> Iterator[Connection]:
        """One transaction, which is on the disk once the block has ended. Don't nest them.

        To read and then write what was read, name a `lock`: its holders take turns.
        A `routine` write, of an answer or a move, is too common to count among the `commits`.
        """
        with self._turn(), self._connection() as connection:
            begin(connection, self._patience, write=True, lock=lock)
            # Another process may have been updated since this one started.
            upgrade.refuse_newer(upgrade.revision(connection))
            yield connection
            try:
                connection.commit()
            except Exception:
                # Otherwise it would go back to the pool, perhaps still holding the lock.
                connection.invalidate()
                raise
            if not routine:
                self.commits += 1

    def read(self, query: Executable) -> Sequence[Any]:
        """The rows of one query, in a transaction of its own."""
        with self.reading() as connection:
            return connection.execute(query).all()

    def write(self, statement: Executable) -> None:
        with self.writing() as connection:
            connection.execute(statement)

    def scrub(self) -> None:
        """Empties SQLite's log, where deleted rows would otherwise linger."""
        with self._connection() as connection:
            if is_sqlite(connection):
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._opening:
            if self._engine:
                self._engine.dispose()
            self._engine = self._resting = None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not isinstance(self.place, Path):
            yield
            return
        if not self._sqlite_writer.acquire(timeout=self._patience):
            raise StoreError(Trouble.LOCKED)
        try:
            yield
        finally:
            self._sqlite_writer.release()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        engine = self._open()
        with self._resting_on_failure(), in_plain_words():
            connection = engine.connect()
        with in_plain_words(), connection:
            yield connection

    def _open(self) -> Engine:
        with self._opening:
            if self._engine is None:
                with self._resting_on_failure(), in_plain_words():
                    engine = engine_for(self.place, self._patience)
                    try:
                        upgrade.bring_up_to_date(engine, self._patience)
                    finally:
                        # A migration's connection has settings that no other should inherit.
                        engine.dispose()
                    self._engine = engine
            return self._engine

    @contextmanager
    def _resting_on_failure(self) -> Iterator[None]:
        """After a failure, fails at once for a while, so that a page waits only once."""
        started = time.monotonic()
        if (resting := self._resting) and started < resting[0]:
            raise StoreError(resting[1])
        try:
            yield
        except StoreError as error:
            ended = time.monotonic()
            self._resting = (ended + min(ended - started, self._patience), error.trouble)
            raise
