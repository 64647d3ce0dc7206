"""The club's own puzzles: their list, and the editor. docs/editor.md describes both."""

from functools import cache
from pathlib import Path

import streamlit as st

from trainer.store.organiser import Pass
from trainer.ui.pages.desk.puzzles.editor import editor
from trainer.ui.pages.desk.puzzles.listing import listing
from trainer.ui.pages.desk.puzzles.opening import current_work


def section(key: Pass) -> None:
    st.html(_style())
    if work := current_work(key):
        editor(work)
    else:
        listing(key)


@cache
def _style() -> str:
    return f"<style>{Path(__file__).with_name('editor.css').read_text(encoding='utf-8')}</style>"
