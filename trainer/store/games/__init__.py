"""Games against the computer, which only their owner can reach, and deals shared by link.

A seed gives away every hidden card, so it is in no download and no link.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Integer,
    Table,
    false,
    select,
)

from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import insert_or
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner
from trainer.store.errors import RefusedError
from trainer.store.games import finished_deals
from trainer.store.games.finished_deals import FinishedDeal

_CODE_LENGTH = 16

games = Table(
    "games",
    metadata,
    Column("id", Words, primary_key=True),
    owner(index=True),
    Column("setup", JSON, nullable=False),
    Column("seed", Words, nullable=False, info={"secret": True}),
    Column("actions", JSON, nullable=False),
    Column("summary", Words, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("changed_at", UtcTime, nullable=False),
    Column("suggested", JSON, nullable=False, server_default="[]"),
    Column("class_deal", Words, nullable=False, server_default="", index=True),
    Column("first_go", Boolean, nullable=False, server_default=false()),
)
# They name nobody, so that a class's link outlives the record of whoever shared it.
shared_deals = Table(
    "shared_deals",
    metadata,
    Column("code", Words, primary_key=True),
    Column("setup", JSON, nullable=False),
    Column("seed", Words, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    setup: dict[str, Any]
    seed: str
    actions: list[Any]
    # For a list of games, which should not have to replay them.
    summary: str = ""
    finished: bool = False
    # How many times it had been saved when it was read.
    version: int = 0
    # The deal and the turn of each suggestion that the learner asked for.
    suggested: list[Any] = field(default_factory=list)
    # The code of the deal of the week that this is a go at, and whether it is the go that counts.
    class_deal: str = ""
    first_go: bool = False


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    summary: str
    finished: bool
    changed_at: datetime
    first_go: bool = False


def save(store: Store, learner_id: str, record: Record, ended: Iterable[FinishedDeal] = ()) -> int:
    """Returns the new version. Raises `RefusedError` if `record.version` is not the latest.

    The deals that have `ended` since the last save are kept with it, or not at all.
    """
    with store.writing(routine=True) as connection:
        write = _update if record.version else insert_new
        if not write(connection, learner_id, record):
            raise RefusedError("That game has been changed or deleted somewhere else.")
        for deal in ended:
            finished_deals.add(connection, learner_id, deal)
    return record.version + 1


def insert_new(connection: Connection, learner_id: str, record: Record) -> bool:
    """False if there is a game with its id already."""
    new = insert_or(connection, games).values(_next_version(record) | {"learner_id": learner_id})
    return bool(connection.execute(new.on_conflict_do_nothing().returning(games.c.id)).all())


def _update(connection: Connection, learner_id: str, record: Record) -> bool:
    _refuse_going_back(connection, learner_id, record)
    latest = games.update().where(_theirs(learner_id, record.id), games.c.version == record.version)
    return bool(connection.execute(latest.values(_next_version(record))).rowcount)


def _next_version(record: Record) -> dict[str, Any]:
    values = {one.name: getattr(record, one.name) for one in fields(Record)}
    return values | {"version": record.version + 1, "changed_at": now()}


def _refuse_going_back(connection: Connection, learner_id: str, record: Record) -> None:
    query = select(games.c.actions).where(_theirs(learner_id, record.id), games.c.first_go)
    played = connection.scalar(query)
    if played is not None and (record.actions[: len(played)] != played or not record.first_go):
        raise RefusedError("A move in a first go can’t be taken back.")


def find(store: Store, learner_id: str, game_id: str) -> Record | None:
    query = select(*columns_for(Record, games)).where(_theirs(learner_id, game_id))
    return next((Record(*row) for row in store.read(query)), None)


def of_learner(store: Store, learner_id: str, most: int | None = None) -> list[Listed]:
    """The one last played comes first."""
    query = (
        select(*columns_for(Listed, games))
        .where(games.c.learner_id == learner_id)
        .order_by(games.c.changed_at.desc())
        .limit(most)
    )
    return [Listed(*row) for row in store.read(query)]


def delete(store: Store, learner_id: str, game_id: str) -> None:
    """A first go stays, or there could be another."""
    store.write(games.delete().where(_theirs(learner_id, game_id), ~games.c.first_go))


def share(store: Store, setup: dict[str, Any], seed: str) -> str:
    """The code for a link. Sharing the same deal again gives the same code."""
    digest = hashlib.sha256(json.dumps([setup, seed], sort_keys=True).encode())
    code = digest.hexdigest()[:_CODE_LENGTH]
    row = {"code": code, "setup": setup, "seed": seed}
    with store.writing() as connection:
        connection.execute(insert_or(connection, shared_deals).values(row).on_conflict_do_nothing())
    return code


def shared(store: Store, code: str) -> tuple[dict[str, Any], str] | None:
    """The setup and the seed behind a link's code."""
    query = select(shared_deals.c.setup, shared_deals.c.seed).where(shared_deals.c.code == code)
    return next(((row.setup, row.seed) for row in store.read(query)), None)


def _theirs(learner_id: str, game_id: str) -> ColumnElement[bool]:
    return (games.c.id == game_id) & (games.c.learner_id == learner_id)
