"""The club's puzzles, the last changed first, and the ways to start a new one."""

import re
from collections.abc import Callable
from functools import partial

import streamlit as st

from trainer.content.authoring.diagnostics import kind_of, proof
from trainer.content.authoring.manuscript import Manuscript
from trainer.store import club
from trainer.store.club import ClubDocument, DocumentKind
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk import impact
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.pages.desk.puzzles import labels
from trainer.ui.pages.desk.puzzles.routes import begin, go
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.wording.cards import figure

PAGE = 10
_DELETED = "Deleted"
_FILTERS: dict[str, Callable[[ClubDocument], bool]] = {
    "All": lambda entry: True,
    "Published": lambda entry: entry.published is not None,
    "Drafts": lambda entry: entry.published != entry.version,
    _DELETED: lambda entry: True,
}
_START, _JUST_DELETED, _COPYING = "club-puzzles-start", "club-puzzles-deleted", "club-puzzles-copy"
_KEY_OF_LINE = re.compile(r"^[ -]*\w+:", re.MULTILINE)


def overview(key: DeskPass) -> None:
    _ways_to_start()
    text.heading("The club’s puzzles", 2)
    with st.container(horizontal=True, vertical_alignment="bottom", key="editor-filters"):
        wanted = st.text_input(
            "Search", type="search", live=True, max_chars=100, width=320, on_change=_turn_to
        )
        shown = st.radio(
            "Show",
            list(_FILTERS),
            horizontal=True,
            label_visibility="collapsed",
            on_change=_turn_to,
        )
    entries = club.entries(store(), key, DocumentKind.PUZZLE, deleted=shown == _DELETED)
    found = [entry for entry in entries if _FILTERS[shown](entry) and matches(entry, wanted)]
    with st.container():
        _undo_delete(key)
    if not found:
        none_yet = shown != _DELETED and not entries
        text.paragraph("The club has no puzzles of its own yet." if none_yet else "There is none.")
        return
    start = min(st.session_state.get(_START, 0), (len(found) - 1) // PAGE * PAGE)
    for entry in found[start : start + PAGE]:
        _row(key, entry)
    if len(found) > PAGE:
        _pages(start, len(found))


def matches(entry: ClubDocument, wanted: str) -> bool:
    """Whether every word is somewhere in it. Reading each one as YAML would take too long."""
    if not (words := wanted.casefold().split()):
        return True
    values = _KEY_OF_LINE.sub("", entry.text).casefold()
    return all(word in values for word in words)


def _ways_to_start() -> None:
    text.heading("A new puzzle", 2)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Write a new puzzle", type="primary", on_click=begin, args=({"new": "blank"},))
        st.button("Start from a deal", on_click=begin, args=({"new": "deal"},))
        if st.button("Start from any puzzle"):
            st.session_state[_COPYING] = not st.session_state.get(_COPYING)
        links.link("referee", "Start at the referee")
    with st.container():
        if st.session_state.get(_COPYING):
            _puzzle_to_copy()


def _puzzle_to_copy() -> None:
    def choose() -> None:
        st.session_state[_COPYING] = False
        begin({"from": st.session_state["editor-original"]})

    puzzles = (posed.puzzle for posed in catalogue().all_posed())
    titles = {p.id: f"{p.title} ({p.theme.label.lower()})" for p in puzzles}
    st.selectbox(
        "Which puzzle? You get a copy of it to change",
        sorted(titles, key=titles.__getitem__),
        index=None,
        format_func=titles.__getitem__,
        placeholder="Type a word of its title or theme",
        key="editor-original",
        on_change=choose,
        width=640,
    )


def _row(key: DeskPass, entry: ClubDocument) -> None:
    manuscript = Manuscript(entry.text)
    checked = proof(manuscript, settings.rulebooks())
    title = manuscript.words("title") or checked.suggestions.get("title", "Untitled")
    kind = kind_of(manuscript)
    about = [_standing(entry, sound=checked.sound), *([labels.KINDS[kind][0]] if kind else [])]

    def button(label: str, on_click: Callable[[], None] | None = None) -> bool:
        return st.button(label, key=f"editor-{label}-{entry.id}", on_click=on_click)

    with st.container(border=True, horizontal=True, key=f"editor-row-{entry.id}"):
        with st.container(gap=None):
            text.heading(title[:120], 3)
            text.paragraph(" · ".join([*about, labels.when(entry.changed_at)]), small=True)
        with st.container(horizontal=True, width="content"):
            if entry.deleted:
                if button("Bring it back"):
                    _undelete(key, entry.id)
                return
            button("Edit", partial(go, {"edit": entry.id}))
            if entry.published:
                button("Send", partial(go, {"edit": entry.id, "view": "send"}))
            button("Copy", partial(begin, {"from": entry.id}))
            tapped = button("Delete")

    def reach() -> list[str]:
        return impact.by_hiding_puzzle(key, entry.id) if entry.published else []

    if confirmed(f"delete-{entry.id}", tapped, f"Delete “{title[:120]}”?", reach, "Yes, delete it"):
        club.delete(store(), key, DocumentKind.PUZZLE, entry.id)
        st.session_state[_JUST_DELETED] = entry.id, title
        st.rerun()


def _standing(entry: ClubDocument, *, sound: bool) -> str:
    if entry.deleted:
        return "Deleted"
    if entry.published is None:
        return "Draft, ready to publish" if sound else "Draft, unfinished"
    if entry.published != entry.version:
        return "Published, with newer changes in draft"
    return "Published" if sound else "Hidden from learners until it is put right"


def _pages(start: int, count: int) -> None:
    end = min(start + PAGE, count)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Newer", on_click=_turn_to, args=(start - PAGE,), disabled=not start)
        st.button("Older", on_click=_turn_to, args=(end,), disabled=end == count)
        text.paragraph(f"Showing {figure(start + 1)} to {figure(end)} of {figure(count)}")


def _turn_to(start: int = 0) -> None:
    st.session_state[_START] = start


def _undelete(key: DeskPass, puzzle_id: str) -> None:
    club.undelete(store(), key, DocumentKind.PUZZLE, puzzle_id)
    st.session_state.pop(_JUST_DELETED, None)
    st.rerun()


def _undo_delete(key: DeskPass) -> None:
    if deleted := st.session_state.get(_JUST_DELETED):
        puzzle_id, title = deleted
        text.notice(f"“{title}” is deleted. You can find it under “Deleted” at any time.")
        if st.button("Undo the delete"):
            _undelete(key, puzzle_id)
