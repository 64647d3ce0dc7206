"""Homework one week at a time. A week that is made by itself is a class of one week."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from trainer.store import classes, organiser
from trainer.store.classes import weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import GONE, Week, live, matching, week_table
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass


@dataclass(frozen=True, slots=True)
class WeekChange:
    before: Week
    after: Week


def create(
    store: Store,
    key: DeskPass,
    title: str,
    rulebook: str,
    players: int | None = None,
    *items: str,
    once: bool = False,
) -> Week:
    """With `once`, a week made within the minute, and still just like this one, is given again."""
    week = weeks.new(title, *items)
    wanted = ClubClass(week.id, title, rulebook, players, weeks=(week,))
    with classes.writing(store, key) as connection:
        recent = classes.made_lately(connection, wanted) if once else None
        return (recent or classes.save(connection, wanted)).weeks[0]


def change(store: Store, key: DeskPass, week_id: str, edit: Callable[[Week], Week]) -> WeekChange:
    """Edits the week as it now stands. New rules become those of its whole class."""
    with classes.writing(store, key) as connection:
        before = next(iter(matching(connection, week_table.c.id == week_id)), None)
        if before is None:
            raise RefusedError(GONE)
        after = replace(edit(before), id=week_id)
        if before.deleted and after.deleted:
            raise RefusedError(GONE)
        classes.save(connection, _holding(classes.stored(connection, before.class_id), after))
        return WeekChange(before, *matching(connection, week_table.c.id == week_id))


def _holding(the_class: ClubClass, week: Week) -> ClubClass:
    ruled = replace(the_class, rulebook=week.rulebook, players=week.players, deleted=False)
    changed = ruled.adding(week).editing(week.id, lambda _: week)
    if changed.is_single_week:
        return replace(changed, title=week.title, deleted=week.deleted)
    return changed.without(week.id) if week.deleted else changed


def every(store: Store, key: DeskPass, *, deleted: bool = False) -> list[Week]:
    """The newest first."""
    with organiser.reading(store, key) as connection:
        return matching(connection, week_table.c.deleted == deleted)


def find(store: Store, week_id: str) -> Week | None:
    """For anybody who has the link. None if there is no such week, or it is deleted."""
    with store.reading() as connection:
        return live(connection, week_id)
