"""Checks a database as it is opened, and brings it up to this release's tables."""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, exc, inspect

from trainer.store.database.dialects import begin, is_sqlite
from trainer.store.errors import StoreError, Trouble, sqlite_code

_log = logging.getLogger(__name__)

FOLDER = Path(__file__).parent.with_name("migrations")
VERSION_TABLE = "canasta_version"
# Read from the files' names, so that a usual start doesn't wait for Alembic to be imported.
REVISIONS = sorted(path.name.partition("_")[0] for path in FOLDER.glob("versions/[0-9]*.py"))

# Alembic keeps the migration in progress in a global.
_alembic = threading.Lock()


def bring_up_to_date(engine: Engine, patience: float) -> None:
    """All or nothing, and safe for several processes to call at once."""
    with engine.connect() as connection:
        begin(connection, patience, write=False)
        found = _revision_if_any(connection)
        if is_sqlite(connection):
            _refuse_damaged(connection, "quick_check(1)", [("ok",)])
        connection.rollback()
        if is_sqlite(connection):
            _use_write_ahead_log(connection, patience)
            # Alembic alters an SQLite table by dropping it, which would delete all that it owns.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        if found == REVISIONS[-1]:
            return
        begin(connection, patience, write=True, lock="migration")
        found = _revision_if_any(connection)
        if found == REVISIONS[-1]:
            return
        if found and is_sqlite(connection):
            _back_up(Path(engine.url.database or ""), found)
        _upgrade(connection)
        if is_sqlite(connection):
            _refuse_damaged(connection, "foreign_key_check", [])
        connection.commit()


def revision(connection: Connection) -> str | None:
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def refuse_newer(found: str | None) -> None:
    if found is not None and found not in REVISIONS:
        raise StoreError(Trouble.NEWER)


def _revision_if_any(connection: Connection) -> str | None:
    found = revision(connection) if inspect(connection).has_table(VERSION_TABLE) else None
    refuse_newer(found)
    return found


def _refuse_damaged(connection: Connection, check: str, healthy: list[tuple[str]]) -> None:
    report = [tuple(row) for row in connection.exec_driver_sql(f"PRAGMA {check}")]
    if report != healthy:
        _log.error("%s is damaged: %s", connection.engine.url.database, report[:1])
        raise StoreError(Trouble.DAMAGED)


def _use_write_ahead_log(connection: Connection, patience: float) -> None:
    # When two processes ask at once, SQLite refuses one without waiting.
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
            return
        except exc.OperationalError as error:
            if sqlite_code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _back_up(file: Path, found: str) -> None:
    backup = file.with_name(f"{file.stem}-backup-{found}{file.suffix}")
    unfinished = backup.with_suffix(".partial")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(file)) as old, closing(sqlite3.connect(unfinished)) as copy:
            old.backup(copy)
        unfinished.replace(backup)
    finally:
        unfinished.unlink(missing_ok=True)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    with _alembic:
        command.upgrade(config, "head")
