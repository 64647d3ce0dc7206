"""The puzzle as a learner meets it. Nothing that is tried here is recorded."""

import streamlit as st

from trainer.content.authoring.diagnostics import Proof
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.pages.desk.puzzles import answers
from trainer.ui.pages.desk.puzzles.work import EditorTab, Work
from trainer.ui.widgets import text


def preview(work: Work, proof: Proof) -> None:
    if not (proof.sound and proof.posed):
        text.paragraph("You can try it here as soon as it is ready.")
        answers.notes(work, proof)
        return
    task = proof.posed.home
    text.paragraph("This is what a learner sees. Nothing that you try is recorded.", small=True)
    text.heading(work.manuscript.words("title") or proof.suggestions["title"], 2)
    text.paragraph(task.question)
    origin = Origin(f"preview:{work.id}", onward="Back to writing", recorded=False)
    if exercise(task, origin).onward:
        Sitting.leave()
        work.show(EditorTab.WRITE)
        st.rerun()
