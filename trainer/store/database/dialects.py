"""Connecting and locking: all that differs between SQLite and PostgreSQL."""

import sqlite3
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Dialect,
    Engine,
    Table,
    create_engine,
    event,
    func,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection

from trainer.store.database.connection_string import read_connection_string

_SHORTEST_CONNECT_TIMEOUT = 2
# A sleeping database is given this many times as long as a lock.
_PATIENCE_TO_WAKE = 4
# Seconds. Hosts drop a connection after about five idle minutes, and not all of them say so.
_RECYCLE_AFTER = 240
_POOL = {
    "pool_recycle": _RECYCLE_AFTER,
    # Opened only as needed. One in the overflow would be closed after each use, in the worst rush.
    "pool_size": 15,
    "max_overflow": 0,
    "pool_use_lifo": True,
}
_ANY_HOST = {
    # A pooler lends a connection for one transaction, and a prepared statement would stay on it.
    "prepare_threshold": None,
    # Otherwise it is the database's own, in which the driver may give bytes or refuse a letter.
    "client_encoding": "utf8",
}


def engine_for(place: Path | str, patience: float) -> Engine:
    """`place` is an SQLite file or a PostgreSQL URL. `patience` is in seconds."""
    settings = {"hide_parameters": True, "pool_timeout": 2 * patience}
    if isinstance(place, Path):
        place.parent.mkdir(parents=True, exist_ok=True)
        url = URL.create("sqlite", database=str(place))
        # With no isolation level the driver begins no transaction, which leaves that to `begin`.
        arguments = {"timeout": patience, "isolation_level": None}
        engine = create_engine(url, connect_args=arguments, **settings)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    url = read_connection_string(place)
    if "tcp_user_timeout" not in url.query:
        url = url.update_query_dict({"tcp_user_timeout": str(round(2000 * patience))})
    engine = create_engine(url, connect_args=_ANY_HOST, **_POOL, **settings)
    event.listen(engine, "do_connect", _connector(place, patience))
    return engine


@cache
def _connector(place: str, patience: float) -> Callable[..., DBAPIConnection]:
    """One for each place, so that an outage is remembered when its engine is made again."""
    # Here, so that a club on SQLite never waits for the driver to be imported.
    from trainer.store.database.connection_retry import ConnectionRetry

    retry = ConnectionRetry(_PATIENCE_TO_WAKE * patience)

    def connect(dialect: Dialect, _: Any, given: Any, named: dict[str, Any]) -> DBAPIConnection:
        def attempt(seconds_left: float) -> DBAPIConnection:
            timeout = round(max(seconds_left, patience, _SHORTEST_CONNECT_TIMEOUT))
            return dialect.connect(*given, **{"connect_timeout": timeout} | named)

        return retry.connect(attempt)

    return connect


def _set_up_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    for setting in ("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {setting}")


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def begin(connection: Connection, patience: float, *, write: bool, lock: str = "") -> None:
    """Transactions that name the same lock run one at a time, across all processes."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        return
    waiting = f"SET LOCAL lock_timeout = {round(1000 * patience)}"
    if not _sent_as_one(connection, f"BEGIN; {waiting}"):
        # The server has dropped this connection. The next is new, and reports its own trouble.
        connection.invalidate()
        connection.exec_driver_sql(waiting)
    if lock:
        number = zlib.crc32(lock.encode(errors="replace"))
        connection.execute(select(func.pg_advisory_xact_lock(number)))


def _sent_as_one(connection: Connection, statements: str) -> bool:
    """One round trip, where the pool's ping, the driver's BEGIN and a setting would take three."""
    driver: Any = connection.connection.driver_connection
    try:
        return not driver.pgconn.exec_(statements.encode()).error_message
    except driver.OperationalError:
        return False


def insert_or(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if is_sqlite(connection) else postgresql.insert(table)


def upsert(
    connection: Connection, table: Table, changes: Mapping[str, object], **if_new: object
) -> None:
    """Changes the row with the same primary key, or else adds one."""
    insert = insert_or(connection, table).values(**changes, **if_new)
    connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes))
