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
from trainer.ui.pages.desk.editor.notes import hindrance, in_short, show_notes
from trainer.ui.pages.desk.editor.routes import go, write_link
from trainer.ui.pages.desk.editor.share import share
from trainer.ui.pages.desk.editor.source import at_their_lines, source
from trainer.ui.pages.desk.editor.subject import AnySubject
from trainer.ui.pages.desk.editor.versions import versions
from trainer.ui.pages.desk.editor.work import EditorTab, Work
from trainer.ui.widgets import text
from trainer.ui.widgets.header import name_rules

_TABS = {
    EditorTab.WRITE: "Write",
    EditorTab.PREVIEW: "Preview",
    EditorTab.SEND: "Send",
    EditorTab.VERSIONS: "Earlier versions",
    EditorTab.TEXT: "As text",
}


def editor(subject: AnySubject, work: Work) -> None:
    bar = st.container(key="editor-bar")
    with st.container(key="editor-views"):
        st.radio(
            "View",
            list(_TABS),
            format_func=_TABS.__getitem__,
            horizontal=True,
            label_visibility="collapsed",
            **fields.bound(work, "view", work.tab, lambda tab: _show(work, tab)),
        )
    news = st.container()
    with st.container(key=f"editor-{work.tab}"):
        writing = work.tab is EditorTab.WRITE and not work.manuscript.unreadable
        checked, slow = subject.form(work) if writing else (_tab(subject, work), None)
    # Last, so that a change made here meets another person's as a change, and not as the past.
    work.keep()
    if work.to_publish:
        work.to_publish = False
        _publish(work, checked)
    if work.unseen:
        work.unseen = False
        st.rerun()
    if rules := subject.rules(work, checked):
        name_rules(rules)
    with bar:
        _bar(subject, work, checked)
    with news:
        _news(subject, work)
        for line in subject.in_use(work) if work.published else ():
            text.paragraph(line)
    write_link(work)
    if slow:
        slow()


def _show(work: Work, tab: EditorTab) -> None:
    Sitting.leave()
    work.show(tab)


def _tab(subject: AnySubject, work: Work) -> Assessment:
    checked: Assessment = subject.check(work.manuscript)
    match work.tab:
        case EditorTab.WRITE:
            why = at_their_lines(work, list(checked.notes))
            text.notice(why, "problem", title=f"The form can’t show this {work.kind}’s text")
            with st.container(horizontal=True):
                st.button("Mend the text", on_click=work.show, args=(EditorTab.TEXT,))
                st.button(
                    "Go back to an earlier version", on_click=work.show, args=(EditorTab.VERSIONS,)
                )
        case EditorTab.PREVIEW if checked.sound:
            subject.preview(work, checked)
        case EditorTab.PREVIEW:
            text.paragraph("You can try it here as soon as it is ready.")
            show_notes(checked.notes)
        case EditorTab.TEXT:
            source(subject, work, checked)
        case EditorTab.VERSIONS:
            versions(subject, work)
        case EditorTab.SEND:
            share(subject, work, checked)
    return checked


def _bar(subject: AnySubject, work: Work, checked: Assessment) -> None:
    status = in_short(checked, subject.headline(work, checked) if checked.sound else "")
    st.html(
        f'<div class="ed-status" role="status"><b>{escape(status)}</b>'
        f"<span>{escape(_standing(work))}</span></div>"
    )
    with st.container(horizontal=True, key="editor-actions", width="content"):
        st.button("Undo", key="editor-undo", on_click=work.undo, disabled=not work.steps)
        st.button("Save and close", key="editor-close", on_click=_close, args=(work,))
        # Never disabled: the tap that leaves the last box to fill in must count.
        asked = partial(setattr, work, "to_publish", True)
        st.button("Publish", key="editor-publish", type="primary", on_click=asked)


def _standing(work: Work) -> str:
    if work.unsaved_because:
        return "Not saved just now"
    if work.saved is None:
        return "New. It is saved as you go"
    if work.saved.deleted:
        return "Deleted"
    if work.up_to_date:
        return "Published"
    return "Changes saved, but not yet published" if work.published else "Saved as a draft"


def _close(work: Work) -> None:
    has = work.manuscript.get
    work.keep(even_unchanged=bool(has("position", "hand") or has("title")))
    if not work.unsaved_because:
        go(work.kind)


def _publish(work: Work, checked: Assessment) -> None:
    if not checked.sound:
        why = f"It can’t be published yet. {hindrance(checked)}"
        st.toast(text.label(why), duration="long")
        return
    if work.id in ids_in_files(work.kind):
        work.news = f"A {work.kind} in a file has this one’s id. Publish a copy, from the list."
    elif work.publish(checked.finished()):
        _show(work, EditorTab.SEND)
    write_link(work)
    st.rerun()


def _news(subject: AnySubject, work: Work) -> None:
    if work.unsaved_because:
        still = "Your work is still on this page, so don’t close it."
        text.notice(f"{work.unsaved_because} {still}", "problem", title="Not saved")
        st.button("Try to save again")
    if work.news:
        text.notice(work.news)
    if work.saved and work.saved.deleted:
        text.notice(f"This {work.kind} has been deleted.", "warning")
        if st.button("Bring it back"):
            club.undelete(work.store, work.key, work.kind, work.id)
            st.rerun()
    if work.arrived:
        parts = subject.parts(work.manuscript, work.arrived)
        changed = f"Somebody else has changed {parts}, as you see here."
        text.notice(f"{changed} What you wrote before is under “Earlier versions”.")
    for path in work.displaced:
        _displaced(subject, work, path)


def _displaced(subject: AnySubject, work: Work, path: KeyPath) -> None:
    theirs = subject.quote(work.displaced[path], path)
    text.notice(
        (f"Theirs was: {theirs}\n\n" if theirs else "") + "Both are under “Earlier versions”.",
        "warning",
        title=f"Somebody else changed {subject.parts(work.manuscript, [path])} while you did",
    )
    key = "-".join(("editor-clash", *path))
    with st.container(horizontal=True):
        st.button("Keep mine", key=f"{key}-mine", on_click=work.keep_mine, args=(path,))
        st.button("Use theirs", key=f"{key}-theirs", on_click=work.take_theirs, args=(path,))
