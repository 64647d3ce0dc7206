"""The puzzle as a learner meets it. Nothing that is tried here is recorded."""

import streamlit as st

from trainer.content.proofing import Proof
from trainer.ui import text
from trainer.ui.exercise import Occasion, Sitting, exercise
from trainer.ui.pages.desk.puzzles import answers
from trainer.ui.pages.desk.puzzles.work import View, Work


def preview(work: Work, proof: Proof) -> None:
    if not (proof.sound and proof.setting):
        text.paragraph("You can try it here as soon as it is ready.")
        answers.notes(work, proof)
        return
    task = proof.setting.home
    text.paragraph("This is what a learner sees. Nothing that you try is recorded.", small=True)
    text.heading(work.manuscript.words("title") or proof.suggestions["title"], 2)
    text.paragraph(task.question)
    occasion = Occasion(f"preview:{work.id}", onward="Back to writing", recorded=False)
    if exercise(task, occasion).onward:
        Sitting.leave()
        work.show(View.WRITE)
        st.rerun()
