"""Keeps the keyboard's focus on the page, and in view."""

import streamlit as st

from trainer.ui import assets


def keep_focus() -> None:
    """The shell calls this at every run."""
    st.components.v2.component("focus", js=assets.read(__file__, "focus.js"))(key="focus-keeper")
