"""The frame of every page: the tabs, the rules that it follows, and the line above a table."""

from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.engine.rulebook import Rules
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.icons import icon

_NAMED = "header:rules"
_TABS = {"home": "Home", "learn": "Learn", "puzzles": "Puzzles", "play": "Play", "more": "More"}


def name_rules(rules: Rules) -> None:
    """For a page whose rules may not be the learner's own. Call it before `top_line`."""
    st.session_state[_NAMED] = rules
    words.follow(rules)


def tabs(here: str, under: str) -> DeltaGenerator:
    """Returns the place for `masthead`, which has to wait for the page."""
    st.session_state.pop(_NAMED, None)
    marked = {here: ' aria-current="page"'} if here in _TABS else {under: ' aria-current="true"'}
    shown = "".join(
        f'<a href="{links.href(path)}"{marked.get(path, "")}>{icon(path)}{label}</a>'
        for path, label in _TABS.items()
        if links.has_page(path)
    )
    frame = st.container(key="frame")
    if shown:
        frame.html(f'<nav class="tabs" aria-label="Main">{shown}</nav>')
    return frame


def masthead() -> None:
    to = links.href("more", show="table")
    st.html(
        '<div class="masthead"><span class="masthead-name">Canasta Trainer</span>'
        f'<a href="{to}"><span>{escape(_rules_named())}</span></a></div>'
    )


def top_line(back_href: str, back_label: str, title: str, share: float | None = None) -> None:
    """The way back, the page's h1 and its rules in 48 px, with a bar filled to a `share` of 1.

    It takes the masthead's place, and the tabs' too where a table needs the room.
    """
    bar = ""
    if share is not None:
        percent = round(100 * min(max(share, 0), 1))
        bar = (
            f'<span class="bar" role="progressbar" aria-label="Progress" aria-valuenow="{percent}">'
            f'<span style="width:{percent}%"></span></span>'
        )
    st.html(
        f'<div class="top-line"><a href="{escape(back_href)}">{icon("back")}'
        f"<span>{text.html(back_label)}</span></a><h1>{text.html(title)}</h1>"
        f'<div class="top-line-under">{bar}'
        f'<span class="top-line-rules">{escape(_rules_named())}</span></div></div>'
    )


def _rules_named() -> str:
    rules: Rules = st.session_state.get(_NAMED) or settings.current_rules()
    return f"Rules: {rules.book.name}"


def rules_in_words(rules: Rules) -> str:
    return f"{rules.book.name}, for {rules.players} players"
