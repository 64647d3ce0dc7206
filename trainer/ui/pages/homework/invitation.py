"""The invitation to a class: what the teacher will see, a first name, and two choices."""

from typing import Any

import streamlit as st

from trainer.progress.classes.homework import rules_of
from trainer.store import RefusedError, for_a_learner, learners
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Consent, Pupil
from trainer.store.classes.weeks import Week
from trainer.store.learners import Learner
from trainer.ui.homework.my_classes import link_tile
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import ensure_learner, my_attempts, store, switch_to
from trainer.ui.widgets import links, text
from trainer.ui.widgets.tiles import show_tiles

# By the field of `Consent` that each one sets: its label, and what it means.
CHOICES = {
    "on_table": (
        "Show my scores to the class",
        "Classmates see your name, and how you played the deal of the week.",
    ),
    "new_link": (
        "My teacher may help me back in",
        "If this device forgets you, your teacher can make you a new link. It opens all that you "
        "have done here, so you will be told.",
    ),
}

_AT_FIRST = Consent(on_table=True)
# Each holds a class's id.
_PRIVATELY, _ASKED, _JOINED, _LEFT = (f"homework:{n}" for n in ("private", "ask", "in", "left"))


def is_invited(the_class: ClubClass, week: Week | None, pupil: Pupil | None) -> bool:
    """Whether to show the invitation in place of the work."""
    if pupil and pupil.only is None:
        return False
    if st.session_state.get(_ASKED) == the_class.id:
        return True
    joined = pupil is not None and (week is None or pupil.shows(week.id))
    return not joined and st.session_state.get(_PRIVATELY) != the_class.id


def ask_again(the_class: ClubClass) -> None:
    st.session_state[_ASKED] = the_class.id


def has_left(the_class: ClubClass) -> None:
    st.session_state[_LEFT] = st.session_state[_ASKED] = the_class.id


def invite(the_class: ClubClass, learner: Learner | None, pupil: Pupil | None) -> None:
    def decline() -> None:
        st.session_state[_PRIVATELY] = the_class.id
        st.session_state.pop(_ASKED, None)

    if st.session_state.pop(_LEFT, "") == the_class.id:
        said = "Your teacher no longer sees your name or your tries."
        text.notice(said, "good", title="You have left.")
    known_as = learner.name if learner else ""
    if not known_as:
        _way_back_in(the_class)
    text.notice(
        "That means every try at it, even an earlier one, and nothing else. "
        "You can leave at any time.",
        title="If you join, your teacher will see your first name and your homework.",
    )
    _form(the_class, known_as)
    with st.container(horizontal=True):
        st.button("Not now" if pupil else "Do it without joining", on_click=decline)
        if known_as and st.button("I am somebody else"):
            switch_to(None)
            st.rerun()
    start_at_top("invitation")


def _way_back_in(the_class: ClubClass) -> None:
    """First, since a pupil whom Safari has forgotten would otherwise join a second time."""
    to = links.href("more", show="code", set=the_class.id)
    st.html(f"<div>Joined before? {links.anchor(to, 'Get back to your work', 'quiet-link')}</div>")


def _form(the_class: ClubClass, known_as: str) -> None:
    with st.form("class-join", border=False, width=640):
        name = known_as or st.text_input("Your first name", autocomplete="given-name", width=360)
        chosen = {choice: ask(choice, value=getattr(_AT_FIRST, choice)) for choice in CHOICES}
        label = text.label(f"Join as {known_as}") if known_as else "Join"
        if not st.form_submit_button(label, type="primary", width=360):
            return
        if not name.strip():
            said = "Please type your first name, so that your teacher knows who you are."
            text.notice(said, "warning")
            return
        try:
            _join(the_class, "" if known_as else name, Consent(**chosen))
        except RefusedError as error:
            text.notice(for_a_learner(error), "warning")


def ask(choice: str, **checkbox: Any) -> bool:
    """One of `CHOICES`, with what it means."""
    label, meaning = CHOICES[choice]
    with st.container(key=f"hw-choice-{choice}", gap=None):
        agreed = st.checkbox(label, **checkbox)
        text.paragraph(meaning, small=True)
    return agreed


def _join(the_class: ClubClass, new_name: str, consent: Consent) -> None:
    learner = ensure_learner()
    if new_name:
        learners.rename(store(), learner.id, new_name)
    pupils.join(store(), the_class.id, learner.id, consent)
    if not (learner.rulebook or my_attempts()):
        _take_up_its_rules(the_class)
    st.session_state.pop(_ASKED, None)
    st.session_state[_JOINED] = the_class.id
    st.rerun()


def _take_up_its_rules(the_class: ClubClass) -> None:
    """Or Learn, Puzzles and Play would teach a newcomer another game than their class's."""
    rules = rules_of(the_class, settings.rulebooks())
    if rules and rules != settings.own_rules():
        settings.choose_rules(rules.book.id, rules.players)


def welcome(the_class: ClubClass) -> None:
    """Once, just after joining."""
    with slot("just-joined"):
        if st.session_state.pop(_JOINED, "") == the_class.id:
            text.notice(
                "You will find each week on the Home page.", "good", title="You have joined."
            )
            show_tiles([link_tile(the_class, "Before you start")], "rows")
            start_at_top("joined")
