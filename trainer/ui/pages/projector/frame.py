"""The projector's own bar, and the way from one slide to the next."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.engine.rulebook import Rules
from trainer.ui import assets
from trainer.ui.pages.projector.slides import Slide, hide_the_answer
from trainer.ui.runtime.components import hidden, mount
from trainer.ui.widgets import text, words
from trainer.ui.widgets.header import rules_in_words


def top_row(title: str, rules: Rules) -> DeltaGenerator:
    """In place of the app's own bar."""
    words.follow(rules)
    st.html(assets.style(__file__, "projector.css"))
    with hidden("projector"):
        mount("fit", assets.read(__file__, "projector.js"), {}, key="fit")
    row = st.container(horizontal=True, vertical_alignment="center", key="projector-top")
    with row:
        text.heading(title)
        text.paragraph(f"Rules: {rules_in_words(rules)}", small=True)
    return row


def above(slide: Slide, usual: Rules) -> DeltaGenerator:
    return top_row(slide.title, slide.task.rules if slide.task else usual)


def _turn_to(slide: int) -> None:
    hide_the_answer()
    st.query_params["at"] = str(slide)


def back_and_next(at: int, first: int, last: int, go: Callable[[int], None] = _turn_to) -> None:
    text.paragraph(f"{at} of {last}" if at else "", small=True)
    st.button("Back", on_click=go, args=(at - 1,), disabled=at == first, shortcut="Left")
    st.button("Next", on_click=go, args=(at + 1,), disabled=at == last, shortcut="Right")
