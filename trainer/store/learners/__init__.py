"""Learners, and the browsers that remember them. One browser may be shared by several."""

import re
import secrets
import unicodedata
import uuid
from dataclasses import asdict, dataclass

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Integer, Table, bindparam, select

from trainer.store import codes, rate_limit
from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import insert_or
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner
from trainer.store.errors import RefusedError

LONGEST_NAME = 40

learners = Table(
    "learners",
    metadata,
    Column("id", Words, primary_key=True),
    Column("name", Words, nullable=False),
    Column("code", Words, nullable=False, unique=True, info={"secret": True}),
    Column("rulebook", Words, nullable=False),
    Column("players", Integer),
    Column("created_at", UtcTime, nullable=False),
    Column("code_replaced_at", UtcTime),
)
browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", Words, primary_key=True, info={"secret": True}),
    owner(primary_key=True, index=True),
    Column("in_use", Boolean, nullable=False),
    # When it was last told that a teacher had issued a link.
    Column("told_at", UtcTime),
)


@dataclass(frozen=True, slots=True)
class Learner:
    id: str
    # Empty until they give one.
    name: str
    code: str
    # Empty until they choose one. Without `players`, the rulebook's usual number.
    rulebook: str = ""
    players: int | None = None


class UnknownCodeError(RefusedError):
    """Trying it again is no use, as it would be after a wait."""


# Every run of a page asks this, and making a query takes longer than running it.
_IN_USE = (
    select(*columns_for(Learner, learners))
    .join(browsers)
    .where(browsers.c.token_hash == bindparam("digest"), browsers.c.in_use)
)


def new_token() -> str:
    """For a browser to keep. The database has only its hash."""
    return secrets.token_hex(24)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{48}", text) is not None


def at_browser(store: Store, token: str) -> Learner | None:
    """Whoever is using this browser."""
    with store.reading() as connection:
        return in_use(connection, token)


def known_to_browser(store: Store, token: str) -> list[Learner]:
    known = select(browsers.c.learner_id).where(browsers.c.token_hash == codes.digest(token))
    with store.reading() as connection:
        return _find(connection, learners.c.id.in_(known))


def exists(store: Store, learner_id: str) -> bool:
    return bool(store.read(select(learners.c.id).where(learners.c.id == learner_id)))


def find_or_start(
    store: Store, token: str, rulebook: str = "", players: int | None = None
) -> Learner:
    """Whoever is using this browser, or else a new learner with no name and these rules."""
    with store.writing(lock=codes.digest(token)) as connection:
        learner = in_use(connection, token)
        if learner is None:
            learner = Learner(uuid.uuid4().hex, "", codes.new_code(), rulebook, players)
            connection.execute(learners.insert().values(**asdict(learner), created_at=now()))
            _seat(connection, token, learner)
        return learner


def continue_with_code(store: Store, token: str, typed: str) -> Learner:
    """Puts the code's learner at this browser, or raises `RefusedError`."""
    code = codes.read_code(typed)
    if code is None:
        raise UnknownCodeError(
            f"A code has {codes.LENGTH} letters. Please check it, and try again."
        )

    def check(connection: Connection) -> Learner | None:
        return next(iter(_find(connection, learners.c.code == code)), None)

    if learner := rate_limit.guess(store, "code", codes.digest(token), check):
        with store.writing(lock=codes.digest(token)) as connection:
            # It may have been replaced since it was checked.
            if hold_record(connection, learner.id) == code:
                _seat(connection, token, learner)
                return learner
    raise UnknownCodeError("Nobody has that code. Please check each letter, and try again.")


def hold_record(connection: Connection, learner_id: str) -> str | None:
    """Their code. Nobody else can change it, or add to their record, until the transaction ends."""
    query = select(learners.c.code).where(learners.c.id == learner_id).with_for_update()
    code: str | None = connection.scalar(query)
    return code


def switch(store: Store, token: str, learner_id: str | None) -> None:
    """To another learner whom this browser knows. Any other id, or None, is somebody new."""
    with store.writing(lock=codes.digest(token)) as connection:
        _put_in_use(connection, token, learner_id or "")


def leave_browser(store: Store, token: str, learner_id: str) -> None:
    """The browser forgets this learner, whose record stays, to be reached by its code."""
    here = (browsers.c.token_hash == codes.digest(token), browsers.c.learner_id == learner_id)
    store.write(browsers.delete().where(*here))


def rename(store: Store, learner_id: str, typed: str) -> None:
    spaced = "".join(" " if unicodedata.category(c) == "Cc" else c for c in typed)
    name = unicodedata.normalize("NFC", " ".join(spaced.split()))
    if len(name) > LONGEST_NAME:
        raise RefusedError(f"Please keep your name to {LONGEST_NAME} letters or fewer.")
    _change(store, learner_id, name=name)


def choose_rules(store: Store, learner_id: str, rulebook: str, players: int | None) -> None:
    _change(store, learner_id, rulebook=rulebook, players=players)


def delete(store: Store, learner_id: str) -> None:
    """The learner, and their rows in every table that has an `owner` column."""
    store.write(learners.delete().where(learners.c.id == learner_id))
    store.scrub()


def _change(store: Store, learner_id: str, **values: object) -> None:
    store.write(learners.update().where(learners.c.id == learner_id).values(values))


def in_use(connection: Connection, token: str) -> Learner | None:
    row = connection.execute(_IN_USE, {"digest": codes.digest(token)}).first()
    return Learner(*row) if row else None


def _find(connection: Connection, which: ColumnElement[bool]) -> list[Learner]:
    query = select(*columns_for(Learner, learners)).where(which).order_by(learners.c.created_at)
    return [Learner(*row) for row in connection.execute(query)]


def _seat(connection: Connection, token: str, learner: Learner) -> None:
    row = {"token_hash": codes.digest(token), "learner_id": learner.id, "in_use": True}
    connection.execute(insert_or(connection, browsers).values(row).on_conflict_do_nothing())
    _put_in_use(connection, token, learner.id)


def _put_in_use(connection: Connection, token: str, learner_id: str) -> None:
    here = browsers.update().where(browsers.c.token_hash == codes.digest(token))
    connection.execute(here.values(in_use=browsers.c.learner_id == learner_id))
