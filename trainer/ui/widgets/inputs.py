"""What the forms of several pages have in common."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import streamlit as st

from trainer.engine.rulebook import Rulebooks
from trainer.ui.runtime.widget_state import distinct_labels, key_showing

_Value = TypeVar("_Value")
# In pixels: the longest shipped rulebook's name fits, and it lines up with the desk's other boxes.
_ROOM_FOR_A_NAME = 300


def bound(key: str, value: object, write: Callable[[Any], None]) -> dict[str, Any]:
    """The `key` and `on_change` for a widget that shows `value`, and gives `write` a new one."""
    return {"key": key_showing(key, value), "on_change": lambda: write(st.session_state[key])}


def menu(label: str, labels: Mapping[str, str], index: int | None = 0, **options: Any) -> str:
    """The key of `labels` that is chosen, if any. `options` are as for `st.selectbox`."""
    shown = distinct_labels(labels)
    return st.selectbox(label, list(shown), index, shown.__getitem__, **options) or ""


def radio(label: str, labels: Mapping[_Value, str], **options: Any) -> _Value:
    """The key of `labels` that is chosen. `options` are as for `st.radio`."""
    chosen: _Value = st.radio(label, list(labels), format_func=labels.__getitem__, **options)
    return chosen


def tab_button(
    label: str, choose: Callable[[], None], *, here: bool, key: str | None = None
) -> None:
    """One of a row, in a container whose key ends in "-parts"."""
    st.button(label, key, on_click=choose, type="primary" if here else "secondary")


def rulebook_box(label: str, books: Rulebooks, start: str = "", **options: Any) -> str:
    """The id that is chosen, at first `start`. `options` are as for `st.selectbox`."""
    ids = list(books)
    index = ids.index(start) if start else 0
    options.setdefault("width", _ROOM_FOR_A_NAME)
    chosen: str = st.selectbox(label, ids, index, format_func=lambda id: books[id].name, **options)
    return chosen
