"""A class's weeks in order, or the one that is being changed."""

from functools import partial

import streamlit as st

from trainer.store import classes
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.homework.assignment import Assignment
from trainer.ui.pages.desk.classes import dates, merge_form, schedule, week_form
from trainer.ui.pages.desk.classes.actions import change, edit, reporting, undo_button
from trainer.ui.pages.desk.classes.routes import asked_week, go_to
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.runtime.widget_state import distinct_labels
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import menu
from trainer.ui.widgets.weeks import contents_in_words, day_in_words, week_title
from trainer.wording.cards import counted

_LONGEST_HOLIDAY = 8


def show(key: DeskPass, the_class: ClubClass) -> None:
    if the_class.rulebook not in settings.rulebooks():
        text.notice("Its rulebook has been deleted. Choose another under Settings.", "problem")
    week = asked_week(the_class)
    with st.container(key="cl-week" if week else "cl-weeks"):
        if week:
            week_form.show(key, the_class, week)
        else:
            _all(key, the_class)
    start_at_top(week.id if week else the_class.id)


def _all(key: DeskPass, the_class: ClubClass) -> None:
    for week in the_class.weeks:
        _row(key, the_class, week)
    if not the_class.weeks:
        text.paragraph("This class has no weeks yet.")
    with st.container(horizontal=True):
        st.button("Add a week", on_click=_add, args=(key, the_class))
        undo_button(key, the_class.id)
    _holiday(key, the_class)
    merge_form.offer(key, the_class)
    _removed(key, the_class)


def _row(key: DeskPass, the_class: ClubClass, week: Week) -> None:
    facts = f"{_dates(the_class, week)} · {contents_in_words(week.items)}"
    badge = "This week" if the_class.is_current(week) else ""
    with row(f"week-{week.id}", week_title(the_class, week), facts, _warning(week), badge):
        st.button(
            "Change", f"open-{week.id}", on_click=go_to, args=(the_class.id, "weeks", week.id)
        )
        for label, by, last in (("Up", -1, the_class.weeks[0]), ("Down", 1, the_class.weeks[-1])):
            move = (key, the_class.id, partial(ClubClass.moving, week_id=week.id, by=by))
            st.button(label, f"{label}-{week.id}", on_click=edit, args=move, disabled=week == last)


def _dates(the_class: ClubClass, week: Week) -> str:
    today = the_class.today()
    opens, due = (day and day_in_words(day, today) for day in (week.opens, week.due))
    if opens and due:
        return f"{opens} to {due}"
    return f"From {opens}" if opens else f"Due on {due}" if due else "Always open"


def _warning(week: Week) -> str:
    assignment = Assignment.of(week)
    hidden = len(week.items) - len(assignment.work) if assignment else 0
    return f"Pupils won’t see {hidden} of these. Tap Change to see why." if hidden else ""


def _add(key: DeskPass, seen: ClubClass) -> None:
    def add(found: ClubClass) -> ClubClass:
        # A second tap finds the first one's week there.
        if len(found.weeks) > len(seen.weeks) and not found.weeks[-1].items:
            return found
        found = dates.with_zone(found)
        return found.adding(schedule.following(found))

    with reporting():
        go_to(seen.id, week_id=change(key, seen.id, add).weeks[-1].id)


def _holiday(key: DeskPass, the_class: ClubClass) -> None:
    def postpone() -> None:
        def later(found: ClubClass) -> ClubClass:
            # A second tap finds it moved already.
            untouched = found.week(week.id) == week
            return found.postponing(week.id, schedule.WEEK * length) if untouched else found

        said = f"{labels[week.id]} and the weeks after it are {counted(length, 'week')} later."
        edit(key, the_class.id, later, said)

    dated = {week.id: week for week in the_class.weeks if week.opens}
    if not dated:
        return
    labels = distinct_labels({name: week_title(the_class, week) for name, week in dated.items()})
    coming = (place for place, week in enumerate(dated.values()) if not the_class.is_open(week))
    with st.expander("Take a holiday"):
        text.paragraph("The week that you choose, and all after it, will open later.", small=True)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            start = next(coming, len(dated) - 1)
            week = dated[menu("Before", labels, start, width=300)]
            length = st.selectbox(
                "For",
                range(1, _LONGEST_HOLIDAY + 1),
                format_func=lambda weeks: counted(weeks, "week"),
                width=170,
            )
            st.button("Move the weeks", on_click=postpone)


def _removed(key: DeskPass, the_class: ClubClass) -> None:
    if gone := classes.removed_weeks(store(), key, the_class.id):
        with st.expander("Removed weeks"):
            for week in gone:
                back = (key, the_class.id, partial(ClubClass.restoring, week=week))
                with row(f"week-{week.id}", week.title, contents_in_words(week.items)):
                    st.button("Bring it back", f"restore-{week.id}", on_click=edit, args=back)
