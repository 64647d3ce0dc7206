"""The puzzles of a theme, of a level or of the club, each shown as its hand."""

from dataclasses import replace
from html import escape
from itertools import islice

import streamlit as st

from trainer.content.drills import drill_themes
from trainer.content.kinds import Task
from trainer.content.puzzles import Puzzle
from trainer.content.themes import LEVELS, Theme
from trainer.engine.rulebook import Rules
from trainer.progress.course.coverage import lesson_on
from trainer.progress.log.items import puzzle_item
from trainer.progress.practice.next_puzzle import Drill, NextPuzzle, PuzzleChooser
from trainer.progress.practice.selections import PuzzleCount, Selection, count_solved
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.puzzles import next_puzzle, tiles
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.tiles import Tile, bar_html, show_tiles

_PER_PAGE = 24


def show(selection: Selection, rules: Rules) -> None:
    chooser = next_puzzle.chooser(my_attempts())
    counted = count_solved(selection, chooser.solved, catalogue(), rules)
    coming = chooser.within(selection)
    header.top_line(links.href("puzzles"), "Puzzles", tiles.title_of(selection))
    st.html(assets.style(__file__, "puzzle_list.css"))
    number, puzzles, more = _page_of(selection, rules)
    if not (puzzles or coming):
        text.paragraph("There is no puzzle of that kind for your rules. Try another theme.")
        return
    to = links.href("puzzles", **(coming.query if coming else {"next": "yes"}))
    _progress_and_next(counted, to)
    if selection.level or number > 1 or more:
        _levels(selection)
    shown = [
        tiles.puzzle_tile(one, task, solved=puzzle_item(one) in chooser.solved, within=selection)
        for one, task in puzzles
    ]
    if not more and selection.theme and selection.theme in drill_themes(rules):
        shown.append(_fresh(selection.theme, chooser, coming, rules))
    show_tiles(replace(tile, here=tile.href == to) for tile in shown)
    _further(selection, number, rules, more=more)


def _progress_and_next(counted: PuzzleCount, to: str) -> None:
    share = tiles.share_of(counted)
    bar = "" if share is None else bar_html(share)
    st.html(
        f'<div class="listing-next"><p>{tiles.in_words(counted)}{bar}</p>'
        f"{links.anchor(to, next_puzzle.LABEL, 'button primary')}</div>"
    )


def _page_of(selection: Selection, rules: Rules) -> tuple[int, list[tuple[Puzzle, Task]], bool]:
    """Its number, its puzzles, and whether there are more. Past the last page comes the first."""
    written, current = st.query_params.get("page", ""), catalogue()
    asked = max(int(written), 1) if written.isdecimal() and len(written) < 6 else 1
    for number in (asked, 1):
        offered = current.offered_among(selection.puzzles(current), rules)
        start = (number - 1) * _PER_PAGE
        if puzzles := list(islice(offered, start, start + _PER_PAGE + 1)):
            break
    return number, puzzles[:_PER_PAGE], len(puzzles) > _PER_PAGE


def _levels(selection: Selection) -> None:
    shown = ""
    for level, name in [(None, "All"), *LEVELS.items()]:
        to = links.href("puzzles", **replace(selection, level=level).query)
        current = ' aria-current="true"' if level == selection.level else ""
        shown += f'<a class="button" href="{escape(to)}"{current}>{name}</a>'
    st.html(f'<nav class="listing-links listing-levels" aria-label="Level">{shown}</nav>')


def _fresh(theme: Theme, chooser: PuzzleChooser, coming: NextPuzzle | None, rules: Rules) -> Tile:
    """It is dealt only once its turn has come."""
    tile = Tile(tiles.FRESH_HAND, "", caption="As many as you like", kicker="Newly dealt")
    if coming and isinstance(coming.what, Drill):
        dealt = tiles.next_tile(coming, rules)
        return replace(tile, href=dealt.href, cards=dealt.cards)
    drill = NextPuzzle(chooser.drill_on(theme), Selection(theme))
    return replace(tile, href=links.href("puzzles", **drill.query))


def _further(selection: Selection, number: int, rules: Rules, *, more: bool) -> None:
    pages = {"Earlier puzzles": number - 1, "More puzzles": number + 1 if more else 0}
    shown = [
        links.anchor(links.href("puzzles", **selection.query, page=str(page)), label)
        for label, page in pages.items()
        if page
    ]
    if selection.theme and (lesson := lesson_on(selection.theme, catalogue().course(rules).path())):
        to = links.href("learn", lesson=lesson.id)
        shown.append(links.anchor(to, f"The lesson on this: {lesson.title}", "quiet-link"))
    if shown:
        st.html(f'<div class="listing-links">{"".join(shown)}</div>')
