"""A line in a list: a title, a few facts, and buttons beside them."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st


@contextmanager
def row(
    key: str, title: str, facts: str, warning: str = "", badge: str = "", href: str = ""
) -> Iterator[None]:
    named = f'<a href="{escape(href)}">{escape(title)}</a>' if href else escape(title)
    badged = f' <span class="cl-badge pill">{escape(badge)}</span>' if badge else ""
    warned = f'<p class="cl-warning">⚠ {escape(warning)}</p>' if warning else ""
    with st.container(horizontal=True, vertical_alignment="center", key=f"cl-row-{key}"):
        st.html(
            f'<div class="tx-text"><p><b>{named}</b>{badged}</p>'
            f'<p class="tx-small">{escape(facts)}</p>{warned}</div>'
        )
        with st.container(horizontal=True, width="content", gap="xsmall"):
            yield
