"""The score pad's games. Each is one JSON document, which only its owner can reach."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Table, select

from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import upsert
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner
from trainer.store.errors import RefusedError

PadDocument = dict[str, Any]

score_pads = Table(
    "score_pads",
    metadata,
    Column("id", Words, primary_key=True),
    owner(index=True),
    Column("game", JSON, nullable=False),
    Column("started_at", UtcTime, nullable=False),
    Column("changed_at", UtcTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class SavedPad:
    id: str
    game: PadDocument
    started_at: datetime


def of_learner(store: Store, learner_id: str, most: int | None = None) -> list[SavedPad]:
    """The one last changed comes first."""
    query = select(*columns_for(SavedPad, score_pads)).where(score_pads.c.learner_id == learner_id)
    query = query.order_by(score_pads.c.changed_at.desc()).limit(most)
    return [SavedPad(*row) for row in store.read(query)]


def find(store: Store, learner_id: str, pad_id: str) -> SavedPad | None:
    query = select(*columns_for(SavedPad, score_pads)).where(_theirs(learner_id, pad_id))
    return next((SavedPad(*row) for row in store.read(query)), None)


def change(
    store: Store, learner_id: str, pad_id: str, edit: Callable[[PadDocument | None], PadDocument]
) -> PadDocument:
    """Edits the game as it now stands, so that two devices never undo each other's work.

    `edit` is given None for a pad that is new.
    """
    this = select(score_pads).where(score_pads.c.id == pad_id).with_for_update()
    with store.writing(lock=f"pad:{pad_id}") as connection:
        found = connection.execute(this).first()
        if found and found.learner_id != learner_id:
            raise RefusedError("That game is on somebody else’s score pad.")
        game, at = edit(found.game if found else None), now()
        if_new = {"id": pad_id, "learner_id": learner_id, "started_at": at}
        upsert(connection, score_pads, {"game": game, "changed_at": at}, **if_new)
    return game


def delete(store: Store, learner_id: str, pad_id: str) -> None:
    store.write(score_pads.delete().where(_theirs(learner_id, pad_id)))


def _theirs(learner_id: str, pad_id: str) -> ColumnElement[bool]:
    return (score_pads.c.id == pad_id) & (score_pads.c.learner_id == learner_id)
