"""What the buttons do. Every change to a set is saved at once, and can be undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from trainer.store import RefusedError, StoreError, homework_sets
from trainer.store.homework_sets import HomeworkChange, HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text

_SAID = "classes:said"


def go_to(homework_id: str = "", part: str = "items") -> None:
    """Without a set, to the list of them."""
    st.query_params.from_dict(
        {"show": "classes"} | ({"set": homework_id, "part": part} if homework_id else {})
    )


@contextmanager
def attempting(success: str = "") -> Iterator[None]:
    """For a callback, where an error would otherwise escape the page."""
    try:
        yield
    except (StoreError, RefusedError) as error:
        # The button may be far down the page, and this must not be missed.
        st.toast(text.label(str(error)), duration="long")
    else:
        st.session_state[_SAID] = success


def say_outcome() -> None:
    with st.container():
        if said := st.session_state.pop(_SAID, ""):
            text.notice(said, "good")


def edit(key: DeskPass, homework_id: str, how: Callable[[HomeworkSet], HomeworkSet]) -> None:
    with attempting():
        made = homework_sets.change(store(), key, homework_id, how)
        if made.before != made.after:
            _changes(homework_id).append(made)


def undo_button(key: DeskPass, homework_id: str) -> None:
    def undo() -> None:
        if changes:
            with attempting():
                homework_sets.undo(store(), key, changes[-1])
                changes.pop()

    changes = _changes(homework_id)
    st.button("Undo", on_click=undo, disabled=not changes)


def _changes(homework_id: str) -> list[HomeworkChange]:
    by_set: dict[str, list[HomeworkChange]] = st.session_state.setdefault("classes:changes", {})
    return by_set.setdefault(homework_id, [])
