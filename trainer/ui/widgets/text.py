"""Shows text as text, in the table's words. Streamlit's own elements read theirs as Markdown,
which can load images.

With `terms`, the game's words in it can be tapped for their meanings.
"""

import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Literal

import streamlit as st

from trainer.content.kinds import Task
from trainer.ui.runtime import markdown
from trainer.ui.widgets import words
from trainer.ui.widgets.terms import Prose

NoticeKind = Literal["note", "good", "warning", "problem"]

_SIGNS: dict[NoticeKind, str] = {"note": "i", "good": "✓", "warning": "!", "problem": "✕"}
_TAB_STOP = ' tabindex="0"'


def html(text: str) -> str:
    """In place of `escape`, for a sentence that goes into a page's own HTML."""
    return escape(words.said(text))


def heading(text: str, level: Literal[1, 2, 3] = 1, *, tab_stop: bool = False) -> None:
    """A `tab_stop` lets the keyboard scroll a panel that has no control in it."""
    st.html(f'<h{level} class="tx-heading"{_TAB_STOP * tab_stop}>{html(text)}</h{level}>')


def question(task: Task) -> None:
    """What a lesson asks: next below the title, but in smaller type than a section's heading.

    Every term can be tapped that would not give the answer away.
    """
    st.html(f'<h2 class="tx-heading tx-question">{Prose(task).html(task.question)}</h2>')


def paragraph(text: str, *, small: bool = False, terms: bool = False) -> None:
    """A blank line starts a new paragraph."""
    body = _paragraphs(text, Prose().html if terms else html)
    st.html(f'<div class="tx-text{" tx-small" if small else ""}">{body}</div>')


def bullets(items: Iterable[str], *, terms: bool = False) -> None:
    write = Prose().html if terms else html
    st.html(f'<ul class="tx-text">{"".join(f"<li>{write(item)}</li>" for item in items)}</ul>')


def notice(text: str, kind: NoticeKind = "note", *, title: str = "") -> None:
    role = "alert" if kind == "problem" else "status"
    top = f"<p><b>{html(title)}</b></p>" if title else ""
    st.html(
        f'<div class="tx-notice tx-{kind}" role="{role}">'
        f'<span class="tx-sign" aria-hidden="true">{_SIGNS[kind]}</span>'
        f'<div class="tx-text">{top}{_paragraphs(text, html)}</div></div>'
    )


def label(text: str) -> str:
    """For wherever Streamlit reads Markdown: a button, link, tab, expander or radio option.

    The options of `st.selectbox` are plain text already, and must not go through this.
    """
    return markdown.literal(words.said(text))


def _paragraphs(text: str, write: Callable[[str], str]) -> str:
    return "".join(f"<p>{write(part)}</p>" for part in re.split(r"\n\s*\n", text.strip()))


def meter(caption: str, share: float) -> None:
    """A bar filled to a share of 1. The caption says the same in words."""
    filled = f'<span style="width:{share:.0%}"></span>'
    bar = f'<div class="bar tx-meter" aria-hidden="true">{filled}</div>'
    st.html(f'<div class="tx-text"><p>{html(caption)}</p>{bar}</div>')
