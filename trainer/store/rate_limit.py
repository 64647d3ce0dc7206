"""Slows down guessing at a secret. The count is in the database, so every process shares it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from sqlalchemy import Column, Connection, Table, func, select

from trainer.store.database import Store
from trainer.store.database.schema import Serial, UtcTime, Words, metadata, now
from trainer.store.errors import RefusedError

T = TypeVar("T")

wrong_tries = Table(
    "wrong_tries",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("who", Words, nullable=False, index=True),
    Column("at", UtcTime, nullable=False),
)

REMEMBERED = timedelta(hours=1)
FIRST_WAIT = 5


@dataclass(frozen=True)
class Limit:
    """After the `free` wrong tries, each doubles the wait, up to `longest_wait` seconds."""

    free: int
    longest_wait: int

    def wait(self, wrong: int) -> int:
        if wrong < self.free:
            return 0
        return min(FIRST_WAIT << (wrong - self.free), self.longest_wait)


EACH = Limit(free=5, longest_wait=900)
# For whoever clears their cookies between tries. It is short because it holds up everybody.
EVERYONE = Limit(free=100, longest_wait=20)


def guess(store: Store, secret: str, who: str, check: Callable[[Connection], T | None]) -> T | None:
    """What `check` finds, where None is a wrong try at the kind of `secret` named.

    While a wait lasts this raises `RefusedError` and checks nothing. A right try clears no count,
    or knowing one code would buy tries at the others.
    """
    limits = {f"{secret}:{who}": EACH, secret: EVERYONE}
    with store.writing(lock=f"tries:{secret}") as connection:
        at = now()
        connection.execute(wrong_tries.delete().where(wrong_tries.c.at < at - REMEMBERED))
        wait = max(_seconds_left(connection, key, limit, at) for key, limit in limits.items())
        if wait > 0:
            raise RefusedError(
                f"There have been too many wrong tries. Please wait {_span(wait)}, and try again."
            )
        found = check(connection)
        if found is None:
            connection.execute(wrong_tries.insert(), [{"who": key, "at": at} for key in limits])
        return found


def forget(connection: Connection, secret: str) -> None:
    """For when the secret has been changed."""
    who = wrong_tries.c.who
    connection.execute(wrong_tries.delete().where((who == secret) | who.startswith(f"{secret}:")))


def _seconds_left(connection: Connection, who: str, limit: Limit, at: datetime) -> int:
    query = select(func.count(), func.max(wrong_tries.c.at)).where(wrong_tries.c.who == who)
    wrong, last = connection.execute(query).one()
    wait = limit.wait(wrong)
    return wait and math.ceil(wait - (at - last).total_seconds())


def _span(seconds: int) -> str:
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return "a second" if seconds == 1 else f"{seconds} seconds"
