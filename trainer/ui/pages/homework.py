"""A set as the learner sees it: /homework?set=…. Without one, the sets that they have joined."""

import streamlit as st

from trainer.progress.homework import ItemState, Mark
from trainer.store import RefusedError, StoreError, for_a_learner, homework_sets, learners, members
from trainer.store.homework_sets import HomeworkSet
from trainer.store.learners import Learner
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import Assignment, my_homework, rules_in_words, say_not_here
from trainer.ui.visitor.learner import (
    browser_token,
    current_learner,
    ensure_learner,
    start_afresh,
    store,
)
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.panels import narrow_page
from trainer.ui.widgets.tiles import Tile, show_tiles

_PRIVATELY = "homework:privately"
_LEFT = "homework:left"


def page() -> None:
    narrow_page()
    wanted = st.query_params.get("set", "")
    try:
        if homework := homework_sets.find(store(), wanted):
            _homework(homework)
            return
        text.heading("Homework")
        if wanted:
            say_not_here()
        _joined()
    except (StoreError, RefusedError) as error:
        text.notice(for_a_learner(error), "problem")
        st.button("Try again")


def _joined() -> None:
    joined = my_homework()
    words.keep(one.title for one in joined)
    if not joined:
        text.paragraph("When your organiser sets homework, they will give you a link to it.")
    tiles = (Tile(one.title, links.href("homework", set=one.id), icon="homework") for one in joined)
    show_tiles(tiles, "rows")


def _homework(homework: HomeworkSet) -> None:
    words.keep([homework.title])
    text.heading(homework.title)
    if homework.note:
        text.paragraph(homework.note)
    learner, assignment = current_learner(), Assignment.of(homework)
    if assignment:
        name_rules(assignment.rules)
    member = any(joined.id == homework.id for joined in my_homework())
    if not assignment or not assignment.work:
        text.notice("There is nothing to do here just now. Please tell your organiser.")
    elif member or st.session_state.get(_PRIVATELY) == homework.id:
        _work(assignment)
    else:
        _invitation(homework, learner)
        text.heading("What is in it", 2)
        text.bullets(f"{entry.kind.capitalize()}: {entry.title}" for entry in assignment.work)
        return
    _membership(homework, learner if member else None)


def _invitation(homework: HomeworkSet, learner: Learner | None) -> None:
    if st.session_state.pop(_LEFT, False):
        text.notice(
            "The organiser no longer sees your name or your tries.", "good", title="You have left."
        )
    text.notice(
        "That includes tries you have made already, and any lesson or puzzle that is added to "
        "this homework later. They will see nothing else that you do here. "
        "You can leave at any time.",
        title="If you join, the organiser will see your first name, and your tries on these "
        "lessons and puzzles.",
    )
    if learner and learner.name:
        with st.container(horizontal=True):
            if st.button(text.label(f"Join as {learner.name}"), type="primary"):
                _join(homework)
            if st.button("I am somebody else"):
                learners.switch(store(), browser_token(), None)
                start_afresh()
                st.rerun()
    else:
        _ask_name(homework)
    with st.container(horizontal=True):
        privately = {_PRIVATELY: homework.id}
        st.button("Do it without joining", on_click=lambda: st.session_state.update(privately))
        if not learner:
            links.link("more", "I have a code", show="code", set=homework.id)


def _ask_name(homework: HomeworkSet) -> None:
    with st.form("homework-join", border=False, width=480):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input("Your first name", autocomplete="given-name")
            asked = st.form_submit_button("Join", type="primary")
        if asked and not name.strip():
            text.notice(
                "Please type your first name, so the organiser knows who you are.", "warning"
            )
        elif asked:
            try:
                learners.rename(store(), ensure_learner().id, name)
            except RefusedError as error:
                text.notice(for_a_learner(error), "warning")
            else:
                _join(homework)


def _join(homework: HomeworkSet) -> None:
    members.join(store(), homework.id, ensure_learner().id)
    st.rerun()


def _work(assignment: Assignment) -> None:
    mine = assignment.my_marks()
    left = [mark for mark in mine if mark.state is not ItemState.DONE]
    done = len(mine) - len(left)
    text.meter(f"You have done {done} of {len(mine)}.", done / len(mine))
    if assignment.rules != settings.own_rules():
        text.notice(
            f"Everywhere else you keep your own: {rules_in_words(settings.own_rules())}.",
            title=f"This homework follows these rules: {rules_in_words(assignment.rules)}.",
        )
    onward = "Carry on" if any(mark.last for mark in mine) else "Start"
    if not left:
        text.notice("That is all of it. Well done!", "good")
    elif st.button(onward, type="primary", width="stretch"):
        assignment.begin(left[0].entry)
    show_tiles((_tile(assignment, number, mark) for number, mark in enumerate(mine, 1)), "rows")
    settings.offer_clubs_rules()


def _tile(assignment: Assignment, number: int, mark: Mark) -> Tile:
    entry, done = mark.entry, mark.state is ItemState.DONE
    page, query = assignment.way_to(entry)
    again = "Not finished yet" if entry.kind == "lesson" else "Have another go"
    return Tile(
        entry.title,
        links.href(page, **query),
        assignment.picture(entry),
        again if mark.last and not done else "",
        done=done,
        kicker=f"{number}. {entry.kind.capitalize()}",
        icon="learn" if entry.kind == "lesson" else "puzzles",
    )


def _membership(homework: HomeworkSet, member: Learner | None) -> None:
    st.divider()
    if member is None:
        text.paragraph("You have not joined, so the organiser sees nothing of yours.", small=True)
        if st.session_state.get(_PRIVATELY) == homework.id:
            st.button("Join after all", on_click=lambda: st.session_state.pop(_PRIVATELY, None))
        return
    joined = f"You have joined as {member.name}." if member.name else "You have joined."
    text.paragraph(f"{joined} The organiser sees your name and your tries on these.", small=True)
    with st.container(horizontal=True):
        if st.button("Leave this homework"):
            members.leave(store(), homework.id, member.id)
            st.session_state[_LEFT] = True
            st.rerun()
        links.link("progress", "Somebody else is using this device")
