"""Starting a class: from a ready course, a copy of another, earlier homework, or nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import partial

import streamlit as st

from trainer.engine.rulebook import Rulebooks, Rules
from trainer.store import classes
from trainer.store.classes import merge, weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.deal.shuffles import fresh_deal
from trainer.ui.pages.desk.classes import dates, merge_form, schedule
from trainer.ui.pages.desk.classes.actions import keep_for_undo, reporting
from trainer.ui.pages.desk.classes.routes import go_to
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import menu, rulebook_box
from trainer.ui.widgets.weeks import day_in_words

_TITLE, _FIRST, _EVERY = "new-class-title", "new-class-first", "new-class-every"
_MEETINGS = {7: "Every week", 14: "Every two weeks"}
_READY = "Your class is ready. Look over its weeks, and then tap Invite."
_EMPTY = "Your class is made. Fill its first week, and then tap Invite."


class StartWith(StrEnum):
    COURSE = "A ready six-week course"
    COPY = "A copy of another class"
    WEEKS = "Homework that I have set already"
    NOTHING = "An empty week, to fill myself"


@dataclass(frozen=True)
class ClassPlan:
    rules: Rules
    # Given a way to deal, its weeks.
    weeks: Callable[[Callable[[], str]], list[Week]]
    note: str = ""
    is_empty: bool = False


def show(key: DeskPass, existing: Sequence[ClubClass], usual: Rules) -> None:
    books = settings.rulebooks()
    copiable = [one for one in existing if one.weeks and one.rulebook in books]
    singles = [one for one in copiable if one.is_single_week]
    wanting = {StartWith.COPY: copiable, StartWith.WEEKS: singles}
    st.text_input(
        "Name of the class",
        key=_TITLE,
        placeholder="Such as Tuesday beginners",
        max_chars=weeks.LONGEST_TITLE,
        autocomplete="off",
        width=420,
    )
    source = st.radio("Start with", [one.value for one in StartWith if wanting.get(one, True)])
    if source == StartWith.WEEKS:
        chosen = merge_form.choose(key, singles)
        st.button("Make the class", type="primary", on_click=_gather, args=(key, chosen))
        return
    if source == StartWith.COURSE:
        plan = _course(books, usual)
    elif source == StartWith.COPY:
        plan = _copy(copiable, books)
    else:
        rules = _rules(books, usual)
        plan = ClassPlan(rules, lambda _: [weeks.new(schedule.UNTITLED)], is_empty=True)
    _dates()
    st.button("Make the class", type="primary", on_click=_make, args=(key, plan))


def _rules(books: Rulebooks, usual: Rules) -> Rules:
    start = usual.book.id if usual.book.id in books else ""
    book = books[rulebook_box("Rulebook", books, start, width=420)]
    return usual if book.id == usual.book.id else book.rules()


def _course(books: Rulebooks, usual: Rules) -> ClassPlan:
    courses = {name: found for name in books if (found := schedule.course_for(books[name], books))}
    rules = _rules({name: books[name] for name in courses}, usual)
    course = courses[rules.book.id]
    text.paragraph(course.summary, small=True)
    if usual.book.id not in courses:
        text.notice(f"There is no ready course for {usual.book.name}.", "warning")
    return ClassPlan(
        rules,
        lambda deal: schedule.from_course(course.weeks_under(catalogue(), rules), deal),
        course.note,
    )


def _copy(copiable: Sequence[ClubClass], books: Rulebooks) -> ClassPlan:
    by_id = {one.id: one for one in copiable}
    old = by_id[menu("Which class", {one.id: one.title for one in copiable}, width=420)]
    text.paragraph(
        "The copy has the same weeks, with new dates, new deals and no pupils.", small=True
    )
    rules = books[old.rulebook].rules_or_usual(old.players)
    return ClassPlan(rules, partial(schedule.copied, old), old.note)


def _dates() -> None:
    today = dates.own_today()
    with st.container(horizontal=True):
        first = dates.day_box("First day", value=today, key=_FIRST)
        st.selectbox(
            "We meet", list(_MEETINGS), format_func=_MEETINGS.__getitem__, key=_EVERY, width=220
        )
    if first:
        text.paragraph(f"The first week opens on {day_in_words(first, today)}.", small=True)


def _make(key: DeskPass, plan: ClassPlan) -> None:
    rules, first = plan.rules, st.session_state[_FIRST]
    with reporting(_EMPTY if plan.is_empty else _READY):
        title = _title()
        undated = plan.weeks(partial(fresh_deal, store(), key, rules))
        term = schedule.dated(undated, first, timedelta(days=st.session_state[_EVERY]))
        made = classes.create(
            store(),
            key,
            title,
            rules.book.id,
            rules.players,
            term,
            note=plan.note,
            zone=dates.own_zone(),
        )
        go_to(made.id, week_id=made.weeks[0].id if plan.is_empty else "")


def _gather(key: DeskPass, chosen: Sequence[ClubClass]) -> None:
    with reporting(merge_form.BROUGHT_IN):
        ids = [one.id for one in chosen]
        made = merge.gather(store(), key, _title(), ids, zone=dates.own_zone())
        keep_for_undo(made)
        go_to(made.after.id)


def _title() -> str:
    """Checked first, since dealing takes a moment."""
    return weeks.tidy_words(st.session_state[_TITLE], "", "class")[0]
