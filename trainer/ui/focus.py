"""Keeps the keyboard's focus on the page, and in view."""

from functools import cache
from pathlib import Path

import streamlit as st


def keep_focus() -> None:
    """The shell calls this at every run."""
    st.components.v2.component("focus", js=_script())(key="focus-keeper")


@cache
def _script() -> str:
    return Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
