"""Streamlit keeps its scroll position when a page shows something new in place of the old."""

import streamlit as st

_SCROLLER = """
export default function ({ data }) {
  if (window.shownLast !== data) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  window.shownLast = data;
}"""


def start_at_top(shown: str) -> None:
    """Scrolls to the top whenever `shown` changes. Call it last, as it takes up a line."""
    st.components.v2.component("scroller", js=_SCROLLER)(key="scroller", data=shown)
