"""Practice that was done without a name, often by a learner whom the browser had forgotten."""

from sqlalchemy import ColumnElement, Connection, Table, exists, literal, select

from trainer.store import codes
from trainer.store.database import Store
from trainer.store.database.dialects import insert_or
from trainer.store.database.schema import whole_schema
from trainer.store.errors import RefusedError
from trainer.store.games import games
from trainer.store.games.finished_deals import finished_deals
from trainer.store.games.pads import score_pads
from trainer.store.learners import browsers, hold_record, in_use, learners
from trainer.store.learners.attempts import attempts

_HANDED_OVER = (games, finished_deals, score_pads)


def can_be_claimed(store: Store, token: str, newcomer_id: str) -> bool:
    with store.reading() as connection:
        return _is_newcomer(connection, token, newcomer_id)


def claim(store: Store, token: str, newcomer_id: str) -> None:
    """Moves the newcomer's practice into the record of whoever is using this browser."""
    with store.writing(lock=codes.digest(token)) as connection:
        hold_record(connection, newcomer_id)
        learner = in_use(connection, token)
        if not (learner and _is_newcomer(connection, token, newcomer_id)):
            raise RefusedError("That practice can’t be added. It may have been added already.")
        _log_again(connection, newcomer_id, learner.id)
        for table in _HANDED_OVER:
            theirs = table.update().where(table.c.learner_id == newcomer_id)
            connection.execute(theirs.values(learner_id=learner.id))
        connection.execute(learners.delete().where(learners.c.id == newcomer_id))


def _is_newcomer(connection: Connection, token: str, learner_id: str) -> bool:
    """Whoever has a name, another device, a class or anything else but practice is somebody."""

    def has_rows(table: Table, *such_that: ColumnElement[bool]) -> bool:
        theirs = exists().where(table.c.learner_id == learner_id, *such_that)
        return bool(connection.scalar(select(theirs)))

    seats = select(browsers.c.token_hash, browsers.c.in_use).filter_by(learner_id=learner_id)
    owned = {table for table in whole_schema().tables.values() if "learner_id" in table.c}
    return (
        connection.scalar(select(learners.c.name).filter_by(id=learner_id)) == ""
        and list(map(tuple, connection.execute(seats))) == [(codes.digest(token), False)]
        and not any(map(has_rows, owned - {browsers, attempts, *_HANDED_OVER}))
        and not has_rows(games, games.c.first_go)
    )


def _log_again(connection: Connection, newcomer_id: str, learner_id: str) -> None:
    """As new entries, since the ladder would not notice a change to those that it has read."""
    kept = [column for column in attempts.c if column.name not in ("number", "learner_id")]
    theirs = select(literal(learner_id), *kept).where(attempts.c.learner_id == newcomer_id)
    copy = insert_or(connection, attempts).from_select(
        [attempts.c.learner_id, *kept], theirs.order_by(attempts.c.number)
    )
    connection.execute(copy.on_conflict_do_nothing())
