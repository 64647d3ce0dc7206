"""A week's homework: a title, dates, and an ordered list of lessons, puzzles and deals."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Date,
    Executable,
    ForeignKey,
    Integer,
    Table,
    select,
)

from trainer.store import codes
from trainer.store.database import columns_for
from trainer.store.database.schema import UtcTime, Words, metadata
from trainer.store.errors import RefusedError

LONGEST_TITLE = 120
LONGEST_NOTE = 1000
MOST_ITEMS = 100
FIRST_DAY, LAST_DAY = date(2020, 1, 1), date(2099, 12, 31)
GONE = "That homework has been deleted."

# About 68 bits, in letters that can be read off a screen and typed.
_ID_LENGTH = 16
_ITEM = re.compile(r"(lesson|puzzle|deal):[^\s#]{1,200}")

week_table = Table(
    "sets",
    metadata,
    # Whoever has it can open the week.
    Column("id", Words, primary_key=True),
    Column("title", Words, nullable=False),
    Column("note", Words, nullable=False),
    # These two are always its class's.
    Column("rulebook", Words, nullable=False),
    Column("players", Integer),
    Column("items", JSON, nullable=False),
    # It has been removed from its class, or its class has been deleted.
    Column("deleted", Boolean, nullable=False),
    Column("created_at", UtcTime, nullable=False),
    Column("class_id", Words, ForeignKey("classes.id"), nullable=False, index=True),
    # None once it has been removed.
    Column("place", Integer),
    Column("opens", Date),
    Column("due", Date),
)


@dataclass(frozen=True, slots=True)
class Week:
    id: str
    title: str
    rulebook: str
    # Without it, the rulebook's usual number.
    players: int | None = None
    # Each is "lesson:<id>", "puzzle:<id>" or "deal:<code>".
    items: tuple[str, ...] = ()
    # A word from the teacher to the class.
    note: str = ""
    deleted: bool = False
    class_id: str = ""
    # Days in its class's time zone. Without the first, it is open already.
    opens: date | None = None
    due: date | None = None

    def adding(self, *items: str) -> "Week":
        return replace(self, items=tuple(dict.fromkeys(self.items + items)))

    def without(self, item: str) -> "Week":
        return replace(self, items=tuple(other for other in self.items if other != item))

    def moving(self, item: str, by: int) -> "Week":
        if item not in self.items:
            return self
        others, place = self.without(item).items, max(self.items.index(item) + by, 0)
        return replace(self, items=(*others[:place], item, *others[place:]))

    def later(self, by: timedelta) -> "Week":
        return replace(self, opens=self.opens and self.opens + by, due=self.due and self.due + by)


_WEEKS = select(*columns_for(Week, week_table))


def new(
    title: str, *items: str, note: str = "", opens: date | None = None, due: date | None = None
) -> Week:
    """It takes its rules from the class that it is saved in."""
    return Week(new_id(), title, "", items=items, note=note, opens=opens, due=due)


def new_id() -> str:
    return codes.new_code(_ID_LENGTH).replace("-", "").lower()


def id_in(link: str) -> str:
    """A link in a message often picks up a full stop or a bracket."""
    return "".join(filter(str.isalpha, link[: 4 * _ID_LENGTH])).lower()


def live(connection: Connection, week_id: str) -> Week | None:
    return next(
        iter(matching(connection, week_table.c.id == id_in(week_id), ~week_table.c.deleted)), None
    )


def matching(connection: Connection, *which: ColumnElement[bool]) -> list[Week]:
    """The newest first."""
    newest_first = _WEEKS.order_by(week_table.c.created_at.desc(), week_table.c.place)
    return _read(connection, newest_first.where(*which))


def in_order(connection: Connection, *which: ColumnElement[bool]) -> list[Week]:
    """As their classes have them, and so without those that have been removed."""
    place = week_table.c.place
    return _read(connection, _WEEKS.where(*which, place.is_not(None)).order_by(place))


def _read(connection: Connection, query: Executable) -> list[Week]:
    rows = connection.execute(query).mappings()
    return [Week(**{**row, "items": tuple(row["items"])}) for row in rows]


def tidied(typed: Week) -> Week:
    title, note = tidy_words(typed.title, typed.note, "week")
    tidy = replace(typed.adding(), title=title, note=note)
    if len(tidy.items) > MOST_ITEMS:
        raise RefusedError(f"A week holds up to {MOST_ITEMS} lessons, puzzles and deals.")
    if not all(map(_ITEM.fullmatch, tidy.items)):
        raise RefusedError("Only lessons, puzzles and deals can go in a week.")
    if not all(FIRST_DAY <= day <= LAST_DAY for day in (tidy.opens, tidy.due) if day):
        raise RefusedError(f"Please choose dates from {FIRST_DAY.year} to {LAST_DAY.year}.")
    if tidy.opens and tidy.due and tidy.due < tidy.opens:
        raise RefusedError("A week can’t be due before it opens.")
    return tidy


def tidy_words(title: str, note: str, thing: str) -> tuple[str, str]:
    title, note = " ".join(title.split()), note.strip()
    if not title:
        raise RefusedError(f"Please give the {thing} a name.")
    if len(title) > LONGEST_TITLE:
        raise RefusedError(f"Please keep the name to {LONGEST_TITLE} letters or fewer.")
    if len(note) > LONGEST_NOTE:
        raise RefusedError(f"Please keep the note to {LONGEST_NOTE:,} letters or fewer.")
    return title, note
