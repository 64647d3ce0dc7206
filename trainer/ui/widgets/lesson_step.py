"""What a lesson's step says and shows before its exercise, leaving the table its room."""

from dataclasses import replace
from math import ceil
from textwrap import wrap

import streamlit as st

from trainer.content.kinds import ChoiceTask, Task
from trainer.content.lessons.reading import Screen
from trainer.ui import assets
from trainer.ui.runtime.address import step_to
from trainer.ui.table import CardGroup, CardRow, show_cards
from trainer.ui.widgets import text
from trainer.ui.widgets.panels import panel

# In the link, so that a reload or Back returns to the table and not to the words before it.
AT_TABLE = "trying"

# What fits above a table on a phone, and the letters to a line of words and of a question.
_LINES, _WORDS_WIDTH, _QUESTION_WIDTH = 5, 46, 40
# The lines that fit above answers with no table, and how many of them a row of pictures takes.
_LINES_ALONE, _PICTURE_LINES = 12, 6
_CARDS_IN_A_ROW = 11


def has_two_pages(screen: Screen) -> bool:
    """Whether its words have a page of their own, before the table's."""
    task = screen.task
    if not task or not (screen.say or screen.show):
        return False
    lines = len(wrap(screen.say, _WORDS_WIDTH)) + len(wrap(task.question, _QUESTION_WIDTH))
    if _has_no_table(task):
        rows = max((ceil(len(cards) / _CARDS_IN_A_ROW) for cards, _ in screen.show), default=0)
        return bool(screen.say) and lines + _PICTURE_LINES * rows > _LINES_ALONE
    return bool(screen.show) or lines > _LINES


def _has_no_table(task: Task) -> bool:
    return isinstance(task, ChoiceTask) and not task.scene


def lead_in(screen: Screen, task: Task, item: str) -> bool:
    """Its words and its question. False while the words have the page to themselves."""
    in_two = has_two_pages(screen)
    if in_two and AT_TABLE not in st.query_params:
        if read(screen, "Now you try", item):
            step_to(**st.query_params.to_dict() | {AT_TABLE: "yes"})
        return False
    # A question with no cards of its own may be about the pictures.
    pictures = replace(screen, say="") if _has_no_table(task) and not task.exercise.cards else None
    ask(task, pictures if in_two else screen)
    return True


def ask(task: Task, teaching: Screen | None = None) -> None:
    _style()
    with st.container(key="asking-alone" if _has_no_table(task) else "asking"):
        if teaching:
            show_step(teaching)
        text.question(task)


def read(screen: Screen, label: str, item: str) -> bool:
    """Its words as a page, with one large button. Whether that was tapped."""
    _style()
    with panel("reading"):
        show_step(screen)
        if screen.source:
            text.paragraph(f"Source: {screen.source}", small=True)
    return st.button(label, type="primary", key=f"onward-{item}", width="stretch")


def show_step(screen: Screen) -> None:
    if screen.say:
        text.paragraph(screen.say, terms=True)
    if screen.show:
        show_cards([CardRow([CardGroup(cards, caption) for cards, caption in screen.show])])


def _style() -> None:
    st.html(assets.style(__file__, "lesson_step.css"))
