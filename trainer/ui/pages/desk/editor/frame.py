"""One puzzle or lesson open at the desk: the bar that publishes it, and its five tabs."""

from functools import partial
from html import escape

import streamlit as st

from trainer.content.authoring.assessment import Assessment
from trainer.content.authoring.manuscript import KeyPath
from trainer.store import club
from trainer.ui.catalogue import ids_in_files
from trainer.ui.exercise import Sitting
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.draft import DocumentDraft, EditorTab
from trainer.ui.pages.desk.editor.notes import first_obstacle, in_short, show_notes
from trainer.ui.pages.desk.editor.routes import go, write_link
from trainer.ui.pages.desk.editor.share import share
from trainer.ui.pages.desk.editor.source import at_their_lines, source
from trainer.ui.pages.desk.editor.versions import versions
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.inputs import radio

_TABS = {
    EditorTab.WRITE: "Write",
    EditorTab.PREVIEW: "Preview",
    EditorTab.SEND: "Send",
    EditorTab.VERSIONS: "Earlier versions",
    EditorTab.TEXT: "As text",
}


def show_editor(editor: AnyEditor, draft: DocumentDraft) -> None:
    bar = st.container(key="editor-bar")
    with st.container(key="editor-views"):
        box = fields.bound(draft, "view", draft.tab, partial(_show, draft))
        radio("View", _TABS, horizontal=True, label_visibility="collapsed", **box)
    notices = slot()
    with st.container(key=f"editor-{draft.tab}"):
        writing = draft.tab is EditorTab.WRITE and not draft.manuscript.unreadable
        checked, slow = editor.form(draft) if writing else (_tab(editor, draft), None)
    # Last, so that a change made here meets another person's as a change, and not as the past.
    draft.sync()
    if draft.to_publish:
        draft.to_publish = False
        _publish(draft, checked)
    if draft.unseen:
        draft.unseen = False
        st.rerun()
    if rules := editor.rules(checked):
        name_rules(rules)
    with bar:
        _bar(editor, draft, checked)
    with notices:
        _notices(editor, draft)
        for line in editor.by_changing(draft.key, draft.id) if draft.published else ():
            text.paragraph(line)
    write_link(draft)
    if slow:
        slow()


def _show(draft: DocumentDraft, tab: EditorTab) -> None:
    Sitting.leave()
    draft.show(tab)


def _tab(editor: AnyEditor, draft: DocumentDraft) -> Assessment:
    checked: Assessment = editor.check(draft.manuscript)
    match draft.tab:
        case EditorTab.WRITE:
            why = at_their_lines(draft, list(checked.notes))
            text.notice(why, "problem", title=f"The form can’t show this {draft.kind}’s text")
            with st.container(horizontal=True):
                st.button("Mend the text", on_click=draft.show, args=(EditorTab.TEXT,))
                st.button(
                    "Go back to an earlier version", on_click=draft.show, args=(EditorTab.VERSIONS,)
                )
        case EditorTab.PREVIEW if checked.sound:
            editor.preview(draft, checked)
        case EditorTab.PREVIEW:
            text.paragraph("You can try it here as soon as it is ready.")
            show_notes(checked.notes)
        case EditorTab.TEXT:
            source(editor, draft, checked)
        case EditorTab.VERSIONS:
            versions(editor, draft)
        case EditorTab.SEND:
            share(editor, draft, checked)
    return checked


def _bar(editor: AnyEditor, draft: DocumentDraft, checked: Assessment) -> None:
    status = in_short(checked, editor.headline(checked) if checked.sound else "")
    st.html(
        f'<div class="ed-status" role="status"><b>{escape(status)}</b>'
        f"<span>{escape(_status(draft))}</span></div>"
    )
    with st.container(horizontal=True, key="editor-actions", width="content"):
        st.button("Undo", key="editor-undo", on_click=draft.undo, disabled=not draft.steps)
        st.button("Save and close", key="editor-close", on_click=_close, args=(draft,))
        # Never disabled: the tap that leaves the last box to fill in must count.
        asked = partial(setattr, draft, "to_publish", True)
        st.button("Publish", key="editor-publish", type="primary", on_click=asked)


def _status(draft: DocumentDraft) -> str:
    if draft.unsaved_because:
        return "Not saved just now"
    if draft.saved is None:
        return "New. It is saved as you go"
    if draft.saved.deleted:
        return "Deleted"
    if draft.up_to_date:
        return "Published"
    return "Changes saved, but not yet published" if draft.published else "Saved as a draft"


def _close(draft: DocumentDraft) -> None:
    has = draft.manuscript.get
    draft.sync(even_unchanged=bool(has("position", "hand") or has("title")))
    if not draft.unsaved_because:
        go(draft.kind)


def _publish(draft: DocumentDraft, checked: Assessment) -> None:
    if not checked.sound:
        why = f"It can’t be published yet. {first_obstacle(checked)}"
        st.toast(text.label(why), duration="long")
        return
    if draft.id in ids_in_files(draft.kind):
        draft.notice = f"A {draft.kind} in a file has this one’s id. Publish a copy, from the list."
    elif draft.publish(checked.finished()):
        _show(draft, EditorTab.SEND)
    write_link(draft)
    st.rerun()


def _notices(editor: AnyEditor, draft: DocumentDraft) -> None:
    if draft.unsaved_because:
        still = "Your work is still on this page, so don’t close it."
        text.notice(f"{draft.unsaved_because} {still}", "problem", title="Not saved")
        st.button("Try to save again")
    if draft.notice:
        text.notice(draft.notice)
    if draft.saved and draft.saved.deleted:
        text.notice(f"This {draft.kind} has been deleted.", "warning")
        if st.button("Bring it back"):
            club.undelete(draft.store, draft.key, draft.kind, draft.id)
            st.rerun()
    if draft.arrived:
        parts = editor.parts(draft.manuscript, draft.arrived)
        changed = f"Somebody else has changed {parts}, as you see here."
        text.notice(f"{changed} What you wrote before is under “Earlier versions”.")
    for path in draft.displaced:
        _displaced(editor, draft, path)


def _displaced(editor: AnyEditor, draft: DocumentDraft, path: KeyPath) -> None:
    theirs = editor.quote(draft.displaced[path], path)
    text.notice(
        (f"Theirs was: {theirs}\n\n" if theirs else "") + "Both are under “Earlier versions”.",
        "warning",
        title=f"Somebody else changed {editor.parts(draft.manuscript, [path])} while you did",
    )
    key = "-".join(("editor-clash", *path))
    with st.container(horizontal=True):
        st.button("Keep mine", key=f"{key}-mine", on_click=draft.keep_mine, args=(path,))
        st.button("Use theirs", key=f"{key}-theirs", on_click=draft.take_theirs, args=(path,))
