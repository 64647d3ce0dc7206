"""The score pad's games. Each is one JSON document, which only its owner can reach."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Table, select

from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.schema import Moment, Words, metadata, now, owner

Game = dict[str, Any]

score_pads = Table(
    "score_pads",
    metadata,
    Column("id", Words, primary_key=True),
    owner(index=True),
    Column("game", JSON, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
)


@dataclass(frozen=True, slots=True)
class SavedPad:
    id: str
    game: Game
    started_at: datetime


def start(store: Store, learner_id: str, game: Game) -> str:
    """Returns the new pad's id."""
    pad_id, at = uuid.uuid4().hex, now()
    row = {"id": pad_id, "learner_id": learner_id, "game": game, "started_at": at, "changed_at": at}
    with store.writing() as connection:
        connection.execute(score_pads.insert().values(row))
    return pad_id


def of_learner(store: Store, learner_id: str, most: int | None = None) -> list[SavedPad]:
    """The one last changed comes first."""
    query = (
        select(score_pads.c.id, score_pads.c.game, score_pads.c.started_at)
        .where(score_pads.c.learner_id == learner_id)
        .order_by(score_pads.c.changed_at.desc())
        .limit(most)
    )
    with store.reading() as connection:
        return [SavedPad(*row) for row in connection.execute(query)]


def change(store: Store, learner_id: str, pad_id: str, edit: Callable[[Game], Game]) -> None:
    """Edits the game as it now stands, so that two devices never undo each other's work."""
    this = _this(learner_id, pad_id)
    with store.writing(lock=f"pad:{pad_id}") as connection:
        game = connection.execute(select(score_pads.c.game).where(this)).scalar()
        if game is None:
            raise RefusedError("That game is no longer on your score pad.")
        edited = score_pads.update().where(this).values(game=edit(game), changed_at=now())
        connection.execute(edited)


def delete(store: Store, learner_id: str, pad_id: str) -> None:
    with store.writing() as connection:
        connection.execute(score_pads.delete().where(_this(learner_id, pad_id)))


def _this(learner_id: str, pad_id: str) -> ColumnElement[bool]:
    return (score_pads.c.id == pad_id) & (score_pads.c.learner_id == learner_id)
