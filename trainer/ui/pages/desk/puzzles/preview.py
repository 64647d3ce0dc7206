"""The puzzle as a learner meets it. Nothing that is tried here is recorded."""

import streamlit as st

from trainer.content.authoring.puzzles.diagnostics import PuzzleAssessment
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.pages.desk.editor.draft import DocumentDraft, EditorTab
from trainer.ui.widgets import text


def preview(draft: DocumentDraft, checked: PuzzleAssessment) -> None:
    assert checked.posed
    task = checked.posed.home
    text.paragraph("This is what a learner sees. Nothing that you try is recorded.", small=True)
    text.heading(checked.title, 2)
    text.paragraph(task.question)
    origin = Origin(f"preview:{draft.id}", next_label="Back to writing", recorded=False)
    if exercise(task, origin).moved_on:
        Sitting.leave()
        draft.show(EditorTab.WRITE)
        st.rerun()
