"""How each of a learner's deals against the computer ended. It outlives the saved game."""

from dataclasses import asdict, dataclass, field
from datetime import datetime

from sqlalchemy import JSON, Boolean, Column, Connection, Integer, Table, select

from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import insert_or
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner

finished_deals = Table(
    "finished_deals",
    metadata,
    owner(primary_key=True),
    Column("game_id", Words, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("rulebook", Words, nullable=False),
    Column("rulebook_name", Words, nullable=False),
    Column("players", Integer, nullable=False),
    Column("level", Words, nullable=False),
    Column("score", Integer, nullable=False),
    Column("their_score", Integer, nullable=False),
    Column("game_won", Boolean),
    Column("accuracy", Integer),
    Column("choices", Integer, nullable=False),
    Column("costs", JSON, nullable=False),
    Column("at", UtcTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    game_id: str
    # From 1.
    number: int
    rulebook: str
    rulebook_name: str
    players: int
    level: str
    score: int
    # The best of the other sides'.
    their_score: int
    # None, unless this deal ended a whole game.
    game_won: bool | None = None
    # None where none of the learner's choices counted.
    accuracy: int | None = None
    choices: int = 0
    # In points, by the kind of mistake.
    costs: dict[str, int] = field(default_factory=dict)
    at: datetime = field(default_factory=now)


def add(connection: Connection, learner_id: str, deal: FinishedDeal) -> None:
    """A deal counts as it was first finished, and a game as it was first decided.

    Undo can reopen either, after the review has shown what to do.
    """
    table = finished_deals
    row = asdict(deal) | {"learner_id": learner_id, "game_won": None}
    connection.execute(insert_or(connection, table).values(row).on_conflict_do_nothing())
    game = (table.c.learner_id == learner_id) & (table.c.game_id == deal.game_id)
    decided = select(table.c.number).where(game, table.c.game_won.is_not(None))
    if deal.game_won is not None and not connection.execute(decided).first():
        last = table.update().where(game, table.c.number == deal.number)
        connection.execute(last.values(game_won=deal.game_won))


def of_learner(store: Store, learner_id: str) -> list[FinishedDeal]:
    """Oldest first."""
    query = (
        select(*columns_for(FinishedDeal, finished_deals))
        .where(finished_deals.c.learner_id == learner_id)
        .order_by(finished_deals.c.at, finished_deals.c.number)
    )
    return [FinishedDeal(*row) for row in store.read(query)]
