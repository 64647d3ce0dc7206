"""What the forms of several pages have in common."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from trainer.engine.rulebook import Rulebooks
from trainer.ui.runtime.widget_state import key_showing


def bound(key: str, value: object, write: Callable[[Any], None]) -> dict[str, Any]:
    """The `key` and `on_change` for a widget that shows `value`, and gives `write` a new one."""
    return {"key": key_showing(key, value), "on_change": lambda: write(st.session_state[key])}


def rulebook_box(label: str, books: Rulebooks, start: str = "", **options: Any) -> str:
    """The id that is chosen, at first `start`. `options` are as for `st.selectbox`."""
    ids = list(books)
    index = ids.index(start) if start else 0
    chosen: str = st.selectbox(label, ids, index, format_func=lambda id: books[id].name, **options)
    return chosen
