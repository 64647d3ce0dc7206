"""What the buttons do. Every change to a class is saved at once, and can be undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from trainer.store import RefusedError, StoreError, classes
from trainer.store.classes import ClassChange
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.runtime.scroll import bring_into_view
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

_SAID = "classes:said"


@contextmanager
def reporting(success: str = "") -> Iterator[None]:
    """For a callback, where an error would otherwise escape the page."""
    try:
        yield
    except (StoreError, RefusedError) as error:
        # The button may be far down the page, and this must not be missed.
        st.toast(text.label(str(error)), duration="long")
    else:
        st.session_state[_SAID] = success


def say_outcome() -> None:
    with slot():
        if said := st.session_state.pop(_SAID, ""):
            text.notice(said, "good")
            bring_into_view("outcome")


def change(key: DeskPass, class_id: str, how: Callable[[ClubClass], ClubClass]) -> ClubClass:
    """The class as it now is. Raises what `reporting` catches."""
    made = classes.change(store(), key, class_id, how)
    keep_for_undo(made)
    return made.after


def edit(
    key: DeskPass, class_id: str, how: Callable[[ClubClass], ClubClass], success: str = ""
) -> None:
    with reporting(success):
        change(key, class_id, how)


def edit_week(key: DeskPass, week: Week, how: Callable[[Week], Week]) -> None:
    edit(key, week.class_id, lambda found: found.editing(week.id, how))


def keep_for_undo(made: ClassChange) -> None:
    if made.before != made.after:
        _changes(made.after.id).append(made)


def undo_button(key: DeskPass, class_id: str) -> None:
    def undo() -> None:
        if changes:
            with reporting():
                classes.undo(store(), key, changes[-1])
                changes.pop()

    changes = _changes(class_id)
    st.button("Undo", on_click=undo, disabled=not changes)


def _changes(class_id: str) -> list[ClassChange]:
    by_class: dict[str, list[ClassChange]] = st.session_state.setdefault("classes:changes", {})
    return by_class.setdefault(class_id, [])
