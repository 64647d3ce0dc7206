"""Replacing a learner's code, which is also their personal link, and telling their devices."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Column, Connection, Table, exists, or_, select

from trainer.store import classes, codes, organiser
from trainer.store.classes import pupils
from trainer.store.database import Store
from trainer.store.database.dialects import upsert
from trainer.store.database.schema import UtcTime, Words, metadata, now, owner
from trainer.store.errors import RefusedError
from trainer.store.learners import Learner, browsers, hold_record, in_use, learners
from trainer.store.organiser import DeskPass

# A learner has a row for as long as their link is one that a teacher has seen.
issued_links = Table(
    "issued_links",
    metadata,
    owner(primary_key=True),
    Column("at", UtcTime, nullable=False),
)
# Browsers that a replacement has shut out, until they have been told so.
shut_out = Table(
    "shut_out_browsers",
    metadata,
    Column("token_hash", Words, primary_key=True, info={"secret": True}),
    owner(primary_key=True, index=True),
    Column("at", UtcTime, nullable=False),
    Column("issued_at", UtcTime),
)


@dataclass(frozen=True, slots=True)
class LinkIssued:
    """A teacher made a new link for whoever is using the browser."""

    learner_id: str
    at: datetime


@dataclass(frozen=True, slots=True)
class LinkReplaced:
    """A learner's link was replaced on another device, so this browser has forgotten them."""

    learner_id: str
    name: str
    at: datetime
    # When a teacher had made the link that was replaced, if one had.
    issued_at: datetime | None


def replace_own(store: Store, token: str, old_code: str) -> Learner:
    """A new code for whoever is using this browser. All their other browsers forget them, since
    any of them may have been let in by the old one.
    """
    with store.writing() as connection:
        learner = in_use(connection, token)
        if learner is None or hold_record(connection, learner.id) != old_code:
            raise RefusedError("That link has been replaced already.")
        _shut_out_others(connection, token, learner.id)
        return replace(learner, code=_renew(connection, learner.id))


def issue(store: Store, key: DeskPass, class_id: str, learner_id: str) -> Learner:
    """A new code for a pupil who has agreed to that. Only here does a teacher see a code.

    Their browsers go on knowing them, so that they can be told, and can replace it again.
    """
    with organiser.writing(store, key) as connection:
        hold_record(connection, learner_id)
        enrolled = pupils.enrolled(connection, class_id, learner_id)
        if not (enrolled and classes.live(connection, class_id)):
            raise RefusedError("That pupil is no longer in this class.")
        if not enrolled[0].consent.new_link:
            raise RefusedError("That pupil has not agreed to your making them a new link.")
        code = _renew(connection, learner_id)
        connection.execute(issued_links.insert().values(learner_id=learner_id, at=now()))
        return Learner(learner_id, enrolled[0].name, code)


def issued_at(store: Store, learner_id: str) -> datetime | None:
    """When a teacher made their present link. None if it is their own."""
    with store.reading() as connection:
        return _issued_at(connection, learner_id)


def news(store: Store, token: str) -> LinkIssued | LinkReplaced | None:
    """The next thing that this browser has not been told."""
    here = codes.digest(token)
    back_again = exists().where(
        browsers.c.token_hash == here, browsers.c.learner_id == shut_out.c.learner_id
    )
    replaced = (
        select(learners.c.id, learners.c.name, shut_out.c.at, shut_out.c.issued_at)
        .join_from(shut_out, learners)
        .where(shut_out.c.token_hash == here, ~back_again)
    )
    untold = or_(browsers.c.told_at.is_(None), browsers.c.told_at < issued_links.c.at)
    issued = (
        select(issued_links.c.learner_id, issued_links.c.at)
        .join(browsers, browsers.c.learner_id == issued_links.c.learner_id)
        .where(browsers.c.token_hash == here, browsers.c.in_use, untold)
    )
    with store.reading() as connection:
        if gone := connection.execute(replaced).first():
            return LinkReplaced(*gone)
        made = connection.execute(issued).first()
    return LinkIssued(*made) if made else None


def mark_told(store: Store, token: str, told: LinkIssued | LinkReplaced) -> None:
    """For this browser alone, so that a teacher who opens the link can't keep it from the pupil."""
    here = {"token_hash": codes.digest(token), "learner_id": told.learner_id}
    if isinstance(told, LinkIssued):
        store.write(browsers.update().filter_by(**here).values(told_at=told.at))
    else:
        store.write(shut_out.delete().filter_by(**here))


def _renew(connection: Connection, learner_id: str) -> str:
    code = codes.new_code()
    theirs = learners.update().where(learners.c.id == learner_id)
    connection.execute(theirs.values(code=code, code_replaced_at=now()))
    connection.execute(issued_links.delete().where(issued_links.c.learner_id == learner_id))
    return code


def _shut_out_others(connection: Connection, token: str, learner_id: str) -> None:
    others = (browsers.c.learner_id == learner_id, browsers.c.token_hash != codes.digest(token))
    notice = {"at": now(), "issued_at": _issued_at(connection, learner_id)}
    for token_hash in connection.scalars(select(browsers.c.token_hash).where(*others)).all():
        upsert(connection, shut_out, notice, token_hash=token_hash, learner_id=learner_id)
    connection.execute(browsers.delete().where(*others))


def _issued_at(connection: Connection, learner_id: str) -> datetime | None:
    query = select(issued_links.c.at).where(issued_links.c.learner_id == learner_id)
    at: datetime | None = connection.scalar(query)
    return at
