"""Changing a week: its name, dates and note, and what is in it."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

import streamlit as st

from trainer.store.classes import weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.homework.assignment import Assignment
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.classes import dates, week_items
from trainer.ui.pages.desk.classes.actions import edit, edit_week, undo_button
from trainer.ui.pages.desk.classes.routes import go_to
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.widgets import links, text
from trainer.ui.widgets.inputs import bound
from trainer.ui.widgets.weeks import week_title

_LATER_TOO = "week-later-too"


def show(key: DeskPass, the_class: ClubClass, week: Week) -> None:
    def field(name: str) -> dict[str, Any]:
        """Each box saves only itself, and shows what is saved, as after an undo."""

        def save(new: Any) -> None:
            edit_week(key, week, lambda found: replace(found, **{name: new}))

        return bound(f"week-{name}-{week.id}", getattr(week, name), save)

    with st.container(horizontal=True, vertical_alignment="center", key="cl-week-top"):
        text.heading(week_title(the_class, week), 3)
        with st.container(horizontal=True, width="content"):
            st.button("All the weeks", on_click=go_to, args=(the_class.id,))
            undo_button(key, the_class.id)
    text.paragraph("Each change is saved at once.", small=True)
    st.text_input("Name", max_chars=weeks.LONGEST_TITLE, **field("title"))
    _dates(key, the_class, week)
    note = field("note")
    st.text_area("A note for this week", max_chars=weeks.LONGEST_NOTE, height="content", **note)
    handouts = {"show": "handouts", "set": week.id}
    if assignment := Assignment.of(week):
        week_items.show(key, week, assignment.rules)
        handouts |= _to_print(assignment)
    st.divider()
    with st.container(horizontal=True, vertical_alignment="center"):
        links.link("projector", "Show it on the projector", set=week.id)
        st.button("Print it", on_click=st.query_params.from_dict, args=(handouts,))
        tapped = st.button("Remove this week")
    _remove(key, the_class, week, tapped)


def _to_print(assignment: Assignment) -> dict[str, str]:
    """What opens Handouts at the week's rules and its first lesson."""
    link = {"rules": assignment.rules.book.id, "players": str(assignment.rules.players)}
    if lessons := [entry.id for entry in assignment.work if entry.kind == "lesson"]:
        link["lesson"] = lessons[0]
    return link


def _dates(key: DeskPass, the_class: ClubClass, week: Week) -> None:
    def open_on(day: date | None) -> None:
        later_too = st.session_state.get(_LATER_TOO, False)
        edit(
            key, the_class.id, lambda found: dates.with_zone(found).opening(week.id, day, later_too)
        )

    def due_on(day: date | None) -> None:
        due = partial(replace, due=day)
        edit(key, the_class.id, lambda found: dates.with_zone(found).editing(week.id, due))

    with st.container(horizontal=True):
        dates.day_box("Opens", **bound(f"opens-{week.id}", week.opens, open_on))
        dates.day_box("Due", **bound(f"due-{week.id}", week.due, due_on))
    if week.opens and week != the_class.weeks[-1]:
        st.checkbox("If I change its opening day, move the later weeks too", key=_LATER_TOO)


def _remove(key: DeskPass, the_class: ClubClass, week: Week, tapped: bool) -> None:
    title = week_title(the_class, week)
    reach = partial(impact.by_removing_week, key, the_class, week)
    if confirmed(f"remove-{week.id}", tapped, f"Remove “{title}”?", reach, "Yes, remove it"):
        said = f"“{title}” is removed. Tap Undo if you didn’t mean it."
        edit(key, the_class.id, lambda found: found.without(week.id), said)
        go_to(the_class.id)
        st.rerun()
