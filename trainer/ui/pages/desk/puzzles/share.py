"""A published puzzle's link, and the ways on from it."""

from functools import partial

import streamlit as st

from trainer.store import club
from trainer.store.club import DocumentKind
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.puzzles.routes import begin
from trainer.ui.pages.desk.puzzles.work import EditorTab, Work
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.widgets import links, share_link, text


def share(work: Work) -> None:
    if not work.published:
        text.paragraph("Publish the puzzle, and its link will be here. Only the desk sees a draft.")
        return
    if work.up_to_date:
        title = work.manuscript.words("title")
        text.notice(f"Anyone with this link can solve “{title}”.", "good", title="Published")
    else:
        text.notice("The link leads to the puzzle as last published, without your newest changes.")
    address = share_link.address_of("puzzles", id=work.id)
    # Publish may have been tapped far down the form.
    copy_box(address, key="editor-link", reveal=True)
    share_link.warn_if_unreachable(address)
    with st.container(horizontal=True, vertical_alignment="center"):
        links.link("desk", "Set it as homework", show="classes", add=f"puzzle:{work.id}")
        links.link("puzzles", "Open it as a learner", id=work.id)
        links.link("projector", "Show it on the projector", id=work.id)
        st.button("Write another", on_click=begin, args=({"new": "blank"},))
        tapped = st.button("Make it a draft again")
    reach = partial(impact.by_hiding_puzzle, work.key, work.id)
    question = "Make it a draft again?"
    if confirmed(f"unpublish-{work.id}", tapped, question, reach, "Yes, make it a draft"):
        club.unpublish(work.store, work.key, DocumentKind.PUZZLE, work.id)
        work.news = "It is a draft again. Learners can’t reach it until you publish it."
        work.show(EditorTab.WRITE)
        st.rerun()
    with st.expander("Show a QR code, for the room"):
        share_link.show_qr_code(address)
