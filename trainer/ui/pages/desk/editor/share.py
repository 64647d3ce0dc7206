"""How a published puzzle or lesson reaches learners, and how it is taken back."""

from functools import partial

import streamlit as st

from trainer.content.authoring.assessment import Assessment
from trainer.store import club
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.draft import DocumentDraft, EditorTab
from trainer.ui.pages.desk.editor.routes import begin
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.widgets import share_link, text


def share(editor: AnyEditor, draft: DocumentDraft, checked: Assessment) -> None:
    if not draft.published:
        text.paragraph(
            f"Publish the {draft.kind}, and its link will be here. Only the desk sees a draft."
        )
        return
    editor.send(draft, checked)
    with st.container(horizontal=True):
        st.button("Write another", on_click=begin, args=(draft.kind, {"new": "blank"}))
        tapped = st.button("Make it a draft again")
    reach = partial(editor.by_hiding, draft.key, draft.id)
    question = "Make it a draft again?"
    if confirmed(f"unpublish-{draft.id}", tapped, question, reach, "Yes, make it a draft"):
        club.unpublish(draft.store, draft.key, draft.kind, draft.id)
        draft.notice = "It is a draft again. Learners can’t reach it until you publish it."
        draft.show(EditorTab.WRITE)
        st.rerun()


def offer_link(draft: DocumentDraft, published: str, address: str) -> None:
    if draft.up_to_date:
        text.notice(published, "good", title="Published")
    else:
        text.notice(
            f"The link leads to the {draft.kind} as last published, without your newest changes."
        )
    # Publish may have been tapped far down the form.
    copy_box(address, key="editor-link", reveal=True)
    share_link.warn_if_unreachable(address)
    with st.expander("Show a QR code, for the room"):
        share_link.show_qr_code(address)
