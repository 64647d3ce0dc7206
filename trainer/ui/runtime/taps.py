"""Sees that each tap counts once: not twice for a shaky finger, and not never after sleep."""

import uuid

import streamlit as st

from trainer.ui.runtime.components import run_script

# Of this folder, for the shell to bundle.
TAP_SCRIPTS = ("second_tap", "send_on_tap")
_RUNS = "taps:runs"


def finished_runs() -> int:
    """In this session. A run that a tap or `st.rerun` cut short is not counted."""
    runs: int = st.session_state.get(_RUNS, 0)
    return runs


def guard_taps() -> None:
    """The shell calls this last of all in every run."""
    run_script("reconnect", {"run": uuid.uuid4().hex}, event="reconnected")
    count_run()


def count_run() -> None:
    st.session_state[_RUNS] = finished_runs() + 1
