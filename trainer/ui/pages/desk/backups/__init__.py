"""Backups: download one, restore one, and undo a restore."""

import streamlit as st

from trainer.store.backups import desk_backups
from trainer.store.organiser import DeskPass
from trainer.ui import assets
from trainer.ui.pages.desk.backups import restore_form
from trainer.ui.pages.desk.backups.download import backup_button
from trainer.ui.visitor import learner
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.widgets import text
from trainer.ui.widgets.panels import panel


def section(key: DeskPass) -> None:
    st.html(assets.style(__file__, "backups.css"))
    status = desk_backups.status(learner.store(), key)
    if restore_form.is_deciding(status):
        restore_form.decide(key)
        return
    restore_form.offer_undo(key, status)
    with panel("backup"):
        text.heading("Make a backup", 2)
        text.paragraph(
            "A backup is one file with all your classes, your pupils’ progress, and the club’s "
            "own lessons, puzzles and house rules."
        )
        last = date_and_time(status.last) if status.last else ""
        if not backup_button(key):
            text.paragraph(f"The last was made on {last}." if last else "None has been made yet.")
        text.paragraph("Keep it to yourself: it can open every pupil’s record.", small=True)
    with panel("restore"):
        restore_form.offer_upload(key)
