"""A restore must not revive a lost link, or stop the card that was printed in its place."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, select

from trainer.store.learners import browsers, learners
from trainer.store.learners.personal_links import issued_links, shut_out

# Who a link has let in, and what they have been told.
_GO_WITH_A_LINK = (browsers, issued_links, shut_out)


@contextmanager
def newer_links_kept(connection: Connection) -> Iterator[None]:
    """Whoever is still there after the block, but with an older link, gets their present one."""
    when = learners.c.code_replaced_at
    replaced = select(learners.c.id).where(when.is_not(None))
    links = connection.execute(replaced.add_columns(learners.c.code, when)).all()
    rows = {
        table: connection.execute(select(table).where(table.c.learner_id.in_(replaced))).all()
        for table in _GO_WITH_A_LINK
    }
    yield
    kept = set()
    for learner_id, code, at in links:
        older = learners.update().where(learners.c.id == learner_id, when.is_(None) | (when < at))
        if connection.execute(older.values(code=code, code_replaced_at=at)).rowcount:
            kept.add(learner_id)
    # A shared browser has one learner at a time.
    seats = [row.token_hash for row in rows[browsers] if row.in_use and row.learner_id in kept]
    connection.execute(
        browsers.update().where(browsers.c.token_hash.in_(seats)).values(in_use=False)
    )
    for table, before in rows.items():
        connection.execute(table.delete().where(table.c.learner_id.in_(kept)))
        if theirs := [row._asdict() for row in before if row.learner_id in kept]:
            connection.execute(table.insert(), theirs)
