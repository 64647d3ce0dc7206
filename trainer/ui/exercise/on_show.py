"""What is on show is noted in the page's address, which outlives the session.

on_show.js has the names that may be noted, and keeps them from being a step for Back.
"""

import streamlit as st

from trainer.ui import assets

_KEY = "on-show"
_READY = "on-show:ready"
_WAITING = "on-show:waiting"
_HIDDEN = "<style>.st-key-on-show { display: none; }</style>"


def noted(name: str) -> str:
    waiting: dict[str, str] = st.session_state.get(_WAITING, {})
    return st.query_params.get(name) or waiting.get(name, "")


def note(name: str, value: str) -> None:
    """Call it at every run. A session's first only sends the script, which asks for another."""
    waiting: dict[str, str] = st.session_state.setdefault(_WAITING, {})
    if st.query_params.get(name) == value:
        waiting.pop(name, None)
    elif st.session_state.get(_READY):
        waiting.pop(name, None)
        st.query_params[name] = value
    else:
        waiting[name] = value


def mount() -> bool:
    """Returns whether it was on the page in the last run as well."""
    stayed = _KEY in st.session_state
    if st.session_state.get(_READY):
        st.session_state.pop(_WAITING, None)
    st.html(_HIDDEN)
    st.components.v2.component("on_show", js=assets.read(__file__, "on_show.js"))(
        key=_KEY,
        data={"waiting": bool(st.session_state.get(_WAITING))},
        on_ready_change=lambda: None,
    )
    st.session_state[_READY] = True
    return stayed
