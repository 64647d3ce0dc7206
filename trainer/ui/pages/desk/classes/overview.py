"""Every set, and starting a new one."""

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.homework import Fit, HomeworkItem, entry_for
from trainer.store import homework_sets, members
from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue, club_rulebook
from trainer.ui.pages.desk.classes.actions import attempting, edit, go_to
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import rulebook_box


def show(key: DeskPass) -> None:
    clubs = settings.rulebooks().get(club_rulebook())
    rules = clubs.rules() if clubs else settings.current_rules()
    wanted = st.query_params.get("add", "").lower()
    brought = entry_for(wanted, catalogue(), rules) if wanted else None
    if brought and brought.fit is Fit.GONE:
        text.notice("That isn’t here to add. A draft must be published first.", "warning")
        brought = None
    _new(key, brought.task.rules if brought and brought.task else rules, brought)
    if found := homework_sets.every(store(), key):
        text.heading("Or add it to one of your sets" if brought else "Your sets", 2)
        joined = members.counts(store(), key)
        for homework in found:
            _row(key, homework, joined.get(homework.id, 0), brought)
    _deleted(key)


def _new(key: DeskPass, rules: Rules, brought: HomeworkItem | None) -> None:
    def create() -> None:
        book = st.session_state[book_key]
        players = rules.players if book == rules.book.id else None
        items = [brought.item] if brought else []
        with attempting():
            made = homework_sets.create(
                store(), key, st.session_state[title_key], book, players, *items, once=True
            )
            go_to(made.id, "share" if brought else "items")

    about = brought.item if brought else ""
    title_key, book_key = f"new-set-title-{about}", f"new-set-rules-{about}"
    text.heading(f"Send “{brought.title}” to a class" if brought else "Set some homework", 2)
    if not brought:
        text.paragraph(
            "Gather lessons and puzzles into a set, share its link, and see how it goes."
        )
    with (
        st.form("new-set", border=False, width=900),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            "Name of the new set",
            brought.title if brought else "",
            key=title_key,
            placeholder="Tuesday beginners, week 1",
            autocomplete="off",
            width=360,
        )
        rulebook_box("Rulebook", settings.rulebooks(), rules.book.id, key=book_key, width=280)
        st.form_submit_button("Make the set", type="primary", on_click=create)


def _row(key: DeskPass, homework: HomeworkSet, joined: int, brought: HomeworkItem | None) -> None:
    def add(item: str) -> None:
        edit(key, homework.id, lambda found: found.adding(item))
        go_to(homework.id)

    book = settings.rulebooks().get(homework.rulebook)
    warning = "" if book else "Its rulebook is deleted, so learners see nothing in it."
    facts = (book.name if book else "", f"{len(homework.items)} to do", f"{joined} joined")
    with row(f"set-{homework.id}", homework.title, " · ".join(filter(None, facts)), warning):
        if brought:
            st.button("Add it here", key=f"add-{homework.id}", on_click=add, args=(brought.item,))
            return
        for label, part in (("Edit", "items"), ("Share", "share"), ("Results", "results")):
            st.button(label, key=f"{part}-{homework.id}", on_click=go_to, args=(homework.id, part))


def _deleted(key: DeskPass) -> None:
    def restore(homework: HomeworkSet) -> None:
        with attempting(f"“{homework.title}” is back, with its link and its results."):
            homework_sets.restore(store(), key, homework.id)

    if gone := homework_sets.every(store(), key, deleted=True):
        with st.expander("Deleted sets", expanded="deleted" in st.query_params):
            for homework in gone:
                with row(f"set-{homework.id}", homework.title, "Deleted"):
                    name = f"restore-{homework.id}"
                    st.button("Bring it back", key=name, on_click=restore, args=(homework,))
