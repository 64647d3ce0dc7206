"""The page of one written puzzle (`id`), one drill (`theme` and `seed`) or the day's (`day`)."""

import secrets
from datetime import date, timedelta
from functools import partial

import streamlit as st

from trainer.content.puzzles import PosedPuzzle
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.formats.documents import DocumentKind
from trainer.formats.links import write_params
from trainer.progress.log.items import drill_item, drill_task, puzzle_item
from trainer.progress.practice.daily import daily_puzzle
from trainer.progress.practice.next_puzzle import SEEDS, NextPuzzle
from trainer.progress.practice.selections import Selection
from trainer.ui.exercise import Origin, Sitting
from trainer.ui.homework.assignment import NEXT_IN_HOMEWORK, Assignment
from trainer.ui.pages.desk.editor_link import link_to_editor
from trainer.ui.pages.puzzles import next_puzzle, tiles
from trainer.ui.pages.puzzles.frame import back_to, pose
from trainer.ui.runtime.address import amend, step_to
from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.visitor import ladder
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.widgets import links, share_link, text
from trainer.ui.widgets.header import rules_in_words


def written(posed: PosedPuzzle, selection: Selection, rules: Rules) -> None:
    puzzle, own = posed.puzzle, posed.under(rules)
    task, item = own or posed.home, puzzle_item(puzzle)
    homework = Assignment.holding(item)
    title, label, back = puzzle.title, next_puzzle.LABEL, back_to(selection)
    if homework:
        title = homework.numbered(item, title)
        label, back = NEXT_IN_HOMEWORK, homework.way_back
    # The notice below the table may never be scrolled to.
    caution = "" if own else "This puzzle has its own rules. At your table the answer may differ."
    news = partial(ladder.news, item)
    origin = Origin(
        item, puzzle.theme, next_label=label, after=caution, credit=puzzle.credit, news=news
    )

    def then(sitting: Sitting) -> None:
        if sitting.moved_on:
            if homework:
                homework.go_on_from(item)
            next_puzzle.go_on(selection, puzzle)
        if not own:
            house = ", with a house rule" if puzzle.options else ""
            text.notice(
                f"This puzzle uses other rules than yours: {rules_in_words(task.rules)}{house}."
            )
        text.paragraph(f"{puzzle.theme.label} · {LEVELS[puzzle.level]}", small=True)
        # A link to the referee can't carry a puzzle's own house rules.
        _foot(sitting, {"id": puzzle.id}, explorable=not puzzle.options)

    pose(title, task, origin, back, then)


def drill(theme: Theme, rules: Rules) -> None:
    asked = st.query_params.get("seed", "")
    seed = int(asked) if asked.isdecimal() and len(asked) < 12 else secrets.randbelow(SEEDS)
    amend(seed=str(seed))
    selection = Selection() if next_puzzle.is_mixed() else Selection(theme)
    origin = Origin(drill_item(theme, seed), theme, next_label=next_puzzle.LABEL)

    def then(sitting: Sitting) -> None:
        if sitting.moved_on:
            if not selection:
                next_puzzle.go_on()
            another = next_puzzle.chooser(my_attempts()).drill_on(theme)
            step_to(**NextPuzzle(another, selection).query)
        text.paragraph(f"{theme.label} · {tiles.FRESH_HAND}", small=True)
        _foot(sitting, {"theme": theme.value, "seed": str(seed)})

    pose(theme.label, drill_task(theme, rules, seed), origin, back_to(selection), then)


def daily(rules: Rules) -> None:
    # Midnight must not take a puzzle from under someone's hands.
    today = date.today()
    yesterday = today - timedelta(days=1)
    day = yesterday if st.query_params.get("on", "") == str(yesterday) else today
    amend(on=str(day))
    posed = daily_puzzle((), rules, day)
    origin = Origin(posed.item, posed.puzzle.theme, next_label=next_puzzle.LABEL)

    def then(sitting: Sitting) -> None:
        if sitting.moved_on:
            next_puzzle.go_on()
        text.paragraph(f"Puzzle of the day: {day.day} {day:%B}", small=True)
        if day != today:
            links.link("puzzles", "Today’s puzzle", **posed.query)
        _foot(sitting, posed.query)

    pose("Puzzle of the day", posed.task, origin, back_to(), then)


def _foot(sitting: Sitting, link: dict[str, str], *, explorable: bool = True) -> None:
    scene = sitting.task.scene
    with st.container(horizontal=True):
        sharing = st.button("Share this puzzle", key=f"{sitting.key}-share")
        if sitting.finished and scene and explorable:
            links.link("referee", "Explore this hand", **write_params(scene))
        if "id" in link:
            link_to_editor(DocumentKind.PUZZLE, link["id"])
    if sharing:
        with st.container():
            copy_box(share_link.address_of("puzzles", **link), key="puzzle-link", reveal=True)
