"""Connecting and locking: all that differs between SQLite and PostgreSQL."""

import sqlite3
import zlib
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    event,
    exc,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from trainer.store.errors import StoreError, Trouble

_POSTGRESQL = "postgresql+psycopg"
_SHORTEST_CONNECT_TIMEOUT = 2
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
    url = _postgresql_url(place)
    waits = {
        "connect_timeout": str(max(round(patience), _SHORTEST_CONNECT_TIMEOUT)),
        "tcp_user_timeout": str(round(2000 * patience)),
    }
    url = url.update_query_dict({k: v for k, v in waits.items() if k not in url.query})
    return create_engine(url, connect_args=_ANY_HOST, pool_pre_ping=True, **settings)


def _postgresql_url(written: str) -> URL:
    try:
        url = make_url(written.strip().strip("\"'"))
    except (exc.ArgumentError, ValueError):
        raise StoreError(Trouble.ADDRESS) from None
    # An @ in the host is the end of a password, which must not reach the log.
    if url.get_backend_name().lower() not in ("postgres", "postgresql") or "@" in (url.host or ""):
        raise StoreError(Trouble.ADDRESS)
    return url.set(drivername=_POSTGRESQL)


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
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {round(1000 * patience)}")
    if lock:
        number = zlib.crc32(lock.encode(errors="replace"))
        connection.execute(select(func.pg_advisory_xact_lock(number)))


def insert_or(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if is_sqlite(connection) else postgresql.insert(table)
