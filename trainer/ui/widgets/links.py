"""Links from one page to another, by the page's path."""

from collections.abc import Mapping
from html import escape
from typing import Literal, NoReturn
from urllib.parse import urlencode

import streamlit as st

from trainer.ui.widgets import text

Look = Literal["button", "button primary", "quiet-link"]

HOME = "home"
_PAGES = "pages-by-path"

# The longest that the app makes is to a worksheet of a hundred puzzles, at under half of this.
LONGEST = 20_000
TOO_LONG = f"It is too long: the limit is {LONGEST:,} characters. Please choose another page."


def register(pages: Mapping[str, st.Page]) -> None:
    st.session_state[_PAGES] = pages


def has_page(path: str) -> bool:
    return path in st.session_state.get(_PAGES, {})


def too_long() -> bool:
    """Whether the link to this page is."""
    query = st.query_params
    pairs = ((key, value) for key in query for value in query.get_all(key))
    return sum(len(key) + len(value) + 2 for key, value in pairs) - 1 > LONGEST


def href(path: str, /, **query: str) -> str:
    """For an `<a>`, which runtime/web/links.js follows without a reload. Empty values are left out.

    It is relative, so it holds under any base path.
    """
    asked = urlencode({name: value for name, value in query.items() if value})
    return f"./{'' if path == HOME else path}{'?' if asked else ''}{asked}"


def anchor(to: str, label: str, look: Look = "button") -> str:
    """The HTML of a link to an `href`."""
    return f'<a class="{look}" href="{escape(to)}">{text.html(label)}</a>'


def link_button(to: str, label: str, look: Look = "button") -> None:
    """It is only as wide as its words, to stand in a row of buttons."""
    st.html(anchor(to, label, look), width="content")


def quiet_links(offers: Mapping[str, str], css_class: str) -> str:
    """The HTML of a centred row of them, from each label and its `href`."""
    shown = "".join(anchor(to, label, "quiet-link") for label, to in offers.items())
    return f'<div class="quiet-links {css_class}">{shown}</div>'


def link(path: str, label: str, /, **query: str) -> None:
    """`link("learn", "Melds", lesson="melds")`. Shows nothing if the app has no such page."""
    if has_page(path):
        st.page_link(st.session_state[_PAGES][path], label=text.label(label), query_params=query)


def go(path: str, /, **query: str) -> NoReturn:
    """Leaves this page at once. Not for use in a callback."""
    st.switch_page(st.session_state[_PAGES][path], query_params=query)
