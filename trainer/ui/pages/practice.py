"""Drills (?theme=…&seed=…), the puzzle of the day (?day=today) and reviews (?review=yes).

Which one is on show is noted in the address: the `seed`, the date `on`, or the review's `item`.
"""

import secrets
from collections import Counter
from datetime import UTC, date, datetime, timedelta

import streamlit as st

from trainer.content.drills import drill, drill_themes, puzzle_of_the_day
from trainer.content.kinds import Task, task_for
from trainer.content.lessons import Screen
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rules
from trainer.progress.items import (
    drill_item,
    is_mistake,
    review_label,
    rules_of_attempt,
    screen_of,
    task_of,
)
from trainer.progress.reviews import REST, Reviews
from trainer.store.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.runtime.address import amend, step_to
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import rules_in_words
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.reviews import my_reviews
from trainer.ui.widgets import links, text
from trainer.ui.widgets.lesson_step import show_step
from trainer.wording.cards import counted, sentence

_SEEDS = 1_000_000
_REVIEWING = "reviewing"


def page() -> None:
    asked, rules = st.query_params, settings.current_rules()
    if asked.get("review"):
        _review(rules)
    elif asked.get("day"):
        _daily(rules)
    elif asked.get("theme", "") in drill_themes(rules):
        _drill(Theme(asked["theme"]), rules)
    else:
        _choose(rules)
        return
    links.link("practice", "Other ways to practise")


def _choose(rules: Rules) -> None:
    text.heading("Practice")
    text.heading("Another look", 2)
    waiting = my_reviews(my_attempts())
    if waiting.due:
        text.paragraph(sentence(f"{counted(len(waiting.due), 'exercise')} to look at again."))
        links.link("practice", review_label(waiting.due), review="yes")
    else:
        text.paragraph(_nothing_due(waiting))
    _under_other_rules(waiting, rules)
    text.heading("Something new every day", 2)
    links.link("practice", "Puzzle of the day", day="today")
    text.heading("As many as you like", 2)
    text.paragraph("Choose a theme, and you will be dealt one fresh hand after another.")
    with st.container(horizontal=True):
        for theme in drill_themes(rules):
            links.link("practice", theme.label, theme=theme)


def _nothing_due(waiting: Reviews) -> str:
    if waiting.next_at is None and waiting.elsewhere:
        return "There is nothing more to review under these rules."
    if waiting.next_at is None:
        return "There is nothing to review. Anything that you get wrong will come back here."
    days = round((waiting.next_at - datetime.now(UTC)) / timedelta(days=1))
    when = "tomorrow" if days <= 1 else f"in {counted(days, 'day')}"
    if waiting.next_at - datetime.now(UTC) <= REST:
        when = "in a few minutes"
    return f"That is all for now. A little rest helps it stick, so the next review is {when}."


def _under_other_rules(waiting: Reviews, rules: Rules) -> None:
    books = settings.rulebooks()
    tables = Counter(rules_of_attempt(first, rules, books) for first in waiting.elsewhere)
    for table, count in tables.items():
        if table:
            wait = f"{counted(count, 'review')} {'waits' if count == 1 else 'wait'}"
            text.paragraph(sentence(f"{wait} under other rules: {rules_in_words(table)}."))
            label = f"Practise under {rules_in_words(table)}"
            links.link("practice", label, review="yes", **settings.link_to_rules(table))


def _pose(
    title: str, task: Task, origin: Origin, lead: Screen | None = None, aside: str = ""
) -> bool:
    """Whether the learner has moved on from it."""
    text.heading(title)
    if aside:
        text.notice(aside)
    if lead:
        show_step(lead)
        text.question(task.question)
    else:
        text.paragraph(task.question)
    if onward := exercise(task, origin).onward:
        Sitting.leave()
    start_at_top(origin.item)
    return onward


def _drill(theme: Theme, rules: Rules) -> None:
    written = st.query_params.get("seed", "")
    usable = written.isdecimal() and len(written) < 12
    seed = int(written) if usable else secrets.randbelow(_SEEDS)
    amend(seed=str(seed))
    task = _task(theme, rules, seed)
    if _pose(theme.label, task, Origin(drill_item(theme, seed), theme, onward="Another")):
        step_to(theme=theme, seed=str(secrets.randbelow(_SEEDS)))


def _task(theme: Theme, rules: Rules, seed: int) -> Task:
    """The page runs again at every tap, and the drill need not be generated again."""
    if st.session_state.get("drill", [None])[0] != (theme, rules, seed):
        st.session_state["drill"] = (theme, rules, seed), task_for(drill(theme, rules, seed), rules)
    task: Task = st.session_state["drill"][1]
    return task


def _daily(rules: Rules) -> None:
    # Midnight must not take a puzzle from under someone's hands.
    today = date.today()
    yesterday = today - timedelta(days=1)
    day = yesterday if st.query_params.get("on", "") == str(yesterday) else today
    amend(on=str(day))
    puzzle = puzzle_of_the_day(day, rules)
    origin = Origin(f"day:{day}", puzzle.theme, onward="More like this")
    if _pose(f"Puzzle of the day: {day.day} {day:%B}", task_for(puzzle, rules), origin):
        links.go("practice", theme=puzzle.theme)
    if day != today:
        links.link("practice", "Today’s puzzle", day="today")


def _review(own: Rules) -> None:
    """The link may name other `rules`, for the reviews that wait under those."""
    rules = settings.linked_rules()
    held = _review_in_hand(rules)
    if held is None:
        waiting = my_reviews(my_attempts(), rules)
        text.heading("Review")
        text.notice(_nothing_due(waiting), "good")
        if rules == own:
            _under_other_rules(waiting, rules)
        return
    first, left, task = held
    amend(item=first.id)
    what = "one that caught you out before" if is_mistake(first) else "a moment from your own game"
    title = f"Review: {what} ({left} to go)"
    # A lesson's question may make no sense without the words that led up to it.
    screen = screen_of(first, catalogue(), rules, settings.rulebooks())
    origin = Origin(first.item, first.theme, review=True, after=screen.after if screen else "")
    other = (task.rules.book.id, task.rules.players) != (own.book.id, own.players)
    aside = f"This keeps the rules that you first met it under: {rules_in_words(task.rules)}."
    if _pose(title, task, origin, screen, aside if other else ""):
        del st.session_state[_REVIEWING]
        step_to(review="yes", **settings.link_to_rules(rules))


def _review_in_hand(rules: Rules) -> tuple[Attempt, int, Task] | None:
    """The attempt that first went wrong, and how many are to go. An answer changes what is due,
    so the one that the address names stays until the learner moves on.
    """
    wanted = st.query_params.get("item", "")
    held: tuple[Rules, Attempt, int, Task] | None = st.session_state.get(_REVIEWING)
    if held and held[0] == rules and held[1].id == wanted:
        return held[1:]
    attempts = my_attempts()
    due = my_reviews(attempts, rules).due
    for first in (*(one for one in attempts if one.id == wanted), *due):
        if task := task_of(first, catalogue(), rules, settings.rulebooks()):
            left = len(due) + (first not in due)
            st.session_state[_REVIEWING] = rules, first, left, task
            return first, left, task
    return None
