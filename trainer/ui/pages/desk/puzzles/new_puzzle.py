"""The ways to start a puzzle: blank, from a deal, from another, or from the referee's position."""

from collections.abc import Mapping
from functools import partial
from operator import attrgetter

import streamlit as st

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles import starters
from trainer.content.authoring.puzzles.titles import without_suggestion
from trainer.content.exercise import Kind
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.formats.documents import DocumentKind
from trainer.formats.links import has_position, read_params
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.editor.originals import choose_original
from trainer.ui.pages.desk.editor.routes import begin, stored
from trainer.ui.pages.desk.puzzles.draft import PuzzleDraft
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.position_draft import Draft

_begin = partial(begin, DocumentKind.PUZZLE)


def ways_to_start() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Write a new puzzle", type="primary", on_click=_begin, args=({"new": "blank"},))
        st.button("Start from a deal", on_click=_begin, args=({"new": "deal"},))
        tapped = st.button("Start from any puzzle")
        links.link("referee", "Start at the referee")
    choose_original(
        DocumentKind.PUZZLE, _titles, "Type a word of its title or theme", tapped=tapped
    )


def _titles() -> dict[str, str]:
    puzzles = sorted((posed.puzzle for posed in catalogue().all_posed()), key=attrgetter("title"))
    return {one.id: f"{one.title} ({one.theme.label.lower()})" for one in puzzles}


def start(key: DeskPass, puzzle_id: str, params: Mapping[str, str]) -> PuzzleDraft | None:
    rules, notice = settings.current_rules(), ""
    if "from" in params:
        if (original := _original(key, params["from"].lower())) is None:
            text.notice("There is no such puzzle to start from.", "warning")
            return None
        manuscript = starters.copy_of(puzzle_id, without_suggestion(original, settings.rulebooks()))
    elif has_position(params):
        manuscript, notice = _from_link(puzzle_id, params)
    elif params.get("new") == "deal":
        manuscript = starters.from_position(puzzle_id, starters.dealt(rules, puzzle_id))
    elif "new" in params:
        manuscript = starters.blank(puzzle_id, rules)
    else:
        return None
    return PuzzleDraft(store(), key, puzzle_id, manuscript, notice=notice)


def _original(key: DeskPass, puzzle_id: str) -> Manuscript | None:
    if entry := stored(key, DocumentKind.PUZZLE, puzzle_id):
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
