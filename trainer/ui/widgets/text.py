"""Shows text as text. Streamlit's own elements read theirs as Markdown, which can load images."""

import re
from collections.abc import Iterable
from html import escape
from typing import Literal

import streamlit as st

from trainer.ui.runtime import markdown

NoticeKind = Literal["note", "good", "warning", "problem"]

_SIGNS: dict[NoticeKind, str] = {"note": "i", "good": "✓", "warning": "!", "problem": "✕"}
_TAB_STOP = ' tabindex="0"'


def heading(text: str, level: Literal[1, 2, 3] = 1, *, tab_stop: bool = False) -> None:
    """A `tab_stop` lets the keyboard scroll a panel that has no control in it."""
    st.html(f'<h{level} class="tx-heading"{_TAB_STOP * tab_stop}>{escape(text)}</h{level}>')


def question(text: str) -> None:
    """What a lesson asks: next below the title, but in smaller type than a section's heading."""
    st.html(f'<h2 class="tx-heading tx-question">{escape(text)}</h2>')


def paragraph(text: str, *, small: bool = False) -> None:
    """A blank line starts a new paragraph."""
    st.html(f'<div class="tx-text{" tx-small" if small else ""}">{_paragraphs(text)}</div>')


def bullets(items: Iterable[str]) -> None:
    st.html(f'<ul class="tx-text">{"".join(f"<li>{escape(item)}</li>" for item in items)}</ul>')


def notice(
    text: str, kind: NoticeKind = "note", *, title: str = "", tab_stop: bool = False
) -> None:
    role = "alert" if kind == "problem" else "status"
    top = f"<p><b>{escape(title)}</b></p>" if title else ""
    st.html(
        f'<div class="tx-notice tx-{kind}" role="{role}"{_TAB_STOP * tab_stop}>'
        f'<span class="tx-sign" aria-hidden="true">{_SIGNS[kind]}</span>'
        f'<div class="tx-text">{top}{_paragraphs(text)}</div></div>'
    )


def label(text: str) -> str:
    """For wherever Streamlit reads Markdown: a button, link, tab, expander or radio option.

    The options of `st.selectbox` are plain text already, and must not go through this.
    """
    return markdown.literal(text)


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{escape(part)}</p>" for part in re.split(r"\n\s*\n", text.strip()))


def meter(caption: str, share: float) -> None:
    """A bar filled to a share of 1. The caption says the same in words."""
    bar = f'<div class="tx-meter" aria-hidden="true"><span style="width:{share:.0%}"></span></div>'
    st.html(f'<div class="tx-text"><p>{escape(caption)}</p>{bar}</div>')
