"""An app for trying a learner's record by itself."""

import uuid

import streamlit as st

from trainer.store.learners.attempts import Attempt
from trainer.ui.account.panel import account_panel
from trainer.ui.shell import Page, run_app
from trainer.ui.visitor import learner, settings
from trainer.ui.widgets import text
from trainer.ui.widgets.rulebook_chooser import rulebook_chooser


def record():
    if st.button("Try a puzzle"):
        learner.record(Attempt(uuid.uuid4().hex, "puzzle:first", "solved", "classic", 4))
    text.paragraph(f"Attempts: {len(learner.my_attempts())}.")
    account_panel()
    rulebook_chooser()
    text.paragraph(f"Playing {settings.current_rules().book.name}.")


run_app([Page("record", "Record", record)])
