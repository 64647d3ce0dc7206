"""A set's link and QR code, and the ways to show it to a room."""

from functools import partial

import streamlit as st

from trainer.store.homework_sets import HomeworkSet
from trainer.store.organiser import DeskPass
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.runtime.downloads import download_button
from trainer.ui.visitor.assignment import Assignment
from trainer.ui.widgets import links, share_link, text


def show(_: DeskPass, homework: HomeworkSet) -> None:
    address = share_link.address_of("homework", set=homework.id)
    assignment = Assignment.of(homework)
    if hidden := len(homework.items) - len(assignment.work if assignment else ()):
        text.notice(
            f"Learners won’t see {hidden} of these. “Lessons and puzzles” says why.", "warning"
        )
    elif not homework.items:
        text.notice("The set is empty so far. Add to it under “Lessons and puzzles”.", "warning")
    share_link.warn_if_unreachable(address)
    with st.container(key="cl-halves"):
        with st.container():
            text.paragraph(
                "Send this link to your class, or let them point a camera at the code. "
                "Each is told what you will see, and then chooses whether to join."
            )
            copy_box(address, key="set-link")
            with st.container(horizontal=True):
                links.link("homework", "See it as a learner", set=homework.id)
                links.link("projector", "Show it on the projector", set=homework.id)
                links.link("projector", "Show the code large", set=homework.id, at="0")
                handouts = {"show": "handouts", "set": homework.id}
                st.button("Print it", on_click=st.query_params.from_dict, args=(handouts,))
        with st.container():
            share_link.show_qr_code(address)
            picture = partial(share_link.qr_png, address)
            download_button("Save the code as a picture", picture, "homework.png", "image/png")
