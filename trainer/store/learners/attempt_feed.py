"""Every learner's attempts in the order of their saving, read a little more each time."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, func, or_, select

from trainer.store.database import Store
from trainer.store.learners.attempts import attempts

# PostgreSQL may commit an attempt after others with higher numbers. So many may overtake it.
_OVERTAKING = 200


class LogEntry(NamedTuple):
    learner_id: str
    item: str
    outcome: str
    hints: int
    review: bool


class Bookmark(NamedTuple):
    """How many attempts have been read, and the last of them."""

    read: int = 0
    number: int = 0
    # SQLite gives a deleted attempt's number to the next one.
    id: str = ""
    # Those just before it and itself, by number.
    recent: Mapping[int, LogEntry] = {}

    @property
    def gaps(self) -> list[int]:
        lately = range(max(1, self.number - _OVERTAKING), self.number)
        return [number for number in lately if number not in self.recent]


class LogPage(NamedTuple):
    entries: list[LogEntry]
    bookmark: Bookmark
    is_last: bool


def _queries() -> tuple[Executable, Executable]:
    number, count = attempts.c.number, select(func.count()).select_from(attempts)
    unread = or_(number > bindparam("last"), number.in_(bindparam("gaps", expanding=True)))
    wanted = select(number, attempts.c.id, *(attempts.c[name] for name in LogEntry._fields))
    # By subtraction, since counting a whole table is quicker than counting most of it.
    so_far = count.scalar_subquery() - count.where(unread).scalar_subquery()
    last = select(attempts.c.id).where(number == bindparam("last")).scalar_subquery()
    return wanted.where(unread).order_by(number).limit(bindparam("most")), select(so_far, last)


_UNREAD, _READ_SO_FAR = _queries()


def read_on(store: Store, bookmark: Bookmark, most: int) -> LogPage | None:
    """None if what was read before no longer stands: a learner has been deleted, a backup
    restored, or an attempt has come late and its place in the order matters.
    """
    place = {"last": bookmark.number, "gaps": bookmark.gaps}
    with store.reading() as connection:
        rows = connection.execute(_UNREAD, place | {"most": most}).all()
        is_last = len(rows) < most
        if bookmark.read and is_last:
            read, last_id = connection.execute(_READ_SO_FAR, place).one()
            if (read, last_id) != (bookmark.read, bookmark.id):
                return None
    found = {row.number: LogEntry(*row[2:]) for row in rows}
    if any(_came_too_late(*one, bookmark) for one in found.items() if one[0] < bookmark.number):
        return None
    if rows:
        number, id = max((bookmark.number, bookmark.id), (rows[-1].number, rows[-1].id))
        known = {**bookmark.recent, **found}
        recent = {one: known[one] for one in known if one >= number - _OVERTAKING}
        bookmark = Bookmark(bookmark.read + len(rows), number, id, recent)
    return LogPage(list(found.values()), bookmark, is_last)


def _came_too_late(number: int, late: LogEntry, bookmark: Bookmark) -> bool:
    """Attempts by different learners at different items come to the same in either order."""
    return any(
        later > number and (entry.learner_id == late.learner_id or entry.item == late.item)
        for later, entry in bookmark.recent.items()
    )
