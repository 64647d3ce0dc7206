"""What the page's link asks for: the one to `edit`, a `new` one, or a copy `from` another."""

from collections.abc import Mapping

import streamlit as st

from trainer.content.authoring.puzzles import starters
from trainer.files import limits
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.editor.base import AnyEditor
from trainer.ui.pages.desk.editor.draft import DocumentDraft, EditorTab
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.lesson_step import AT_TABLE

_DRAFT = "editor-draft"
_STARTS = {"new", "from"}
# Where the author is in a lesson: on every tab, and on the present one alone.
STEP, TABLE, PREVIEWED = "step", "table", "at"
_ON_EVERY_TAB, _ON_THIS_TAB = (STEP, TABLE), (PREVIEWED, AT_TABLE)


def go(kind: DocumentKind, query: Mapping[str, str] | None = None) -> None:
    """To the editor, or with no query to the list. For a callback."""
    draft: DocumentDraft | None = st.session_state.get(_DRAFT)
    if draft:
        draft.link = {}
    st.query_params.from_dict({"show": f"{kind}s", **(query or {})})


def begin(kind: DocumentKind, start: Mapping[str, str]) -> None:
    """To a new one. With its id in the link, a reload or Back finds this one and no other."""
    go(kind, {**start, "edit": starters.new_id()})


def current_draft(editor: AnyEditor, key: DeskPass) -> DocumentDraft | None:
    if not _STARTS.isdisjoint(st.query_params) and "edit" not in st.query_params:
        address.amend(edit=starters.new_id())
    params = st.query_params.to_dict()
    draft: DocumentDraft | None = st.session_state.get(_DRAFT)
    if draft and draft.kind is not editor.kind:
        draft = None
    if not (draft and draft.link and params == draft.link):
        if not (draft and params.get("edit", "").lower() == draft.id):
            draft = _open(editor, key, params)
        if draft is None:
            return None
        draft.tab = _tab_in(params)
        draft.link = params
        st.session_state[_DRAFT] = draft
    draft.key, draft.books = key, settings.rulebooks()
    editor.refresh(draft)
    return draft


def write_link(draft: DocumentDraft) -> None:
    """Once there is a draft, the link leads to it, and so a reload does."""
    query = st.query_params
    if not (draft.saved or "edit" in query):
        return
    same_tab = draft.tab is _tab_in(query)
    kept = (*(() if draft.saved else _STARTS), *_ON_EVERY_TAB, *(_ON_THIS_TAB if same_tab else ()))
    tab = {} if draft.tab is EditorTab.WRITE else {"view": draft.tab.value}
    draft.link = {"show": f"{draft.kind}s", "edit": draft.id, **tab}
    draft.link |= {name: query[name] for name in kept if query.get(name)}
    if same_tab:
        address.amend_to(**draft.link)
    else:
        query.from_dict(draft.link)


def _tab_in(params: Mapping[str, str]) -> EditorTab:
    return next((tab for tab in EditorTab if tab == params.get("view")), EditorTab.WRITE)


def _open(editor: AnyEditor, key: DeskPass, params: Mapping[str, str]) -> DocumentDraft | None:
    """A new one is not saved until it is changed, since the link will give the same again."""
    wanted = params.get("edit", "").lower()
    draft: DocumentDraft | None = None
    if entry := stored(key, editor.kind, wanted):
        draft = editor.draft_type.on(store(), key, entry)
    elif not wanted or (starters.is_new_id(wanted) and params.keys() & _STARTS):
        draft = editor.start(key, wanted or starters.new_id(), params)
    else:
        text.notice(f"The club has no {editor.kind} at that link. Here are the others.", "warning")
    return draft


def stored(key: DeskPass, kind: DocumentKind, id: str) -> club.ClubDocument | None:
    fits = 0 < len(id) <= limits.SLUG and id.isprintable()
    return club.entry(store(), key, kind, id) if fits else None
