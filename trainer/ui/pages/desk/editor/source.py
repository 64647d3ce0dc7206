"""The puzzle or lesson as YAML, for those who like it."""

import streamlit as st

from trainer.content.authoring.assessment import Assessment, Note, NoteKind
from trainer.files import limits
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.draft import DocumentDraft
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.widgets import text


def source(editor: AnyEditor, draft: DocumentDraft, checked: Assessment) -> None:
    text.paragraph(
        f"This is the same {draft.kind} as a file would hold it. You never need to look "
        "here. What you change here shows in the form, and your comments are kept."
    )
    with st.container(key="editor-source"):
        st.text_area(
            f"The {draft.kind} as text",
            height=420,
            label_visibility="collapsed",
            **fields.bound(draft, "text", draft.manuscript.text, lambda new: _rewrite(draft, new)),
        )
    # Leaving the box is what sends it, and a tablet needs something to tap for that.
    st.button("Check the text")
    text.heading("The engine’s check", 2)
    if faults := [note for note in checked.notes if note.kind is NoteKind.FAULT]:
        text.notice(at_their_lines(draft, faults), "problem", title="To put right")
    else:
        show_notes(checked.notes)
    editor.findings(checked)


def at_their_lines(draft: DocumentDraft, notes: list[Note]) -> str:
    lines = draft.manuscript.text.split("\n")

    def placed(note: Note) -> str:
        if not note.line or note.line > len(lines):
            return note.message
        return f"Line {note.line}, “{lines[note.line - 1].strip()[:60]}”: {note.message}"

    return "\n\n".join(map(placed, notes))


def _rewrite(draft: DocumentDraft, written: str) -> None:
    if len(written) >= limits.DOCUMENT_CHARACTERS:
        most = f"{limits.DOCUMENT_CHARACTERS:,}"
        draft.notice = (
            f"That text was not taken: a {draft.kind} must have fewer than {most} characters."
        )
    else:
        draft.rewrite(draft.read(written))
