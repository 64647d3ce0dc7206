"""Another look at mistakes: ?review=yes. The address notes the one on show as `item`."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import streamlit as st

from trainer.content.kinds import Task
from trainer.engine.rulebook import Rules
from trainer.progress.log.items import (
    is_mistake,
    review_label,
    rules_of_attempt,
    screen_of,
    task_of,
)
from trainer.progress.practice.reviews import REST, Reviews
from trainer.store.learners.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.exercise import Origin, Sitting
from trainer.ui.pages.puzzles import next_puzzle, tiles
from trainer.ui.pages.puzzles.frame import back_to, show_title, sit
from trainer.ui.runtime.address import amend, step_to
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.progress import my_reviews
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.lesson_step import ask, lead_in
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.wording.cards import counted, sentence

_REVIEWING = "reviewing"


class _Review(NamedTuple):
    rules: Rules
    # The attempt that first went wrong.
    first: Attempt
    task: Task
    to_go: int


def tile(waiting: Reviews, rules: Rules) -> Tile:
    href = links.href("puzzles", review="yes")
    if due := waiting.due:
        caption = sentence(f"{counted(len(due), 'exercise')} to look at again")
        cards = tiles.mistake_picture(due[-1], task_of(due[-1], catalogue(), rules))
        return Tile(review_label(due), href, cards, caption, icon="question")
    caption = "Anything that you get wrong will come back here."
    if waiting.next_at:
        caption = f"The next review is {_when(waiting.next_at)}."
    return Tile("No mistakes to review", href, caption=caption, icon="tick")


def _when(moment: datetime) -> str:
    wait = moment - datetime.now(UTC)
    if wait <= REST:
        return "in a few minutes"
    days = round(wait / timedelta(days=1))
    return "tomorrow" if days <= 1 else f"in {counted(days, 'day')}"


def _nothing_due(waiting: Reviews) -> str:
    if waiting.next_at:
        when = _when(waiting.next_at)
        return f"That is all for now. A little rest helps it stick, so the next review is {when}."
    if waiting.elsewhere:
        return "There is nothing more to review under these rules."
    return "There is nothing to review. Anything that you get wrong will come back here."


def under_other_rules(waiting: Reviews, rules: Rules) -> None:
    tables = Counter(rules_of_attempt(first, catalogue(), rules) for first in waiting.elsewhere)
    for table, count in tables.items():
        if table:
            wait = f"{counted(count, 'review')} {'waits' if count == 1 else 'wait'}"
            text.paragraph(sentence(f"{wait} under other rules: {rules_in_words(table)}."))
            label = f"Practise under {rules_in_words(table)}"
            links.link("puzzles", label, review="yes", **settings.link_to_rules(table))


def review(own: Rules) -> None:
    """The link may name other `rules`, for the reviews that wait under those."""
    rules = settings.linked_rules()
    held = _review_in_hand(rules)
    if held is None:
        _all_done(rules, own)
        return
    first, task = held.first, held.task
    amend(item=first.id)
    # A lesson's question may make no sense without the words that led up to it.
    screen = screen_of(first, catalogue(), rules)
    after, credit = (screen.after, screen.source) if screen else ("", "")
    origin = Origin(first.item, first.theme, review=True, after=after, credit=credit)
    show_title(f"Review ({held.to_go} to go)", task, back_to())
    if screen is None:
        ask(task)
    if screen is None or lead_in(screen, task, first.item):
        sit(task, origin, partial(_go_on_from, rules))
    if (task.rules.book.id, task.rules.players) != (own.book.id, own.players):
        table = rules_in_words(task.rules)
        text.notice(f"This keeps the rules that you first met it under: {table}.")
    what = "one that caught you out before" if is_mistake(first) else "a moment from your own game"
    text.paragraph(f"This is {what}.", small=True)
    start_at_top(origin.item)


def _go_on_from(rules: Rules, sitting: Sitting) -> None:
    if sitting.moved_on:
        del st.session_state[_REVIEWING]
        if next_puzzle.is_mixed():
            next_puzzle.go_on()
        step_to(review="yes", **settings.link_to_rules(rules))


def _all_done(rules: Rules, own: Rules) -> None:
    waiting = my_reviews(my_attempts(), rules)
    header.top_line(*back_to(), "Review")
    text.notice(_nothing_due(waiting), "good")
    if rules == own:
        under_other_rules(waiting, rules)
    show_tiles([tiles.next_tile(next_puzzle.suggestion(), own)], "hero")


def _review_in_hand(rules: Rules) -> _Review | None:
    """An answer changes what is due, so the one in the address stays until the learner moves on."""
    wanted = st.query_params.get("item", "")
    held: _Review | None = st.session_state.get(_REVIEWING)
    if held and held.rules == rules and held.first.id == wanted:
        return held
    attempts = my_attempts()
    due = my_reviews(attempts, rules).due
    for first in (*(one for one in attempts if one.id == wanted), *due):
        if task := task_of(first, catalogue(), rules):
            held = _Review(rules, first, task, to_go=len(due) + (first not in due))
            st.session_state[_REVIEWING] = held
            return held
    return None
