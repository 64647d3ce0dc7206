"""Finds the puzzle for a step, among those that ship and the club's own."""

from functools import partial
from itertools import islice

import streamlit as st

from trainer.catalogue.search import Where, search
from trainer.content.authoring.lessons.manuscript import STEPS
from trainer.content.kinds import Task
from trainer.content.ownership import is_clubs
from trainer.content.puzzles import Puzzle
from trainer.content.themes import LEVELS
from trainer.engine.rulebook import Rules
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.lessons.draft import LessonDraft
from trainer.ui.pages.desk.puzzles import layout
from trainer.ui.widgets import text

_PAGE = 4
_LISTED = "lesson-puzzles-listed"


def choose_puzzle(draft: LessonDraft, place: str, rules: Rules) -> None:
    path = (STEPS, place, "puzzle")
    if posed := catalogue().posed(draft.manuscript.words(*path).lower()):
        _show(posed.puzzle, posed.under(rules) or posed.home)
        st.button("Choose another puzzle", on_click=draft.set, args=(path, ""))
        return
    anew = partial(st.session_state.update, {_LISTED: _PAGE})
    words = st.text_input(
        "Find a puzzle",
        placeholder="Such as: frozen pile",
        type="search",
        live=True,
        max_chars=100,
        on_change=anew,
    )
    where = Where.CLUB if st.checkbox("Only the club’s own", on_change=anew) else Where.PUZZLES
    known, most = catalogue(), st.session_state.get(_LISTED, _PAGE)
    items = search(known, words, where, rules=rules)
    matches = (known.posed(item.partition(":")[2]) for item in items)
    found = list(
        islice(known.offered_among((one.puzzle for one in matches if one), rules), most + 1)
    )
    if not found:
        text.paragraph(f"No puzzle for {rules.book.name} has those words.")
    for puzzle, task in found[:most]:
        with st.container(border=True):
            _show(puzzle, task)
            st.button(
                "Use this puzzle",
                key=f"use-{puzzle.id}",
                on_click=draft.set,
                args=(path, puzzle.id),
            )
    if len(found) > most:
        more = {_LISTED: most + 2 * _PAGE}
        st.button("Show more puzzles", on_click=st.session_state.update, args=(more,))


def _show(puzzle: Puzzle, task: Task) -> None:
    about = [puzzle.theme.label, LEVELS[puzzle.level], *["The club’s own"] * is_clubs(puzzle)]
    with st.container(gap=None):
        text.heading(puzzle.title, 3)
        text.paragraph(f"{' · '.join(about)}\n\n{task.question}", small=True)
    layout.show_given(task)
