"""The first view: one Next, today's puzzle, mistakes to review, the club's own, and the themes."""

from collections.abc import Collection, Sequence
from datetime import date

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.progress.practice.daily import daily_puzzle
from trainer.progress.practice.selections import Selection, count_solved, counts_by_theme
from trainer.store.learners.attempts import Attempt
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.puzzles import mistakes, next_puzzle, tiles
from trainer.ui.visitor.ladder import my_climb
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.progress import my_reviews
from trainer.ui.widgets import links, text
from trainer.ui.widgets.ladder import show_rung
from trainer.ui.widgets.pictures import theme_picture
from trainer.ui.widgets.tiles import Tile, show_tiles


def show(rules: Rules, *, puzzle_is_gone: bool) -> None:
    attempts = my_attempts()
    chooser, waiting = next_puzzle.chooser(attempts), my_reviews(attempts)
    text.heading("Puzzles")
    if puzzle_is_gone:
        text.notice("That puzzle isn't here any more. Here are the others.", "warning")
    show_tiles([tiles.next_tile(chooser.anything(waiting.due), rules)], "hero")
    if climb := my_climb():
        show_rung(climb)
    special = (
        _clubs_own(chooser.solved, rules),
        _daily(attempts, rules),
        mistakes.tile(waiting, rules),
    )
    show_tiles(filter(None, special), "rows")
    mistakes.under_other_rules(waiting, rules)
    text.heading("Choose a theme", 2)
    with st.container(key="themes"):
        show_tiles(
            tiles.selection_tile(Selection(theme), counted, theme_picture(theme))
            for theme, counted in counts_by_theme(chooser.solved, catalogue(), rules).items()
        )
    st.html(assets.style(__file__, "themes.css"))


def _daily(attempts: Sequence[Attempt], rules: Rules) -> Tile:
    today = date.today()
    daily = daily_puzzle(attempts, rules, today)
    caption = (
        "Done. A new one comes tomorrow." if daily.done else f"{today:%A} {today.day} {today:%B}"
    )
    href = links.href("puzzles", **daily.query)
    return Tile("Puzzle of the day", href, daily.hand, caption, done=daily.done)


def _clubs_own(solved: Collection[str], rules: Rules) -> Tile | None:
    own, current = Selection(club=True), catalogue()
    if first := next(current.offered_among(own.puzzles(current), rules), None):
        cards = tiles.puzzle_tile(*first).cards
        return tiles.selection_tile(own, count_solved(own, solved, current, rules), tuple(cards))
    return None
