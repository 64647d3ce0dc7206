"""Streamlit keeps its scroll position when a page shows something new in place of the old."""

import streamlit as st

_SCROLLER = """
export default function ({ data: [shown] }) {
  if (window.shownLast !== shown) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  window.shownLast = shown;
}"""


def start_at_top(shown: str) -> None:
    """Scrolls to the top whenever `shown` changes. Call it last, as it takes up a line."""
    # In a list, since Streamlit would import pandas to look at a bare string.
    st.components.v2.component("scroller", js=_SCROLLER)(key="scroller", data=[shown])
