"""The log of everything that a learner has tried. It is only ever added to."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Index,
    Integer,
    Table,
    UniqueConstraint,
    bindparam,
    select,
)

from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import insert_or
from trainer.store.database.schema import Serial, UtcTime, Words, metadata, now, owner

WRONG = ("illegal", "short")
# Logged so that a sitting can be taken up again, and reads as started. It is no try.
HINT = "hint"
OUTCOMES = (*WRONG, "progress", "solved", "shown", HINT)

attempts = Table(
    "attempts",
    metadata,
    Column("number", Serial, primary_key=True),
    owner(),
    Column("id", Words, nullable=False),
    Column("item", Words, nullable=False),
    Column("outcome", Words, nullable=False),
    Column("rulebook", Words, nullable=False),
    Column("players", Integer, nullable=False),
    Column("theme", Words, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("faults", JSON, nullable=False),
    Column("answer", JSON, nullable=False),
    Column("sitting", Words, nullable=False),
    Column("review", Boolean, nullable=False),
    Column("at", UtcTime, nullable=False),
    UniqueConstraint("learner_id", "id"),
    Index(None, "item", "learner_id"),
)


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    # Such as "puzzle:<id>", "lesson:<id>", "lesson:<id>#<step>" or "drill:<theme>:<seed>".
    item: str
    # "illegal"; "short" of the goal, or a wrong answer; "progress", one more found; "solved";
    # "shown" the solution; or a "hint" taken.
    outcome: str
    rulebook: str
    players: int
    theme: str = ""
    hints: int = 0
    faults: tuple[str, ...] = ()
    # Plain JSON, such as {"play": {...}}, or a button's {"said": label, "button": id}.
    answer: Mapping[str, Any] = field(default_factory=dict)
    # The id of the sitting at the item that it belongs to.
    sitting: str = ""
    review: bool = False
    at: datetime = field(default_factory=now)

    def __post_init__(self) -> None:
        if self.outcome not in OUTCOMES:
            raise ValueError(f"An outcome is one of {OUTCOMES}, not {self.outcome!r}")

    @property
    def went_wrong(self) -> bool:
        """Giving up counts as much as a wrong answer."""
        return self.outcome in (*WRONG, "shown")

    @property
    def written(self) -> str:
        """The answer as JSON."""
        return json.dumps(dict(self.answer))


_COLUMNS = columns_for(Attempt, attempts)
# Made once, since making a query takes longer than running it.
_OF_LEARNER = (
    select(*_COLUMNS)
    .where(attempts.c.learner_id == bindparam("learner"))
    .order_by(attempts.c.at, attempts.c.number)
)
_AT_ITEM = _OF_LEARNER.where(attempts.c.item == bindparam("item"))


def add(store: Store, learner_id: str, *made: Attempt) -> None:
    """An attempt whose id this learner has used before is passed over, so a retry is safe."""
    rows = [
        {column.name: getattr(attempt, column.name) for column in _COLUMNS}
        | {"learner_id": learner_id, "answer": dict(attempt.answer)}
        for attempt in made
    ]
    if rows:
        with store.writing(routine=True) as connection:
            connection.execute(insert_or(connection, attempts).on_conflict_do_nothing(), rows)


def has(store: Store, learner_id: str, attempt_id: str) -> bool:
    which = (attempts.c.learner_id == learner_id, attempts.c.id == attempt_id)
    return bool(store.read(select(attempts.c.number).where(*which)))


def of_learner(store: Store, learner_id: str, item: str | None = None) -> list[Attempt]:
    """Oldest first: all of them, or those at one item."""
    query = _OF_LEARNER if item is None else _AT_ITEM
    with store.reading() as connection:
        rows = connection.execute(query, {"learner": learner_id, "item": item}).mappings().all()
    return [Attempt(**{**row, "faults": tuple(row["faults"])}) for row in rows]
