"""A learner's name and code, sharing a device, and taking away or deleting their record."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from trainer.store import RefusedError, StoreError, for_a_learner, learners
from trainer.store.learners import Learner, download, unnamed_practice
from trainer.ui.account import sign_in
from trainer.ui.runtime.downloads import download_button
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor.learner import (
    browser_token,
    ensure_learner,
    forget_last_learner,
    store,
    switch_to,
)
from trainer.ui.widgets import links, text
from trainer.ui.widgets.panels import panel

CODE_BOX = "account-code"
_SAID = "account:said"


class _Said(NamedTuple):
    place: str
    message: str
    kind: text.NoticeKind


def account_panel() -> None:
    try:
        learner = learners.at_browser(store(), browser_token())
        known = learners.known_to_browser(store(), browser_token())
    except StoreError as error:
        text.notice(for_a_learner(error), "problem", title="Your record can’t be opened just now.")
        return
    with st.container(key="account"):
        with panel("name"):
            _ask_name(learner)
        if learner:
            with st.expander("My code, for another device"):
                _code(learner)
        with st.expander("I have a code"):
            ask_code()
        if known:
            with st.expander("Somebody else is using this device"):
                _sharing(learner, [other for other in known if other != learner])
        if learner:
            with st.expander("Download or delete my data"):
                _data(learner)


def _ask_name(learner: Learner | None) -> None:
    def save() -> str:
        learners.rename(store(), ensure_learner().id, st.session_state[key])
        return "Your name is saved."

    key = f"account-name-{learner.id if learner else ''}"
    with st.form("account-name", border=False, width=480):
        name = learner.name if learner else ""
        st.text_input("Your first name", name, key=key, autocomplete="given-name")
        st.form_submit_button("Save my name", on_click=_do, args=("name", save))
    _outcome("name")


def _code(learner: Learner) -> None:
    text.heading(learner.code, 2)
    text.paragraph(
        "On another tablet or computer, choose “I have a code” and type it in. Your personal link "
        "holds this same code, and saves the typing. Anyone who has either can open your record."
    )
    st.html(links.anchor(links.href("link"), "My personal link"))


def ask_code() -> None:
    def carry_on() -> str:
        return _welcome(sign_in.continue_with_code(st.session_state[CODE_BOX]))

    with st.form("account-continue", border=False):
        st.text_input("Your code", key=CODE_BOX, autocomplete="off")
        text.paragraph("Capitals, spaces and dashes don’t matter.", small=True)
        st.form_submit_button("Continue", type="primary", on_click=_do, args=("code", carry_on))
    _outcome("code")


def has_just_continued() -> bool:
    """Whether `ask_code` was given a good code, on a page that has no other part of the panel."""
    said: _Said | None = st.session_state.get(_SAID)
    if not (said and said.kind == "good"):
        return False
    del st.session_state[_SAID]
    return True


def _sharing(learner: Learner | None, others: list[Learner]) -> None:
    def switch(to: Learner | None) -> str:
        switch_to(to)
        return _welcome(to)

    def claim(newcomer: Learner) -> str:
        unnamed_practice.claim(store(), browser_token(), newcomer.id)
        forget_last_learner()
        return "That practice is now in your record."

    def leave(who: Learner) -> str:
        learners.leave_browser(store(), browser_token(), who.id)
        forget_last_learner()
        return f"This device has forgotten you. To come back, you will need your code: {who.code}"

    for other in others:
        name = other.name or f"the learner whose code begins {other.code.partition('-')[0]}"
        _button(f"Switch to {name}", "sharing", partial(switch, other), key=other.id)
        if learner and unnamed_practice.can_be_claimed(store(), browser_token(), other.id):
            mine = "That was me: add it to my record"
            _button(mine, "sharing", partial(claim, other), key=f"claim-{other.id}")
    if learner:
        _button("Start as a new learner", "sharing", partial(switch, None))
        text.paragraph("On a borrowed device, write down your code before you leave.", small=True)
        _button("Forget me on this device", "sharing", partial(leave, learner))
    _outcome("sharing")


def _data(learner: Learner) -> None:
    def delete() -> str:
        learners.delete(store(), learner.id)
        forget_last_learner()
        return "Everything that was kept about you has been deleted."

    def ask(asking: bool) -> None:
        st.session_state["account:deleting"] = asking and learner.id

    everything = partial(download.everything_about, store(), learner.id)
    download_button("Download my data", everything, "my-canasta.json", "application/json")
    if st.session_state.get("account:deleting") != learner.id:
        st.button("Delete my data", on_click=ask, args=(True,))
        return
    text.notice(
        "Your name, your progress and your score pad will go from every device. "
        "You will leave any class that you are in. This can’t be undone.",
        "warning",
        title="Delete everything?",
    )
    with st.container(horizontal=True):
        st.button("No, keep it", type="primary", on_click=ask, args=(False,))
        _button("Yes, delete everything", "data", delete)
    _outcome("data")


def _welcome(learner: Learner | None) -> str:
    if learner is None:
        return "Welcome! You are starting afresh."
    return f"Welcome back, {learner.name}." if learner.name else "Welcome back."


def _button(label: str, place: str, action: Callable[[], str], key: str = "") -> None:
    st.button(text.label(label), key=f"account-{key or label}", on_click=_do, args=(place, action))


def _do(place: str, action: Callable[[], str]) -> None:
    """A failure is told at its `place`, and a success at the top, beside the name."""
    try:
        said = _Said("name", action(), "good")
    except (StoreError, RefusedError) as error:
        said = _Said(place, for_a_learner(error), "problem")
    st.session_state[_SAID] = said


def _outcome(place: str) -> None:
    with slot():
        if (said := st.session_state.get(_SAID)) and said.place == place:
            del st.session_state[_SAID]
            text.notice(said.message, said.kind)
