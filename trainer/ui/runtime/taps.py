"""Sees that each tap counts once: not twice for a shaky finger, and not never after sleep."""

import uuid

import streamlit as st

from trainer.ui import assets


def guard_taps() -> None:
    """The shell calls this last of all in every run."""
    for name in ("second_tap", "after_typing"):
        st.components.v2.component(name, js=assets.read(__file__, f"{name}.js"))(key=name)
    st.components.v2.component("reconnecting", js=assets.read(__file__, "reconnecting.js"))(
        key="reconnecting", data={"run": uuid.uuid4().hex}, on_reconnected_change=lambda: None
    )
