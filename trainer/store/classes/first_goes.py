"""Each pupil's first go at a deal of the week, which is the one that counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from trainer.store import organiser
from trainer.store.classes.class_deals import PREFIX, code_in
from trainer.store.database import Store
from trainer.store.games import games
from trainer.store.games.finished_deals import finished_deals
from trainer.store.organiser import DeskPass


@dataclass(frozen=True, slots=True)
class FirstGo:
    code: str
    learner_id: str
    game_id: str
    finished: bool
    # When they last moved.
    at: datetime
    # These are None until it is finished.
    score: int | None
    their_score: int | None
    accuracy: int | None

    @property
    def item(self) -> str:
        return PREFIX + self.code


def of_learner(store: Store, learner_id: str) -> dict[str, FirstGo]:
    """By item. A deal that they have not begun is left out."""
    with store.reading() as connection:
        return {go.item: go for go in _matching(connection, games.c.learner_id == learner_id)}


def begun(store: Store, key: DeskPass, items: Iterable[str]) -> set[str]:
    """Those of the items that somebody has begun, whether or not they are still in the class."""
    with organiser.reading(store, key) as connection:
        return {go.item for go in at_deals(connection, items)}


def at_deals(connection: Connection, items: Iterable[str]) -> list[FirstGo]:
    """Everybody's, at the deals among the items."""
    return _matching(connection, games.c.class_deal.in_(set(map(code_in, items)) - {""}))


def _matching(connection: Connection, which: ColumnElement[bool]) -> list[FirstGo]:
    """The earliest first."""
    game, ended = games.c, finished_deals.c
    query = (
        select(game.class_deal, game.learner_id, game.id, game.finished, game.changed_at)
        .add_columns(ended.score, ended.their_score, ended.accuracy)
        .outerjoin(
            finished_deals, (ended.learner_id == game.learner_id) & (ended.game_id == game.id)
        )
        .where(game.first_go, which)
        .order_by(game.changed_at)
    )
    return [FirstGo(*row) for row in connection.execute(query)]
