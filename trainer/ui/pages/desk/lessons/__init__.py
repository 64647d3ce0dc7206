"""The club's own lessons: their list, and the editor."""

import streamlit as st

from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.editor import show_section
from trainer.ui.pages.desk.lessons.editor import LessonEditor


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "lessons.css"))
    show_section(LessonEditor(), key)
