"""The club's own puzzles, lessons and rulebooks, kept as YAML text with every earlier version.

Learners see the version that was last published, while a newer one is still a draft. Whoever
publishes a text checks it first: here it is only text.
"""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    FromClause,
    Integer,
    Table,
    select,
)

from trainer.files import limits
from trainer.formats.documents import DocumentKind
from trainer.store import organiser
from trainer.store.database import Store, columns_for
from trainer.store.database.dialects import upsert
from trainer.store.database.schema import UtcTime, Words, metadata, now
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass

documents = Table(
    "club_documents",
    metadata,
    Column("kind", Words, primary_key=True),
    Column("id", Words, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("published", Integer),
    Column("deleted", Boolean, nullable=False),
    Column("changed_at", UtcTime, nullable=False),
)
versions = Table(
    "club_versions",
    metadata,
    Column("kind", Words, primary_key=True),
    Column("id", Words, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("text", Words, nullable=False),
    Column("saved_at", UtcTime, nullable=False),
)
settings = Table(
    "club_settings",
    metadata,
    Column("name", Words, primary_key=True),
    Column("value", Words, nullable=False),
)


@dataclass(frozen=True, slots=True)
class ClubDocument:
    """A document at its latest version. Versions count from 1."""

    kind: DocumentKind
    id: str
    text: str
    version: int
    # The version that learners see, unless it is deleted: the latest, if that has gone back to
    # the same text. None for a draft.
    published: int | None
    deleted: bool
    changed_at: datetime


@dataclass(frozen=True, slots=True)
class Version:
    version: int
    text: str
    saved_at: datetime


@dataclass(frozen=True, slots=True)
class DocumentChange:
    kind: DocumentKind
    id: str
    text: str
    # The version that its author started from: 0 for a new document.
    based_on: int = 0
    publish: bool = False


@dataclass(frozen=True, slots=True)
class Published:
    """All that learners may see. `texts` is by kind, and then by id."""

    edition: str = ""
    default_rulebook: str = ""
    texts: Mapping[DocumentKind, Mapping[str, str]] = field(
        default_factory=lambda: {k: {} for k in DocumentKind}
    )
    # Their ids stay the club's, since they can be brought back.
    deleted_rulebooks: frozenset[str] = frozenset()


class ConflictError(RefusedError):
    """Somebody else saved first. To save over theirs, try again based on `theirs.version`."""

    def __init__(self, theirs: ClubDocument) -> None:
        super().__init__(f"Somebody else has saved this {theirs.kind} in the meantime.")
        self.theirs = theirs


def save(store: Store, key: DeskPass, change: DocumentChange) -> ClubDocument:
    """Raises `ConflictError`. The same text again is no conflict, and makes no new version."""
    return save_all(store, key, [change])[0]


def save_all(store: Store, key: DeskPass, changes: Iterable[DocumentChange]) -> list[ClubDocument]:
    """All or nothing. A deleted document's id is free again, and its versions are kept."""
    changes = list(changes)
    with _changing(store, key, seen=any(change.publish for change in changes)) as connection:
        return [_save(connection, change) for change in changes]


def unpublish(store: Store, key: DeskPass, kind: DocumentKind, id: str) -> None:
    """Makes it a draft again."""
    _mark(store, key, kind, id, published=None)


def delete(store: Store, key: DeskPass, kind: DocumentKind, id: str) -> None:
    _mark(store, key, kind, id, deleted=True)


def undelete(store: Store, key: DeskPass, kind: DocumentKind, id: str) -> None:
    """Back as it was, published or not."""
    _mark(store, key, kind, id, deleted=False)


def choose_default(store: Store, key: DeskPass, rulebook_id: str) -> None:
    """The rules of every learner who has not chosen their own. Empty for none."""
    with _changing(store, key) as connection:
        upsert(connection, settings, {"value": rulebook_id}, name="default_rulebook")


def entry(store: Store, key: DeskPass, kind: DocumentKind, id: str) -> ClubDocument | None:
    """Also one that is deleted."""
    with organiser.reading(store, key) as connection:
        return next(_entries(connection, _is(documents, kind, id)), None)


def entries(
    store: Store, key: DeskPass, kind: DocumentKind, *, deleted: bool = False
) -> list[ClubDocument]:
    """The one last changed comes first."""
    with organiser.reading(store, key) as connection:
        which = (documents.c.kind == kind) & (documents.c.deleted == deleted)
        return list(_entries(connection, which))


def history(store: Store, key: DeskPass, kind: DocumentKind, id: str) -> list[Version]:
    """The latest comes first."""
    query = select(*columns_for(Version, versions)).where(_is(versions, kind, id))
    query = query.order_by(versions.c.version.desc())
    with organiser.reading(store, key) as connection:
        return [Version(*row) for row in connection.execute(query)]


def published(store: Store, known: Published | None = None) -> Published:
    """Needs no pass. If nothing has changed, `known` itself comes back after one small query."""
    with store.reading() as connection:
        chosen = {row.name: row.value for row in connection.execute(select(settings))}
        edition = chosen.get("edition", "")
        if known and known.edition == edition:
            return known
        query = (
            select(documents.c.kind, documents.c.id, versions.c.text)
            .join_from(documents, versions, _at_version(documents.c.published))
            .where(~documents.c.deleted)
            .order_by(documents.c.id)
        )
        texts: dict[DocumentKind, dict[str, str]] = {kind: {} for kind in DocumentKind}
        for kind, id, text in connection.execute(query):
            texts[kind][id] = text
        gone = documents.c.deleted & (documents.c.kind == DocumentKind.RULEBOOK)
        deleted = frozenset(connection.scalars(select(documents.c.id).where(gone)))
        return Published(edition, chosen.get("default_rulebook", ""), texts, deleted)


@contextmanager
def _changing(store: Store, key: DeskPass, *, seen: bool = True) -> Iterator[Connection]:
    """`seen` is whether learners may see the change."""
    with organiser.writing(store, key, lock="club") as connection:
        yield connection
        if seen:
            # A count could come round to the same figure again after a backup is put back.
            upsert(connection, settings, {"value": secrets.token_hex(8)}, name="edition")


def _save(connection: Connection, change: DocumentChange) -> ClubDocument:
    kind, id = change.kind, change.id
    if not 0 < len(id) <= limits.SLUG:
        raise RefusedError(f"A {kind} needs an id of at most {limits.SLUG} characters.")
    if len(change.text) > limits.DOCUMENT_CHARACTERS:
        raise RefusedError(f"A {kind} may have at most {limits.DOCUMENT_CHARACTERS:,} characters.")
    this = _is(documents, kind, id)
    old = next(_entries(connection, this), None)
    version, at = old.version if old else 0, now()
    if not old or old.text != change.text:
        if old and change.based_on not in (version, 0 if old.deleted else version):
            raise ConflictError(old)
        version += 1
        row = {"kind": kind, "id": id, "version": version, "text": change.text, "saved_at": at}
        connection.execute(versions.insert(), row)
    seen = version if change.publish else old.published if old and not old.deleted else None
    head = {"version": version, "published": seen, "deleted": False, "changed_at": at}
    if old:
        connection.execute(documents.update().where(this), head)
    else:
        connection.execute(documents.insert(), {"kind": kind, "id": id, **head})
    if seen in (None, version):
        return ClubDocument(kind, id, change.text, version, seen, False, at)
    return next(_entries(connection, this))


def _mark(store: Store, key: DeskPass, kind: DocumentKind, id: str, **values: object) -> None:
    with _changing(store, key) as connection:
        update = documents.update().where(_is(documents, kind, id))
        if not connection.execute(update.values(changed_at=now(), **values)).rowcount:
            raise RefusedError(f"The club has no such {kind}.")


def _is(table: Table, kind: DocumentKind, id: str) -> ColumnElement[bool]:
    return (table.c.kind == kind) & (table.c.id == id)


def _at_version(version: ColumnElement[int], table: FromClause = versions) -> ColumnElement[bool]:
    same = (table.c.kind == documents.c.kind) & (table.c.id == documents.c.id)
    return same & (table.c.version == version)


_SEEN = versions.alias("seen")
_LATEST = (
    select(documents, versions.c.text, versions.c.text == _SEEN.c.text)
    .join_from(documents, versions, _at_version(documents.c.version))
    .outerjoin(_SEEN, _at_version(documents.c.published, _SEEN))
    .order_by(documents.c.changed_at.desc(), documents.c.id)
)


def _entries(connection: Connection, which: ColumnElement[bool]) -> Iterator[ClubDocument]:
    rows = connection.execute(_LATEST.where(which)).all()
    for kind, id, version, seen, deleted, at, text, as_seen in rows:
        yield ClubDocument(
            DocumentKind(kind), id, text, version, version if as_seen else seen, deleted, at
        )
