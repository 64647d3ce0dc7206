"""Links from one page to another, by the page's path."""

from collections.abc import Mapping
from typing import NoReturn

import streamlit as st

from trainer.ui.widgets import text

_PAGES = "pages-by-path"

# The longest that the app makes is to a worksheet of a hundred puzzles, at under half of this.
LONGEST = 20_000
TOO_LONG = (
    f"It is too long: the limit is {LONGEST:,} characters. Please choose a page from the menu."
)


def register(pages: Mapping[str, st.Page]) -> None:
    st.session_state[_PAGES] = pages


def has_page(path: str) -> bool:
    return path in st.session_state.get(_PAGES, {})


def too_long() -> bool:
    """Whether the link to this page is."""
    query = st.query_params
    pairs = ((key, value) for key in query for value in query.get_all(key))
    return sum(len(key) + len(value) + 2 for key, value in pairs) - 1 > LONGEST


def link(path: str, label: str, /, **query: str) -> None:
    """`link("learn", "Melds", lesson="melds")`. Shows nothing if the app has no such page."""
    if has_page(path):
        st.page_link(st.session_state[_PAGES][path], label=text.label(label), query_params=query)


def go(path: str, /, **query: str) -> NoReturn:
    """Leaves this page at once. Not for use in a callback."""
    st.switch_page(st.session_state[_PAGES][path], query_params=query)
