"""Puzzles, drills, the puzzle of the day and reviews. The address says which is on show."""

import streamlit as st

from trainer.content.drills import drill_themes
from trainer.progress.practice.selections import Selection
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.puzzles import mistakes, next_puzzle, one_puzzle, overview, puzzle_list
from trainer.ui.runtime.address import amend_to
from trainer.ui.visitor import settings


def page(*, themes_are_drilled: bool = False) -> None:
    asked = st.query_params
    if asked.get("next"):
        amend_to(**next_puzzle.suggestion().query)
    rules, selection = settings.current_rules(), Selection.read(asked.to_dict())
    wanted = asked.get("id", "").lower()
    drilled = themes_are_drilled or asked.get("seed")
    if wanted and (posed := catalogue().posed(wanted)):
        one_puzzle.written(posed, selection, rules)
    elif asked.get("review"):
        mistakes.review(rules)
    elif asked.get("day"):
        one_puzzle.daily(rules)
    elif drilled and selection.theme and selection.theme in drill_themes(rules):
        one_puzzle.drill(selection.theme, rules)
    elif selection and not wanted:
        puzzle_list.show(selection, rules)
    else:
        overview.show(rules, puzzle_is_gone=bool(wanted))
