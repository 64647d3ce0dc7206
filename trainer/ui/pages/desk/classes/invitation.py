"""A class's link and QR code."""

from functools import partial

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.runtime.downloads import download_button
from trainer.ui.widgets import links, share_link, text


def show(_: DeskPass, the_class: ClubClass) -> None:
    which = {"class": the_class.id}
    address = share_link.address_of("homework", **which)
    if not any(week.items for week in the_class.weeks):
        text.notice("There is nothing to do in this class yet. Add to it under Weeks.", "warning")
    share_link.warn_if_unreachable(address)
    with st.container(key="cl-halves"):
        with st.container():
            text.paragraph(
                "Send this link to your pupils, or let them point a camera at the code. "
                "They join once, for all the weeks. Each is told first what you will see."
            )
            copy_box(address, key="class-link")
            with st.container(horizontal=True):
                links.link("projector", "Show the code large", **which)
                links.link("homework", "See it as a pupil", **which)
        with st.container():
            share_link.show_qr_code(address)
            picture = partial(share_link.qr_png, address)
            download_button("Save the code as a picture", picture, "class.png", "image/png")
