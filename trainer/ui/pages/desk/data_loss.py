"""The desk's warning that the data won't outlast a restart, and how to put that right."""

import streamlit as st

from trainer.paths import DATABASE_VARIABLE
from trainer.ui import host
from trainer.ui.pages.desk.host_setting import show_how_to_set
from trainer.ui.widgets import text


def warn_of_loss() -> None:
    if not (why := host.why_data_may_be_lost()):
        return
    certain = why == host.WILL_BE_LOST
    title = "Nothing here will last." if certain else "What is saved here may not last."
    text.notice(why, "problem" if certain else "warning", title=title)
    with st.expander("How to make it last"):
        text.paragraph("First download a backup, if there is anything here to keep.")
        text.paragraph(
            "Then get a PostgreSQL database. One from neon.com is free. "
            "There, tap Connect, and copy the connection string."
        )
        show_how_to_set(DATABASE_VARIABLE, "the connection string")
        text.paragraph("This warning then goes away, and you can restore your backup.")
