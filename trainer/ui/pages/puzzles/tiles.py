"""Puzzles and themes as tiles."""

from dataclasses import replace
from textwrap import shorten

from trainer.content.exercise import Kind
from trainer.content.kinds import Task
from trainer.content.puzzles import Puzzle
from trainer.content.themes import LEVELS, Theme
from trainer.engine.cards import Cards
from trainer.engine.rulebook import Rules
from trainer.progress.log.items import drill_task, is_mistake, task_of
from trainer.progress.practice.next_puzzle import Drill, NextPuzzle
from trainer.progress.practice.selections import PuzzleCount, Selection
from trainer.store.learners.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.puzzles import next_puzzle
from trainer.ui.widgets import links
from trainer.ui.widgets.pictures import cards_of, theme_picture
from trainer.ui.widgets.tiles import Tile
from trainer.wording.cards import figure

CLUBS_OWN = "From your club"
FRESH_HAND = "A fresh hand"

# Characters of a question.
_ON_A_TILE, _BESIDE_NEXT = 56, 110
_ASKS = {
    Kind.FIND_ALL: "Find every way",
    Kind.PLAY: "Make the play",
    Kind.TURN: "Play the turn",
    Kind.LEGAL: "Allowed or not?",
    Kind.DISCARD: "Choose a discard",
    Kind.SCORE: "Count the score",
    Kind.JUDGEMENT: "What would you do?",
    Kind.DECISION: "Find the best play",
    Kind.PICK: "Pick the cards",
}


def puzzle_tile(
    puzzle: Puzzle, task: Task, *, solved: bool = False, within: Selection | None = None
) -> Tile:
    return Tile(
        puzzle.title,
        links.href("puzzles", id=puzzle.id, **(within.query if within else {})),
        cards_of(task) or _stand_in(puzzle),
        _ASKS.get(puzzle.kind) or shorten(task.question, _ON_A_TILE, placeholder="…"),
        done=solved,
        kicker=LEVELS[puzzle.level],
    )


def _stand_in(puzzle: Puzzle) -> Cards:
    lesson = catalogue().lessons.get(puzzle.lesson or "")
    return lesson.cards if lesson and lesson.cards else theme_picture(puzzle.theme)


def selection_tile(selection: Selection, tally: PuzzleCount, cards: Cards) -> Tile:
    href = links.href("puzzles", **selection.query)
    title, caption = title_of(selection), in_words(tally)
    return Tile(title, href, cards, caption, share=share_of(tally), done=tally.complete)


def title_of(selection: Selection) -> str:
    if selection.theme:
        return selection.theme.label
    if selection.level and not selection.club:
        return f"{LEVELS[selection.level]} puzzles"
    return CLUBS_OWN


def share_of(tally: PuzzleCount) -> float | None:
    return tally.solved / tally.total if tally.total else None


def in_words(tally: PuzzleCount) -> str:
    if tally.total:
        more = f", and {figure(tally.fresh)} more" if tally.fresh else ""
        return f"{figure(tally.solved)} of {figure(tally.total)} solved{more}"
    solved = tally.solved + tally.fresh
    return f"{figure(solved)} solved" if solved else "None solved yet"


def next_tile(coming: NextPuzzle, rules: Rules) -> Tile:
    """The hand that Next leads to, and its question."""
    what, href = coming.what, links.href("puzzles", **coming.query)
    task: Task | None
    if isinstance(what, Puzzle):
        # The organiser may have taken it down since it was chosen.
        posed = catalogue().posed(what.id)
        task = posed.under(rules) if posed else None
        cards = (cards_of(task) if task else ()) or _stand_in(what)
        tile = Tile(what.title, href, cards, kicker=f"{what.theme.label} · {LEVELS[what.level]}")
    elif isinstance(what, Drill):
        task = drill_task(what.theme, rules, what.seed)
        cards = cards_of(task) or theme_picture(what.theme)
        tile = Tile(FRESH_HAND, href, cards, kicker=what.theme.label)
    else:
        task = task_of(what, catalogue(), rules)
        title = "One that caught you out" if is_mistake(what) else "A moment from your own game"
        cards = mistake_picture(what, task)
        tile = Tile(title, href, cards, kicker="Another look", icon="question")
    asked = shorten(task.question, _BESIDE_NEXT, placeholder="…") if task else ""
    return replace(tile, caption=asked, action=next_puzzle.LABEL)


def mistake_picture(first: Attempt, task: Task | None) -> Cards:
    theme = next((theme for theme in Theme if theme == first.theme), None)
    return (cards_of(task) if task else ()) or (theme_picture(theme) if theme else ())
