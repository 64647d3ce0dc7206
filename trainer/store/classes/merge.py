"""Bringing single weeks of homework into a class, as its weeks."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import Connection

from trainer.store import classes
from trainer.store.classes import ClassChange, members, pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import new_id, week_table
from trainer.store.database import Store
from trainer.store.errors import RefusedError
from trainer.store.organiser import DeskPass


def can_join(single: ClubClass, the_class: ClubClass) -> bool:
    """Under another rulebook its lessons would be unfinished again."""
    apart = single.id != the_class.id and not (single.deleted or the_class.deleted)
    return apart and single.is_single_week and single.rulebook == the_class.rulebook


def gather(
    store: Store, key: DeskPass, title: str, week_ids: Collection[str], *, zone: str = "UTC"
) -> ClassChange:
    """A new class of those weeks, under their rules. An undo parts them and deletes it."""
    with classes.writing(store, key) as connection:
        if not (singles := _singles(connection, week_ids)):
            raise RefusedError("Please tick the homework that you want in the class.")
        if len({single.rulebook for single in singles}) > 1:
            raise RefusedError(
                "A class has one rulebook. Please tick only homework that shares one."
            )
        new = ClubClass(new_id(), title, singles[0].rulebook, singles[0].players, zone=zone)
        merged = _merge(connection, new, singles)
    return ClassChange(replace(new, deleted=True), merged, tuple(singles))


def bring_in(store: Store, key: DeskPass, class_id: str, week_ids: Collection[str]) -> ClassChange:
    with classes.writing(store, key) as connection:
        before, singles = classes.stored(connection, class_id), _singles(connection, week_ids)
        return ClassChange(before, _merge(connection, before, singles), tuple(singles))


def _singles(connection: Connection, week_ids: Collection[str]) -> list[ClubClass]:
    """The oldest first."""
    return classes.matching(connection, classes.classes.c.id.in_(week_ids))[::-1]


def _merge(connection: Connection, the_class: ClubClass, singles: list[ClubClass]) -> ClubClass:
    """Each keeps its link, and whoever joined it has joined that week alone."""
    if not all(can_join(single, the_class) for single in singles):
        raise RefusedError("One of those has changed, and can no longer be brought in.")
    for single in singles:
        for pupil in pupils.enrolled(connection, single.id):
            members.admit(connection, single.id, pupil.id, pupil.joined_at)
    merged = classes.save(connection, the_class.adding(*(one.weeks[0] for one in singles)))
    emptied = [single.id for single in singles]
    # These are weeks that were once removed from them.
    connection.execute(
        week_table.update().where(week_table.c.class_id.in_(emptied)).values(class_id=merged.id)
    )
    connection.execute(classes.classes.delete().where(classes.classes.c.id.in_(emptied)))
    return merged
