"""The club's own puzzles: their list, and the editor."""

import streamlit as st

from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.puzzles.editor import editor
from trainer.ui.pages.desk.puzzles.overview import overview
from trainer.ui.pages.desk.puzzles.routes import current_work


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "editor.css"))
    if work := current_work(key):
        editor(work)
    else:
        overview(key)
