"""Which puzzle the page's link asks for: `edit`, `new`, `from`, or the referee's position."""

from collections.abc import Mapping

import streamlit as st

from trainer.content.authoring import starters
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.titles import without_suggestion
from trainer.content.exercise import Kind
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.formats.links import has_position, read_params
from trainer.store import club
from trainer.store.club import DocumentKind
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.puzzles.work import EditorTab, Work
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.position_draft import Draft

_WORK = "editor-work"
_HERE = {"show": "puzzles"}


def go(query: Mapping[str, str] | None = None) -> None:
    """To the editor, or with no query to the list. For a callback."""
    work: Work | None = st.session_state.get(_WORK)
    if work:
        work.link = {}
    st.query_params.from_dict({**_HERE, **(query or {})})


def begin(start: Mapping[str, str]) -> None:
    """To a new puzzle. With its id in the link, a reload or Back finds this one and no other."""
    go({**start, "edit": starters.new_id()})


def current_work(key: DeskPass) -> Work | None:
    if st.query_params.get("new") == "deal" and "edit" not in st.query_params:
        address.amend(edit=starters.new_id())
    params = st.query_params.to_dict()
    work: Work | None = st.session_state.get(_WORK)
    if not (work and work.link and params == work.link):
        if not (work and params.get("edit", "").lower() == work.id):
            work = _open(key, params)
        if work is None:
            return None
        work.tab = _tab_in(params)
        work.link = params
        st.session_state[_WORK] = work
    work.key, work.books = key, settings.rulebooks()
    return work


def write_link(work: Work) -> None:
    """Once there is a draft, the link leads to it, and so a reload does."""
    if work.saved:
        tab = {} if work.tab is EditorTab.WRITE else {"view": work.tab.value}
        work.link = {**_HERE, "edit": work.id, **tab}
        if work.tab is _tab_in(st.query_params):
            address.amend_to(**work.link)
        else:
            st.query_params.from_dict(work.link)


def _tab_in(params: Mapping[str, str]) -> EditorTab:
    return next((tab for tab in EditorTab if tab == params.get("view")), EditorTab.WRITE)


def _open(key: DeskPass, params: Mapping[str, str]) -> Work | None:
    wanted = params.get("edit", "").lower()
    if not wanted:
        return _start(key, starters.new_id(), params)
    if entry := _entry(key, wanted):
        return Work.on(store(), key, entry)
    if starters.is_new_id(wanted) and params.keys() & {"new", "from"}:
        return _start(key, wanted, params)
    text.notice("The club has no puzzle at that link. Here are the others.", "warning")
    return None


def _entry(key: DeskPass, puzzle_id: str) -> club.ClubDocument | None:
    fits = len(puzzle_id) <= limits.SLUG and puzzle_id.isprintable()
    return club.entry(store(), key, DocumentKind.PUZZLE, puzzle_id) if fits else None


def _start(key: DeskPass, puzzle_id: str, params: Mapping[str, str]) -> Work | None:
    """Nothing is saved until it is changed, since the link will give the same again."""
    rules, news = settings.current_rules(), ""
    if "from" in params:
        if (original := _original(key, params["from"].lower())) is None:
            text.notice("There is no such puzzle to start from.", "warning")
            return None
        manuscript = starters.copy_of(puzzle_id, without_suggestion(original, settings.rulebooks()))
    elif has_position(params):
        manuscript, news = _from_link(puzzle_id, params)
    elif params.get("new") == "deal":
        manuscript = starters.from_position(puzzle_id, starters.dealt(rules, puzzle_id))
    elif "new" in params:
        manuscript = starters.blank(puzzle_id, rules)
    else:
        return None
    return Work(store(), key, puzzle_id, manuscript, news=news)


def _original(key: DeskPass, puzzle_id: str) -> Manuscript | None:
    if entry := _entry(key, puzzle_id):
        return Manuscript(entry.text)
    posed = catalogue().posed(puzzle_id)
    return starters.written_out(posed) if posed else None


def _from_link(puzzle_id: str, params: Mapping[str, str]) -> tuple[Manuscript, str]:
    """Cards that are impossible come in as they are, to be put right."""
    try:
        return starters.from_position(puzzle_id, *read_params(params, settings.rulebooks())), ""
    except InputError as error:
        fits = sum(map(len, params.values())) <= limits.LINK
        written = Draft.of_text(params).written if fits else {}
        manuscript = starters.from_keys(puzzle_id, written, {"kind": Kind.FIND_ALL})
        return manuscript, f"That link couldn’t be used in full. {error}"
