"""How a published puzzle or lesson reaches learners, and how it is taken back."""

from functools import partial

import streamlit as st

from trainer.content.authoring.assessment import Assessment
from trainer.store import club
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.editor.routes import begin
from trainer.ui.pages.desk.editor.subject import AnySubject
from trainer.ui.pages.desk.editor.work import EditorTab, Work
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.widgets import share_link, text


def share(subject: AnySubject, work: Work, checked: Assessment) -> None:
    if not work.published:
        text.paragraph(
            f"Publish the {work.kind}, and its link will be here. Only the desk sees a draft."
        )
        return
    subject.send(work, checked)
    with st.container(horizontal=True):
        st.button("Write another", on_click=begin, args=(work.kind, {"new": "blank"}))
        tapped = st.button("Make it a draft again")
    reach = partial(subject.by_hiding, work.key, work.id)
    question = "Make it a draft again?"
    if confirmed(f"unpublish-{work.id}", tapped, question, reach, "Yes, make it a draft"):
        club.unpublish(work.store, work.key, work.kind, work.id)
        work.news = "It is a draft again. Learners can’t reach it until you publish it."
        work.show(EditorTab.WRITE)
        st.rerun()


def offer_link(work: Work, published: str, address: str) -> None:
    if work.up_to_date:
        text.notice(published, "good", title="Published")
    else:
        text.notice(
            f"The link leads to the {work.kind} as last published, without your newest changes."
        )
    # Publish may have been tapped far down the form.
    copy_box(address, key="editor-link", reveal=True)
    share_link.warn_if_unreachable(address)
    with st.expander("Show a QR code, for the room"):
        share_link.show_qr_code(address)
