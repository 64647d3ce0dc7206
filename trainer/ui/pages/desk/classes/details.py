"""A set's name, its note to the class, and its rules."""

from dataclasses import replace
from typing import Any

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.store import homework_sets
from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk import confirmation, impact
from trainer.ui.pages.desk.classes.actions import edit
from trainer.ui.runtime.widget_state import key_showing, was_on_page
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import rules_in_words


def show(key: DeskPass, homework: HomeworkSet, rules: Rules | None) -> None:
    def field(name: str, value: object) -> dict[str, Any]:
        """Each box saves only itself, and shows what is saved, as after an undo."""
        box = key_showing(f"set-{name}-{homework.id}", value)

        def save() -> None:
            edit(key, homework.id, lambda found: replace(found, **{name: st.session_state[box]}))

        return {"key": box, "on_change": save}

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
    book_box = key_showing("set-rulebook", wanted and wanted.book.id)
    players_box = key_showing("set-players", wanted and wanted.players)

    def choose_book() -> None:
        st.session_state[waiting] = st.session_state[book_box], players

    def choose_players() -> None:
        st.session_state[waiting] = book_id, st.session_state[players_box]

    with st.container(horizontal=True):
        names = {book.id: book.name for book in books.values()}
        choice: dict[str, Any] = {"key": book_box, "on_change": choose_book, "width": 300}
        st.selectbox("Rulebook", list(names), format_func=names.__getitem__, **choice)
        if wanted:
            choice = {"key": players_box, "on_change": choose_players, "width": 120}
            st.selectbox("Players", wanted.book.players, **choice)
    if wanted is None or wanted == rules:
        forget()
        return
    lines = impact.by_moving_homework(key, homework, wanted)
    question = f"Change this set’s rules to {rules_in_words(wanted)}?"
    if not lines or confirmation.ask("set-rules", question, lines, "Yes, change them", forget):
        forget()
        table: dict[str, Any] = {"rulebook": wanted.book.id, "players": wanted.players}
        edit(key, homework.id, lambda found: replace(found, **table))
        st.rerun()
