"""The bar at the top of every page: the menu, and the rules that the page follows."""

from collections.abc import Mapping

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.engine.rulebook import Rules
from trainer.ui.visitor import settings
from trainer.ui.widgets import links

_NAMED = "header:rules"


def name_rules(rules: Rules) -> None:
    """For a page with a game or a puzzle on it, whose rules may not be the learner's own."""
    st.session_state[_NAMED] = rules


def menu(titles: Mapping[str, str], here: str) -> DeltaGenerator:
    """Returns the place for `rules_link`, which has to wait for the page."""
    st.session_state.pop(_NAMED, None)
    with (
        st.container(key="bar"),
        st.container(horizontal=True, vertical_alignment="center", gap="small", key="bar-row"),
    ):
        # Keyed by page, so that it closes when a page is chosen.
        with st.popover("Menu", key=f"menu-{here}"):
            for path, title in titles.items():
                links.link(path, title)
            settings.card_size_switch()
        with st.container(horizontal=True, gap=None, key="bar-pages"):
            for path, title in titles.items():
                links.link(path, title)
        return st.container(key="bar-rules", width="content")


def rules_link(home: str) -> None:
    rules: Rules = st.session_state.get(_NAMED) or settings.current_rules()
    links.link(home, f"Rules: {rules.book.name}")
