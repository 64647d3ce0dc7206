"""Classes. One is saved whole, with its weeks, so that any change to it can be undone."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Integer, Table, or_, select

from trainer.store import organiser
from trainer.store.classes import weeks
from trainer.store.classes.class_deals import PREFIX
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week, new_id, week_table
from trainer.store.database import Store
from trainer.store.database.dialects import upsert
from trainer.store.database.schema import UtcTime, Words, metadata, now
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass

MOST_WEEKS = 52
GONE = "That class has been deleted."

_SAME_REQUEST = timedelta(minutes=1)

classes = Table(
    "classes",
    metadata,
    # Whoever has it can open the class. A class made from a single week has that week's id.
    Column("id", Words, primary_key=True),
    Column("title", Words, nullable=False),
    Column("rulebook", Words, nullable=False),
    Column("players", Integer),
    Column("note", Words, nullable=False),
    Column("zone", Words, nullable=False),
    Column("deleted", Boolean, nullable=False),
    Column("created_at", UtcTime, nullable=False),
)
_FIELDS = [column for column in classes.c if column is not classes.c.created_at]


@dataclass(frozen=True, slots=True)
class ClassChange:
    before: ClubClass
    after: ClubClass
    # Classes whose weeks it took in.
    merged: tuple[ClubClass, ...] = ()


def create(
    store: Store,
    key: DeskPass,
    title: str,
    rulebook: str,
    players: int | None = None,
    weeks: Sequence[Week] = (),
    *,
    note: str = "",
    zone: str = "UTC",
) -> ClubClass:
    """A class just like one made within the minute is a second tap, and gets the first again."""
    wanted = ClubClass(new_id(), title, rulebook, players, note, zone, weeks=tuple(weeks))
    with writing(store, key) as connection:
        return made_lately(connection, wanted) or save(connection, wanted)


def change(
    store: Store, key: DeskPass, class_id: str, edit: Callable[[ClubClass], ClubClass]
) -> ClassChange:
    """Edits the class as it now stands, so that two organisers never undo each other's work."""
    with writing(store, key) as connection:
        before = stored(connection, class_id)
        after = replace(edit(before), id=class_id)
        if before.deleted and after.deleted:
            raise RefusedError(GONE)
        return ClassChange(before, save(connection, after))


def undo(store: Store, key: DeskPass, made: ClassChange) -> None:
    with writing(store, key) as connection:
        if stored(connection, made.after.id) != made.after:
            raise RefusedError("Somebody has changed the class since, so that can’t be undone.")
        for one in (made.before, *made.merged):
            save(connection, one)


def delete(store: Store, key: DeskPass, class_id: str) -> None:
    """Its links stop working and its results are closed, until it is restored."""
    change(store, key, class_id, lambda found: replace(found, deleted=True))


def restore(store: Store, key: DeskPass, class_id: str) -> None:
    change(store, key, class_id, lambda found: replace(found, deleted=False))


def every(store: Store, key: DeskPass, *, deleted: bool = False) -> list[ClubClass]:
    """The newest first."""
    with organiser.reading(store, key) as connection:
        return matching(connection, classes.c.deleted == deleted)


def removed_weeks(store: Store, key: DeskPass, class_id: str) -> list[Week]:
    with organiser.reading(store, key) as connection:
        return weeks.matching(
            connection, week_table.c.class_id == class_id, week_table.c.place.is_(None)
        )


def find(store: Store, link_id: str) -> ClubClass | None:
    """For anybody who has its link, or one of its weeks'. None if it is deleted."""
    with store.reading() as connection:
        return live(connection, link_id)


def live(connection: Connection, link_id: str) -> ClubClass | None:
    meant = weeks.id_in(link_id)
    holding = select(week_table.c.class_id).where(week_table.c.id == meant, ~week_table.c.deleted)
    named = or_(classes.c.id == meant, classes.c.id.in_(holding))
    return next(iter(matching(connection, named, ~classes.c.deleted)), None)


def stored(connection: Connection, class_id: str) -> ClubClass:
    """Even if it is deleted."""
    for found in matching(connection, classes.c.id == class_id):
        return found
    raise RefusedError(GONE)


def matching(connection: Connection, *which: ColumnElement[bool]) -> list[ClubClass]:
    query = select(*_FIELDS).where(*which).order_by(classes.c.created_at.desc())
    rows = connection.execute(query).mappings().all()
    theirs: dict[str, list[Week]] = {row["id"]: [] for row in rows}
    for week in weeks.in_order(connection, week_table.c.class_id.in_(theirs)) if rows else ():
        theirs[week.class_id].append(week)
    return [ClubClass(**row, weeks=tuple(theirs[row["id"]])) for row in rows]


def writing(store: Store, key: DeskPass) -> AbstractContextManager[Connection]:
    """One lock serves for every class, since a week can move from one to another."""
    return organiser.writing(store, key, lock="classes")


def made_lately(connection: Connection, wanted: ClubClass) -> ClubClass | None:
    lately = matching(connection, classes.c.created_at > now() - _SAME_REQUEST)
    outline = _outline(_tidied(wanted))
    return next((recent for recent in lately if _outline(recent) == outline), None)


def save(connection: Connection, typed: ClubClass) -> ClubClass:
    """Weeks that it no longer holds are kept, as removed."""
    tidy = _tidied(typed)
    row = {column.name: getattr(tidy, column.name) for column in _FIELDS}
    upsert(connection, classes, row, created_at=now())
    connection.execute(
        week_table.update().where(week_table.c.class_id == tidy.id).values(place=None, deleted=True)
    )
    for place, week in enumerate(tidy.weeks):
        upsert(connection, week_table, {**asdict(week), "place": place}, created_at=now())
    return tidy


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones())


def _outline(whole: ClubClass) -> ClubClass:
    """Less what is drawn by chance: ids, and the codes of deals."""

    def plain(week: Week) -> Week:
        items = tuple("deal" if item.startswith(PREFIX) else item for item in week.items)
        return replace(week, id="", class_id="", items=items)

    return replace(whole, id="", weeks=tuple(map(plain, whole.weeks)))


def _tidied(typed: ClubClass) -> ClubClass:
    def adopted(week: Week) -> Week:
        ruled = replace(week, rulebook=typed.rulebook, players=typed.players)
        return weeks.tidied(replace(ruled, class_id=typed.id, deleted=typed.deleted))

    title, note = weeks.tidy_words(typed.title, typed.note, "class")
    if len(typed.weeks) > MOST_WEEKS:
        raise RefusedError(f"A class holds up to {MOST_WEEKS} weeks.")
    if typed.zone not in zones():
        raise RefusedError("Please choose a time zone from the list.")
    return replace(typed, title=title, note=note, weeks=tuple(map(adopted, typed.weeks)))
