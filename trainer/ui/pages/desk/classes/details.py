"""A set's name, its note to the class, and its rules."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.store import homework_sets
from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk import confirmation, impact
from trainer.ui.pages.desk.classes.actions import edit
from trainer.ui.runtime.widget_state import was_on_page
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import rules_in_words
from trainer.ui.widgets.inputs import bound, rulebook_box


def show(key: DeskPass, homework: HomeworkSet, rules: Rules | None) -> None:
    def field(name: str, value: object) -> dict[str, Any]:
        """Each box saves only itself, and shows what is saved, as after an undo."""

        def save(new: Any) -> None:
            edit(key, homework.id, lambda found: replace(found, **{name: new}))

        return bound(f"set-{name}-{homework.id}", value, save)

    st.text_input("Name", max_chars=homework_sets.LONGEST_TITLE, **field("title", homework.title))
    st.text_area(
        "A note to the class", max_chars=homework_sets.LONGEST_NOTE, **field("note", homework.note)
    )
    _rules(key, homework, rules)


def _rules(key: DeskPass, homework: HomeworkSet, rules: Rules | None) -> None:
    """The boxes show what was last chosen, which is saved once the organiser has agreed to it."""
    books, waiting = settings.rulebooks(), f"classes:rules:{homework.id}"

    def forget() -> None:
        st.session_state.pop(waiting, None)

    # A choice that was left unanswered for another page is dropped.
    if not was_on_page("set-rulebook"):
        forget()
    book_id, players = st.session_state.get(waiting, (homework.rulebook, homework.players))
    wanted = books[book_id].rules_or_usual(players) if book_id in books else None

    def choose(book_id: str, players: int | None) -> None:
        st.session_state[waiting] = book_id, players

    with st.container(horizontal=True):
        box = bound("set-rulebook", wanted and wanted.book.id, partial(choose, players=players))
        rulebook_box("Rulebook", books, width=300, **box)
        if wanted:
            box = bound("set-players", wanted.players, partial(choose, book_id))
            st.selectbox("Players", wanted.book.players, width=120, **box)
    if wanted is None or wanted == rules:
        forget()
        return
    lines = impact.by_moving_homework(key, homework, wanted)
    question = f"Change this set’s rules to {rules_in_words(wanted)}?"
    if not lines or confirmation.ask("set-rules", question, lines, "Yes, change them", forget):
        forget()
        edit(key, homework.id, partial(replace, rulebook=wanted.book.id, players=wanted.players))
        st.rerun()
