"""What puzzles and lessons share at the desk: a list, drafts, checks, versions and publishing.

Each of them is an `Editor`, which gives the rest.
"""

import streamlit as st

from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.frame import show_editor
from trainer.ui.pages.desk.editor.overview import show_overview
from trainer.ui.pages.desk.editor.routes import current_draft


def show_section(editor: AnyEditor, key: DeskPass) -> None:
    """The puzzle or lesson that the link names, or else the list of them."""
    st.html(assets.style(__file__, "editor.css"))
    if draft := current_draft(editor, key):
        show_editor(editor, draft)
    else:
        show_overview(editor, key)
