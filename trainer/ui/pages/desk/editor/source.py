"""The puzzle or lesson as YAML, for those who like it."""

import streamlit as st

from trainer.content.authoring.assessment import Assessment, Note, Weight
from trainer.files import limits
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.notes import show_notes
from trainer.ui.pages.desk.editor.subject import AnySubject
from trainer.ui.pages.desk.editor.work import Work
from trainer.ui.widgets import text


def source(subject: AnySubject, work: Work, checked: Assessment) -> None:
    text.paragraph(
        f"This is the same {work.kind} as a file would hold it. You never need to look "
        "here. What you change here shows in the form, and your comments are kept."
    )
    with st.container(key="editor-source"):
        st.text_area(
            f"The {work.kind} as text",
            height=420,
            label_visibility="collapsed",
            **fields.bound(work, "text", work.manuscript.text, lambda new: _rewrite(work, new)),
        )
    # Leaving the box is what sends it, and a tablet needs something to tap for that.
    st.button("Check the text")
    text.heading("The engine’s check", 2)
    if faults := [note for note in checked.notes if note.weight is Weight.FAULT]:
        text.notice(at_their_lines(work, faults), "problem", title="To put right")
    else:
        show_notes(checked.notes)
    subject.findings(work, checked)


def at_their_lines(work: Work, notes: list[Note]) -> str:
    lines = work.manuscript.text.split("\n")

    def placed(note: Note) -> str:
        if not note.line or note.line > len(lines):
            return note.message
        return f"Line {note.line}, “{lines[note.line - 1].strip()[:60]}”: {note.message}"

    return "\n\n".join(map(placed, notes))


def _rewrite(work: Work, written: str) -> None:
    if len(written) >= limits.DOCUMENT_CHARACTERS:
        most = f"{limits.DOCUMENT_CHARACTERS:,}"
        work.news = (
            f"That text was not taken: a {work.kind} must have fewer than {most} characters."
        )
    else:
        work.rewrite(work.read(written))
