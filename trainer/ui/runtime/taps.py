"""Sees that each tap counts once: not twice for a shaky finger, and not never after sleep."""

import uuid

import streamlit as st

from trainer.ui import assets

_RUNS = "taps:runs"


def finished_runs() -> int:
    """In this session. A run that a tap or `st.rerun` cut short is not counted."""
    runs: int = st.session_state.get(_RUNS, 0)
    return runs


def guard_taps() -> None:
    """The shell calls this last of all in every run."""
    for name in ("second_tap", "after_typing"):
        st.components.v2.component(name, js=assets.read(__file__, f"{name}.js"))(key=name)
    st.components.v2.component("reconnecting", js=assets.read(__file__, "reconnect.js"))(
        key="reconnecting", data={"run": uuid.uuid4().hex}, on_reconnected_change=lambda: None
    )
    st.session_state[_RUNS] = finished_runs() + 1
