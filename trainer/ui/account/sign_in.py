"""Arriving by a personal link or a code, perhaps at a device that somebody else was using."""

from contextlib import suppress

import streamlit as st

from trainer.store import RefusedError, StoreError, for_a_learner, learners
from trainer.store.learners import Learner, UnknownCodeError, personal_links, unnamed_practice
from trainer.ui.account import link_notices
from trainer.ui.runtime.address import amend
from trainer.ui.runtime.server.home_screen import PERSONAL
from trainer.ui.visitor.learner import (
    browser_token,
    current_learner,
    forget_last_learner,
    store,
    switch_to,
)
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.panels import message_panel

# The code from a link that has not let them in yet, and why not.
_HELD_UP = "arrival:held-up"
# Whom this tab last served, and whom it served until somebody else arrived.
_SERVED, _BEFORE = "arrival:served", "arrival:before"
_ORGANISERS_PAGES = ("desk", "projector")
_HOW_TO_SWITCH = "To take turns, open My progress, and tap “Somebody else is using this device”."


def comes_first(page: str) -> bool:
    """Whether something has to be said before the page, and has been shown in its place."""
    if (code := st.query_params.get(PERSONAL)) is not None:
        # At once, so that it is in no bookmark, and in no address that they share.
        amend(**{PERSONAL: ""})
        _open_link(code, page)
    if page in _ORGANISERS_PAGES:
        return False
    learner = current_learner()
    return (
        _explain_link(page, learner)
        or _hand_over(learner)
        or link_notices.tell(page, learner.id if learner else "")
    )


def continue_with_code(typed: str) -> Learner:
    """Raises `RefusedError` or `StoreError`."""
    before = learners.at_browser(store(), browser_token())
    learner = learners.continue_with_code(store(), browser_token(), typed)
    _begin(learner, before)
    return learner


def serve(newcomer: Learner) -> None:
    """For a learner whom this tab has just started, while only its table was running."""
    st.session_state[_SERVED] = newcomer


def _begin(learner: Learner, before: Learner | None) -> None:
    forget_last_learner()
    st.session_state[_SERVED] = learner
    if before and before.id != learner.id:
        st.session_state[_BEFORE] = before.id


def _open_link(code: str, page: str) -> None:
    try:
        continue_with_code(code)
    except UnknownCodeError as error:
        # An icon that holds a replaced link is better explained by the news of that.
        if not personal_links.news(store(), browser_token()):
            st.session_state[_HELD_UP] = (page, code, error)
    except (RefusedError, StoreError) as error:
        st.session_state[_HELD_UP] = (page, code, error)
    st.rerun()


def _explain_link(page: str, learner: Learner | None) -> bool:
    opened_at, code, error = st.session_state.get(_HELD_UP, ("", "", None))
    if opened_at != page:
        st.session_state.pop(_HELD_UP, None)
        return False
    with message_panel():
        if isinstance(error, UnknownCodeError):
            _dead_link(learner)
        else:
            text.heading("Your link can’t be opened just now")
            text.notice(for_a_learner(error), "warning")
            if st.button("Try again", type="primary"):
                _open_link(code, page)
    return True


def _dead_link(learner: Learner | None) -> None:
    text.heading("This personal link doesn’t work")
    text.paragraph(
        "It may have been replaced by a newer one, or part of it may be missing.\n\n"
        "Your present link is under More, in My personal link, on any device that knows you. "
        "If you are in a class, your teacher may be able to make you another."
    )
    onward = f"Carry on as {learner.name}" if learner and learner.name else "Carry on without it"
    with st.container(horizontal=True):
        if st.button(text.label(onward), type="primary" if learner else "secondary"):
            del st.session_state[_HELD_UP]
            st.rerun()
        if st.button("I have a code"):
            del st.session_state[_HELD_UP]
            links.go("more", show="code")


def _hand_over(learner: Learner | None) -> bool:
    served, st.session_state[_SERVED] = st.session_state.get(_SERVED), learner
    if learner is None:
        return False
    # A link opens in a tab of its own. This one must not go on in the wrong person's record.
    if served and served.id != learner.id:
        _begin(learner, served)
        st.rerun()
    before = _served_before()
    if before is None:
        return False
    words.keep([learner.name, before.name])
    with message_panel():
        text.heading(f"Welcome back, {learner.name}" if learner.name else "Welcome back")
        if unnamed_practice.can_be_claimed(store(), browser_token(), before.id):
            _offer_practice(before)
        else:
            _offer_switch(learner, before)
        text.paragraph(_HOW_TO_SWITCH, small=True)
    return True


def _served_before() -> Learner | None:
    """Unless the browser has since forgotten them, or their practice has been claimed."""
    if before_id := st.session_state.get(_BEFORE):
        for known in learners.known_to_browser(store(), browser_token()):
            if known.id == before_id:
                return known
        _carry_on()
    return None


def _offer_practice(newcomer: Learner) -> None:
    text.paragraph("Somebody has been practising on this device without a name. Was it you?")
    with st.container(horizontal=True):
        if st.button("Yes, add it to my record", type="primary"):
            # Another tab may have just done so.
            with suppress(RefusedError):
                unnamed_practice.claim(store(), browser_token(), newcomer.id)
            forget_last_learner()
            st.rerun()
        st.button("No, keep it apart", on_click=_carry_on)


def _offer_switch(learner: Learner, before: Learner) -> None:
    text.paragraph(
        f"{before.name or 'Somebody else'} was using this device, and their work is safe."
    )
    with st.container(horizontal=True):
        onward = f"Carry on as {learner.name}" if learner.name else "Carry on"
        st.button(text.label(onward), type="primary", on_click=_carry_on)
        if st.button(text.label(f"Switch back to {before.name or 'them'}")):
            switch_to(before)
            st.rerun()


def _carry_on() -> None:
    st.session_state.pop(_BEFORE, None)
