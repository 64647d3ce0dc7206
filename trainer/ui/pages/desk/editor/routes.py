"""What the page's link asks for: the one to `edit`, a `new` one, or a copy `from` another."""

from collections.abc import Mapping

import streamlit as st

from trainer.content.authoring.puzzles import starters
from trainer.files import limits
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.editor.subject import AnySubject
from trainer.ui.pages.desk.editor.work import EditorTab, Work
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.lesson_step import AT_TABLE

_WORK = "editor-work"
_STARTS = {"new", "from"}
# Where the author is in a lesson: on every tab, and on the present one alone.
STEP, TABLE, PREVIEWED = "step", "table", "at"
_ON_EVERY_TAB, _ON_THIS_TAB = (STEP, TABLE), (PREVIEWED, AT_TABLE)


def go(kind: DocumentKind, query: Mapping[str, str] | None = None) -> None:
    """To the editor, or with no query to the list. For a callback."""
    work: Work | None = st.session_state.get(_WORK)
    if work:
        work.link = {}
    st.query_params.from_dict({"show": f"{kind}s", **(query or {})})


def begin(kind: DocumentKind, start: Mapping[str, str]) -> None:
    """To a new one. With its id in the link, a reload or Back finds this one and no other."""
    go(kind, {**start, "edit": starters.new_id()})


def current_work(subject: AnySubject, key: DeskPass) -> Work | None:
    if not _STARTS.isdisjoint(st.query_params) and "edit" not in st.query_params:
        address.amend(edit=starters.new_id())
    params = st.query_params.to_dict()
    work: Work | None = st.session_state.get(_WORK)
    if work and work.kind is not subject.kind:
        work = None
    if not (work and work.link and params == work.link):
        if not (work and params.get("edit", "").lower() == work.id):
            work = _open(subject, key, params)
        if work is None:
            return None
        work.tab = _tab_in(params)
        work.link = params
        st.session_state[_WORK] = work
    work.key, work.books = key, settings.rulebooks()
    subject.take_up(work)
    return work


def write_link(work: Work) -> None:
    """Once there is a draft, the link leads to it, and so a reload does."""
    query = st.query_params
    if not (work.saved or "edit" in query):
        return
    same_tab = work.tab is _tab_in(query)
    kept = (*(() if work.saved else _STARTS), *_ON_EVERY_TAB, *(_ON_THIS_TAB if same_tab else ()))
    tab = {} if work.tab is EditorTab.WRITE else {"view": work.tab.value}
    work.link = {"show": f"{work.kind}s", "edit": work.id, **tab}
    work.link |= {name: query[name] for name in kept if query.get(name)}
    if same_tab:
        address.amend_to(**work.link)
    else:
        query.from_dict(work.link)


def _tab_in(params: Mapping[str, str]) -> EditorTab:
    return next((tab for tab in EditorTab if tab == params.get("view")), EditorTab.WRITE)


def _open(subject: AnySubject, key: DeskPass, params: Mapping[str, str]) -> Work | None:
    """A new one is not saved until it is changed, since the link will give the same again."""
    wanted = params.get("edit", "").lower()
    work: Work | None = None
    if entry := stored(key, subject.kind, wanted):
        work = subject.work.on(store(), key, entry)
    elif not wanted or (starters.is_new_id(wanted) and params.keys() & _STARTS):
        work = subject.start(key, wanted or starters.new_id(), params)
    else:
        text.notice(f"The club has no {subject.kind} at that link. Here are the others.", "warning")
    return work


def stored(key: DeskPass, kind: DocumentKind, id: str) -> club.ClubDocument | None:
    fits = 0 < len(id) <= limits.SLUG and id.isprintable()
    return club.entry(store(), key, kind, id) if fits else None
