"""A learner's personal link, as a QR code, a code to type, a link to copy and a card to print."""

from functools import partial

import streamlit as st

from trainer.printing import link_card
from trainer.store.learners import Learner
from trainer.ui import assets
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.runtime.downloads import download_button
from trainer.ui.runtime.server.home_screen import PERSONAL
from trainer.ui.widgets import share_link, text, words
from trainer.ui.widgets.panels import panel


def link_of(learner: Learner) -> str:
    return share_link.address_of("", **{PERSONAL: learner.code})


def show_link(learner: Learner, first: str = "") -> None:
    """`first` is the HTML of a button to go before the one that prints it."""
    words.keep([learner.name] if learner.name else [])
    link = link_of(learner)
    st.html(assets.style(__file__, "personal_link.css"))
    share_link.warn_if_unreachable(link)
    with panel("personal-link"):
        with st.container(key="personal-square"):
            share_link.show_qr_code(link)
        with st.container():
            if learner.name:
                text.heading(learner.name, 2)
            text.paragraph("To come back, point a camera at the square, or use this code:")
            st.html(f'<p class="personal-code">{learner.code}</p>')
            with st.container(horizontal=True, vertical_alignment="center"):
                if first:
                    st.html(first, width="content")
                card = partial(_card, learner)
                download_button("Print it as a card", card, "canasta-link.pdf", "application/pdf")
            with st.expander("Copy it, for an e-mail or a note"):
                copy_box(link, key="personal-link")


def _card(learner: Learner) -> bytes:
    address = share_link.public_address()
    return link_card(learner.name, learner.code, link_of(learner), address)
