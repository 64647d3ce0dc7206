"""The weeks of classes that hold a lesson, and the way to put it in another."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer.content.authoring.lessons.tables import tables_of
from trainer.progress.classes.homework import rules_of
from trainer.store import RefusedError, StoreError, classes
from trainer.store.classes import single_weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.ui.pages.desk.lessons.audience import make_for
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.inputs import menu
from trainer.ui.widgets.weeks import full_title, menu_title

_CHOSEN = "lesson-week"


def choose_weeks(draft: LessonDraft) -> None:
    every = [(one, week) for one in classes.every(draft.store, draft.key) for week in one.weeks]
    holding = [(one, week) for one, week in every if f"lesson:{draft.id}" in week.items]
    others = {week.id: menu_title(one, week) for one, week in every if (one, week) not in holding}
    text.paragraph("Pupils meet it only in its week, and not on the list of lessons.", small=True)
    for the_class, week in holding:
        _row(draft, the_class, week)
    if not every:
        text.paragraph("There is no class yet. Make one, and then add this lesson to a week.")
        links.link("desk", "Go to Classes", show="classes")
    elif others:
        label = "Put it in another week too" if holding else "Which class, and which week?"
        add = partial(_add, draft)
        menu(label, others, index=None, placeholder="Choose a week", key=_CHOSEN, on_change=add)


def _row(draft: LessonDraft, the_class: ClubClass, week: Week) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        text.paragraph(f"It is in {full_title(the_class, week)}.")
        take_out = partial(_change, draft, week.id, Week.without)
        st.button("Take it out", key=f"out-of-{week.id}", on_click=take_out)
    rules = rules_of(week, draft.books)
    if rules and rules not in tables_of(draft.manuscript, draft.books):
        said = f"That class plays {rules_in_words(rules)}. This lesson is for other rules"
        text.notice(f"{said}, so its pupils won’t see it.", "warning")
        key = f"rules-of-{week.id}"
        st.button("Make it for that class’s rules", key=key, on_click=make_for, args=(draft, rules))


def _add(draft: LessonDraft) -> None:
    week_id, st.session_state[_CHOSEN] = st.session_state[_CHOSEN], None
    if week_id:
        _change(draft, week_id, Week.adding)


def _change(draft: LessonDraft, week_id: str, how: Callable[[Week, str], Week]) -> None:
    item = f"lesson:{draft.id}"
    try:
        single_weeks.change(draft.store, draft.key, week_id, lambda week: how(week, item))
    except (StoreError, RefusedError) as error:
        st.toast(text.label(str(error)), duration="long")
