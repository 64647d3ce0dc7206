"""Signing in at the desk, and out again. The browser keeps a pass, and never the key."""

import streamlit as st

from trainer.first_start import announce_key
from trainer.store import RefusedError, StoreError, organiser
from trainer.store.organiser import DeskPass
from trainer.ui import host
from trainer.ui.pages.desk.host_setting import show_how_to_set
from trainer.ui.runtime.cookies import recall, remember
from trainer.ui.runtime.host_secrets import load_new_secrets
from trainer.ui.visitor import learner
from trainer.ui.visitor.organiser import PASS_COOKIE
from trainer.ui.widgets import text

_TYPED = "organiser-key"
_REFUSAL = "organiser-refusal"


def current_pass() -> DeskPass | None:
    """Raises `StoreError`, or `RefusedError` if the key in the environment won't do."""
    _reload_key()
    key = DeskPass(recall(PASS_COOKIE))
    return key if key.token and organiser.is_signed_in(learner.store(), key) else None


def _reload_key() -> None:
    """It may have been set or changed on the host while this page was open."""
    load_new_secrets()
    if trouble := announce_key(learner.store()):
        raise RefusedError(trouble)


def ask_for_key() -> None:
    text.heading("The organiser’s desk")
    text.paragraph(
        "This is where a club’s organiser runs classes, writes lessons, prints handouts "
        "and chooses the house rules. Learners don’t need it."
    )
    with st.form("sign-in", border=False, width=480):
        st.text_input("Organiser’s key", type="password", key=_TYPED)
        st.form_submit_button("Sign in", type="primary", on_click=_sign_in)
    if refusal := st.session_state.pop(_REFUSAL, ""):
        text.notice(refusal, "problem")
    _say_where_the_key_is()


def _say_where_the_key_is() -> None:
    """No visitor is ever shown it, or asked to choose it: that takes the host's own sign-in."""
    text.heading("Where is the key?", 2)
    chosen, hosted = organiser.chosen_key(), host.is_hosted()
    if chosen:
        text.paragraph(
            "Whoever put Canasta Trainer on this website chose the key, and can change it."
        )
    elif hosted:
        text.paragraph(
            "No key has been chosen yet. Only whoever set up this website can choose it."
        )
    else:
        text.paragraph(
            "It was shown in the window where Canasta Trainer was first started. If it is lost, "
            "the command “canasta reset-key” on that computer makes a new one. "
            "Nothing else changes."
        )
    if hosted:
        with st.expander("How to choose a new key" if chosen else "How to choose the key"):
            phrase = f"a phrase of your own, of {organiser.SHORTEST_KEY} letters or more,"
            show_how_to_set(organiser.KEY_VARIABLE, phrase)
            text.paragraph("A new key signs every organiser out. Nothing else changes.")


def sign_out_button(key: DeskPass) -> None:
    if st.button("Sign out", key="desk-sign-out"):
        organiser.sign_out(learner.store(), key)
        remember(PASS_COOKIE, "")
        # The next person at this tablet must find no draft or result left in the session.
        learner.forget_last_learner()
        st.query_params.clear()
        st.rerun()


def _sign_in() -> None:
    typed = st.session_state.get(_TYPED, "")
    try:
        _reload_key()
        key = organiser.sign_in(learner.store(), typed, learner.browser_token())
    except (RefusedError, StoreError) as error:
        st.session_state[_REFUSAL] = str(error)
    else:
        remember(PASS_COOKIE, key.token)
