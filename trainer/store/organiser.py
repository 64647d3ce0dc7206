"""The organiser's key, and the passes that it earns. Only the hash of either is stored."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Table, func, select

from trainer.store import codes, rate_limit
from trainer.store.database import Store
from trainer.store.database.schema import UtcTime, Words, metadata, now
from trainer.store.errors import RefusedError

KEY_VARIABLE = "CANASTA_ORGANISER_KEY"
SHORTEST_KEY = 8
LONGEST_KEY = 200
PASS_LASTS = timedelta(days=30)
_MADE_LENGTH = 16
_LOCK = "tries:key"

organiser_key = Table(
    "organiser_key",
    metadata,
    Column("salt", Words, primary_key=True),
    Column("hash", Words, nullable=False),
    # A key made here is read like a learner's code, in any case and spacing.
    Column("made_here", Boolean, nullable=False),
)
passes = Table(
    "organiser_passes",
    metadata,
    Column("token_hash", Words, primary_key=True),
    Column("given_at", UtcTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class DeskPass:
    """What a browser holds once it has signed in. It is worth nothing until `check` agrees."""

    token: str = field(repr=False)


class SignedOutError(RefusedError):
    def __init__(self) -> None:
        super().__init__("This needs the organiser’s key. Please sign in again.")


def chosen_key() -> str:
    """The key that is set in the environment, or nothing."""
    return os.environ.get(KEY_VARIABLE, "").strip()


def set_up(store: Store) -> str | None:
    """For each start of the app. Returns the key if it has just been made, to be shown once.

    A key in the environment takes the place of any other.
    """
    chosen = chosen_key()
    if chosen and not SHORTEST_KEY <= len(chosen) <= LONGEST_KEY:
        raise RefusedError(
            f"The key in {KEY_VARIABLE} must have from {SHORTEST_KEY} to {LONGEST_KEY} characters. "
            "Please change it, and start Canasta Trainer again."
        )
    with store.writing(lock=_LOCK) as connection:
        if chosen and not _is_key(connection, chosen):
            _replace_key(connection, chosen, made_here=False)
        return None if connection.scalar(select(organiser_key.c.salt)) else _make_key(connection)


def reset_key(store: Store) -> str:
    """A new key. Everyone is signed out, and wrong tries are forgotten."""
    if chosen_key():
        raise RefusedError(
            f"The key is set in {KEY_VARIABLE}. Change it there, and start Canasta Trainer again."
        )
    with store.writing(lock=_LOCK) as connection:
        return _make_key(connection)


def sign_in(store: Store, typed: str, browser: str = "") -> DeskPass:
    """Raises `RefusedError`. Wrong tries are counted for each `browser`, and for all together."""
    if not typed.strip():
        raise RefusedError("Please type the key.")

    def admit(connection: Connection) -> DeskPass | None:
        if not _is_key(connection, typed.strip()):
            return None
        key = DeskPass(secrets.token_hex(24))
        connection.execute(passes.delete().where(passes.c.given_at < now() - PASS_LASTS))
        connection.execute(
            passes.insert().values(token_hash=codes.digest(key.token), given_at=now())
        )
        return key

    key = rate_limit.guess(store, "key", codes.digest(browser), admit)
    if key is None:
        raise RefusedError("That isn’t the key. Please check each letter, and try again.")
    return key


def sign_out(store: Store, key: DeskPass) -> None:
    store.write(passes.delete().where(passes.c.token_hash == codes.digest(key.token)))


def is_signed_in(store: Store, key: DeskPass) -> bool:
    with store.reading() as connection:
        return _holds(connection, key)


def check(connection: Connection, key: DeskPass) -> None:
    """Raises `SignedOutError`, which is a `RefusedError`."""
    if not _holds(connection, key):
        raise SignedOutError


@contextmanager
def reading(store: Store, key: DeskPass) -> Iterator[Connection]:
    """`store.reading()`, for the organiser alone."""
    with store.reading() as connection:
        check(connection, key)
        yield connection


@contextmanager
def writing(store: Store, key: DeskPass, lock: str = "") -> Iterator[Connection]:
    """`store.writing()`, for the organiser alone."""
    with store.writing(lock) as connection:
        check(connection, key)
        yield connection


def counts_by(store: Store, key: DeskPass, column: ColumnElement[str]) -> dict[str, int]:
    """How many rows have each value."""
    query = select(column, func.count()).group_by(column)
    with reading(store, key) as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def _holds(connection: Connection, key: DeskPass) -> bool:
    good = (passes.c.token_hash == codes.digest(key.token), passes.c.given_at > now() - PASS_LASTS)
    return connection.execute(select(passes.c.given_at).where(*good)).first() is not None


def _make_key(connection: Connection) -> str:
    key = codes.new_code(_MADE_LENGTH)
    _replace_key(connection, key, made_here=True)
    return key


def _replace_key(connection: Connection, key: str, *, made_here: bool) -> None:
    salt = secrets.token_hex(16)
    connection.execute(passes.delete())
    connection.execute(organiser_key.delete())
    row = {"salt": salt, "hash": _slow_hash(key, salt), "made_here": made_here}
    connection.execute(organiser_key.insert().values(row))
    rate_limit.forget(connection, "key")


def _is_key(connection: Connection, typed: str) -> bool:
    stored = connection.execute(select(organiser_key)).first()
    if stored is None or len(typed) > LONGEST_KEY:
        return False
    meant = (codes.read_code(typed, _MADE_LENGTH) or "") if stored.made_here else typed
    return secrets.compare_digest(_slow_hash(meant, stored.salt), stored.hash)


def _slow_hash(key: str, salt: str) -> str:
    return hashlib.scrypt(key.encode(errors="replace"), salt=salt.encode(), n=2**14, r=8, p=1).hex()
