"""Sets of homework: a title and an ordered list of lessons and puzzles, for one rulebook."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import timedelta

from sqlalchemy import JSON, Boolean, Column, ColumnElement, Connection, Integer, Table, select

from trainer.store import codes, organiser
from trainer.store.database import Store, columns_for
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass
from trainer.store.schema import UtcTime, Words, metadata, now

LONGEST_TITLE = 120
LONGEST_NOTE = 1000
MOST_ITEMS = 100
GONE = "That set has been deleted."

# About 68 bits, in letters that can be read off a screen and typed.
_ID_LENGTH = 16
_SAME_REQUEST = timedelta(minutes=1)
_ITEM = re.compile(r"(lesson|puzzle):[^\s#]{1,200}")

sets = Table(
    "sets",
    metadata,
    # Whoever has it can open the set.
    Column("id", Words, primary_key=True),
    Column("title", Words, nullable=False),
    Column("note", Words, nullable=False),
    Column("rulebook", Words, nullable=False),
    Column("players", Integer),
    Column("items", JSON, nullable=False),
    Column("deleted", Boolean, nullable=False),
    Column("created_at", UtcTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class HomeworkSet:
    id: str
    title: str
    rulebook: str
    # Without it, the rulebook's usual number.
    players: int | None = None
    # Each is "lesson:<id>" or "puzzle:<id>".
    items: tuple[str, ...] = ()
    # A word from the organiser to the class.
    note: str = ""
    deleted: bool = False

    def adding(self, *items: str) -> "HomeworkSet":
        return replace(self, items=tuple(dict.fromkeys(self.items + items)))

    def without(self, item: str) -> "HomeworkSet":
        return replace(self, items=tuple(other for other in self.items if other != item))

    def moving(self, item: str, by: int) -> "HomeworkSet":
        if item not in self.items:
            return self
        others, place = self.without(item).items, max(self.items.index(item) + by, 0)
        return replace(self, items=(*others[:place], item, *others[place:]))


@dataclass(frozen=True, slots=True)
class HomeworkChange:
    before: HomeworkSet
    after: HomeworkSet


def create(
    store: Store,
    key: DeskPass,
    title: str,
    rulebook: str,
    players: int | None = None,
    *items: str,
    once: bool = False,
) -> HomeworkSet:
    """With `once`, a set made within the minute, and still just like this one, is given again."""
    homework_id = codes.new_code(_ID_LENGTH).replace("-", "").lower()
    with organiser.writing(store, key, lock="new set") as connection:
        made = _tidied(HomeworkSet(homework_id, title, rulebook, players, items))
        lately = sets.c.created_at > now() - _SAME_REQUEST
        for recent in matching(connection, lately) if once else ():
            if recent == replace(made, id=recent.id):
                return recent
        connection.execute(sets.insert().values(**asdict(made), created_at=now()))
    return made


def change(
    store: Store, key: DeskPass, homework_id: str, edit: Callable[[HomeworkSet], HomeworkSet]
) -> HomeworkChange:
    """Edits the set as it now stands, so that two organisers never undo each other's work."""
    with organiser.writing(store, key, lock=f"set:{homework_id}") as connection:
        before = next(iter(matching(connection, sets.c.id == homework_id)), None)
        if before is None:
            raise RefusedError(GONE)
        after = _tidied(replace(edit(before), id=homework_id))
        if before.deleted and after.deleted:
            raise RefusedError(GONE)
        connection.execute(sets.update().where(sets.c.id == homework_id).values(asdict(after)))
    return HomeworkChange(before, after)


def undo(store: Store, key: DeskPass, made: HomeworkChange) -> None:
    def put_back(found: HomeworkSet) -> HomeworkSet:
        if found != made.after:
            raise RefusedError("Somebody has changed the set since, so that can’t be undone.")
        return made.before

    change(store, key, made.after.id, put_back)


def delete(store: Store, key: DeskPass, homework_id: str) -> None:
    """Its link stops working and its results are closed, until it is restored."""
    change(store, key, homework_id, lambda found: replace(found, deleted=True))


def restore(store: Store, key: DeskPass, homework_id: str) -> None:
    change(store, key, homework_id, lambda found: replace(found, deleted=False))


def every(store: Store, key: DeskPass, *, deleted: bool = False) -> list[HomeworkSet]:
    """The newest first."""
    with organiser.reading(store, key) as connection:
        return matching(connection, sets.c.deleted == deleted)


def find(store: Store, homework_id: str) -> HomeworkSet | None:
    """For anybody who has the link. None if there is no such set, or it is deleted."""
    with store.reading() as connection:
        return live(connection, homework_id)


def live(connection: Connection, homework_id: str) -> HomeworkSet | None:
    # A link in a message often picks up a full stop or a bracket.
    meant = "".join(filter(str.isalpha, homework_id[: 4 * _ID_LENGTH])).lower()
    return next(iter(matching(connection, sets.c.id == meant, ~sets.c.deleted)), None)


def matching(connection: Connection, *which: ColumnElement[bool]) -> list[HomeworkSet]:
    query = select(*columns_for(HomeworkSet, sets)).where(*which).order_by(sets.c.created_at.desc())
    rows = connection.execute(query).mappings()
    return [HomeworkSet(**{**row, "items": tuple(row["items"])}) for row in rows]


def _tidied(typed: HomeworkSet) -> HomeworkSet:
    tidy = replace(typed.adding(), title=" ".join(typed.title.split()), note=typed.note.strip())
    if not tidy.title:
        raise RefusedError("Please give the set a name.")
    if len(tidy.title) > LONGEST_TITLE:
        raise RefusedError(f"Please keep the name to {LONGEST_TITLE} letters or fewer.")
    if len(tidy.note) > LONGEST_NOTE:
        raise RefusedError(f"Please keep the note to {LONGEST_NOTE:,} letters or fewer.")
    if len(tidy.items) > MOST_ITEMS:
        raise RefusedError(f"A set holds up to {MOST_ITEMS} lessons and puzzles.")
    if not all(map(_ITEM.fullmatch, tidy.items)):
        raise RefusedError("Only lessons and puzzles can go in a set.")
    return tidy
