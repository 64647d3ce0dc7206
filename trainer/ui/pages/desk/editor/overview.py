"""The club's puzzles or lessons, the last changed first, and the ways to start a new one."""

import re
from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.club import ClubDocument
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.routes import begin, go
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor.clock import date_and_time
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.wording.cards import figure

_PAGE = 10
_START, _JUST_DELETED = "editor-list-start", "editor-just-deleted"
_KEY_OF_LINE = re.compile(r"^[ -]*\w+:", re.MULTILINE)


def show_overview(editor: AnyEditor, key: DeskPass) -> None:
    kind = editor.kind
    text.heading(f"A new {kind}", 2)
    editor.ways_to_start()
    text.heading(f"The club’s {kind}s", 2)
    none_yet = f"The club has no {kind}s of its own yet."
    present, deleted = (club.entries(store(), key, kind, deleted=gone) for gone in (False, True))
    if not present and not deleted:
        text.paragraph(none_yet)
        return
    lists = {
        "All": present,
        "Published": [entry for entry in present if entry.published is not None],
        "Drafts": [entry for entry in present if entry.published != entry.version],
        "Deleted": deleted,
    }
    with st.container(horizontal=True, vertical_alignment="bottom", key="editor-filters"):
        wanted = st.text_input(
            "Search", type="search", live=True, max_chars=100, width=320, on_change=_turn_to
        )
        shown = st.radio(
            "Show", list(lists), horizontal=True, label_visibility="collapsed", on_change=_turn_to
        )
    entries = lists[shown]
    found = [entry for entry in entries if _matches(entry, wanted)]
    with slot():
        _undo_delete(key, kind)
    if not found:
        text.paragraph("There is none." if present or entries is deleted else none_yet)
        return
    start = min(st.session_state.get(_START, 0), (len(found) - 1) // _PAGE * _PAGE)
    for entry in found[start : start + _PAGE]:
        _row(editor, key, entry)
    if len(found) > _PAGE:
        _pages(start, len(found))


def _matches(entry: ClubDocument, wanted: str) -> bool:
    """Whether every word is somewhere in it. Reading each one as YAML would take too long."""
    if not (words := wanted.casefold().split()):
        return True
    values = _KEY_OF_LINE.sub("", entry.text).casefold()
    return all(word in values for word in words)


def _row(editor: AnyEditor, key: DeskPass, entry: ClubDocument) -> None:
    checked = editor.check(editor.draft_type.read(entry.text))
    title = checked.title
    about = [_status(editor, entry, sound=checked.sound), *editor.describe(checked)]

    def button(label: str, on_click: Callable[[], None] | None = None) -> bool:
        return st.button(label, key=f"editor-{label}-{entry.id}", on_click=on_click)

    with st.container(border=True, horizontal=True, key=f"editor-row-{entry.id}"):
        with st.container(gap=None):
            text.heading(title[:120], 3)
            text.paragraph(" · ".join([*about, date_and_time(entry.changed_at)]), small=True)
        with st.container(horizontal=True, width="content"):
            if entry.deleted:
                if button("Bring it back"):
                    _undelete(key, entry.kind, entry.id)
                return
            button("Edit", partial(go, entry.kind, {"edit": entry.id}))
            if entry.published:
                button("Send", partial(go, entry.kind, {"edit": entry.id, "view": "send"}))
            button("Copy", partial(begin, entry.kind, {"from": entry.id}))
            tapped = button("Delete")

    def reach() -> list[str]:
        return editor.by_hiding(key, entry.id) if entry.published else []

    if confirmed(f"delete-{entry.id}", tapped, f"Delete “{title[:120]}”?", reach, "Yes, delete it"):
        club.delete(store(), key, entry.kind, entry.id)
        st.session_state[f"{_JUST_DELETED}-{entry.kind}"] = entry.id, title
        st.rerun()


def _status(editor: AnyEditor, entry: ClubDocument, *, sound: bool) -> str:
    if entry.deleted:
        return "Deleted"
    if entry.published is None:
        return "Draft, ready to publish" if sound else "Draft, unfinished"
    if entry.published != entry.version:
        return "Published, with newer changes in draft"
    return "Published" if sound else editor.broken_status


def _pages(start: int, count: int) -> None:
    end = min(start + _PAGE, count)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Newer", on_click=_turn_to, args=(start - _PAGE,), disabled=not start)
        st.button("Older", on_click=_turn_to, args=(end,), disabled=end == count)
        text.paragraph(f"Showing {figure(start + 1)} to {figure(end)} of {figure(count)}")


def _turn_to(start: int = 0) -> None:
    st.session_state[_START] = start


def _undelete(key: DeskPass, kind: DocumentKind, id: str) -> None:
    club.undelete(store(), key, kind, id)
    st.session_state.pop(f"{_JUST_DELETED}-{kind}", None)
    st.rerun()


def _undo_delete(key: DeskPass, kind: DocumentKind) -> None:
    if deleted := st.session_state.get(f"{_JUST_DELETED}-{kind}"):
        id, title = deleted
        text.notice(f"“{title}” is deleted. You can find it under “Deleted” at any time.")
        if st.button("Undo the delete"):
            _undelete(key, kind, id)
