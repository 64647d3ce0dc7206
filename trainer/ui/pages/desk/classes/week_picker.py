"""“Set it as homework”: choosing the week for a lesson or puzzle, or sending it by itself."""

from collections.abc import Sequence

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import HomeworkItem
from trainer.store.classes import single_weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes import dates, schedule
from trainer.ui.pages.desk.classes.actions import change, reporting
from trainer.ui.pages.desk.classes.routes import go_to
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import menu, rulebook_box
from trainer.ui.widgets.weeks import week_title


def show(key: DeskPass, entry: HomeworkItem, found: Sequence[ClubClass], usual: Rules) -> None:
    text.heading(f"Set “{entry.title}” as homework", 2)
    if found:
        _in_a_class(key, entry, found)
        text.heading("Or start a class with it", 3)
    _by_itself(key, entry, entry.task.rules if entry.task else usual)


def _in_a_class(key: DeskPass, entry: HomeworkItem, found: Sequence[ClubClass]) -> None:
    def add(old: ClubClass) -> ClubClass:
        if week_id:
            return old.editing(week_id, lambda week: week.adding(entry.item))
        if old.weeks and old.weeks[-1].items == (entry.item,):
            return old
        old = dates.with_zone(old)
        return old.adding(schedule.following(old, entry.item))

    def place() -> None:
        with reporting(f"“{entry.title}” is in this week."):
            changed = change(key, the_class.id, add)
            go_to(the_class.id, week_id=week_id or changed.weeks[-1].id)

    by_id = {one.id: one for one in found}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = menu("Class", {one.id: one.title for one in found}, width=300)
        the_class = by_id[chosen]
        labels = {week.id: week_title(the_class, week) for week in the_class.weeks}
        labels[""] = "A new week"
        this = the_class.this_week()
        start = the_class.number(this) - 1 if this else 0
        week_id = menu("Week", labels, start, key=f"place-in-{chosen}", width=300)
        st.button("Add it there", type="primary", on_click=place)


def _by_itself(key: DeskPass, entry: HomeworkItem, rules: Rules) -> None:
    def create() -> None:
        title, book = st.session_state[title_key], st.session_state[book_key]
        players = rules.players if book == rules.book.id else None
        with reporting():
            made = single_weeks.create(store(), key, title, book, players, entry.item, once=True)
            go_to(made.class_id, "share")

    title_key, book_key = f"new-set-title-{entry.item}", f"new-set-rules-{entry.item}"
    with (
        st.form("new-set", border=False, width=900),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            "Name of the class", entry.title, key=title_key, autocomplete="off", width=300
        )
        rulebook_box("Rulebook", settings.rulebooks(), rules.book.id, key=book_key)
        st.form_submit_button("Make the class", on_click=create)
