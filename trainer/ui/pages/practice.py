"""Drills (?theme=…&seed=…), the puzzle of the day (?day=today) and reviews (?review=yes)."""

import secrets
from datetime import UTC, date, datetime, timedelta

import streamlit as st

from trainer.content.drills import drill, drill_themes, puzzle_of_the_day
from trainer.content.kinds import Task, task_for
from trainer.content.lessons import Screen
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rules
from trainer.progress.items import drill_item, screen_of, task_of
from trainer.progress.reviews import Reviews
from trainer.store.attempts import Attempt
from trainer.ui import links, session, text
from trainer.ui.exercise import Occasion, Sitting, exercise
from trainer.ui.learner import my_attempts
from trainer.ui.reviewing import my_reviews
from trainer.ui.scrolling import start_at_top
from trainer.ui.shelves import library
from trainer.ui.teaching import teaching
from trainer.wording.cards import counted, sentence

_SEEDS = 1_000_000
_REVIEWING = "reviewing"


def page() -> None:
    asked, rules = st.query_params, session.current_rules()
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
    text.heading("Your mistakes", 2)
    waiting = my_reviews(my_attempts())
    if waiting.due:
        text.paragraph(sentence(f"{counted(len(waiting.due), 'exercise')} to look at again."))
        links.link("practice", "Practise my mistakes", review="yes")
    else:
        text.paragraph(_nothing_due(waiting))
    text.heading("Something new every day", 2)
    links.link("practice", "Puzzle of the day", day="today")
    text.heading("As many as you like", 2)
    text.paragraph("Choose a theme, and you will be dealt one fresh hand after another.")
    with st.container(horizontal=True):
        for theme in drill_themes(rules):
            links.link("practice", theme.label, theme=theme)


def _nothing_due(waiting: Reviews) -> str:
    if waiting.next_at is None:
        return "There is nothing to review. Anything that you get wrong will come back here."
    days = round((waiting.next_at - datetime.now(UTC)) / timedelta(days=1))
    when = "tomorrow" if days <= 1 else f"in {counted(days, 'day')}"
    return f"That is all for now. A little rest helps it stick, so the next review is {when}."


def _set(title: str, task: Task, occasion: Occasion, lead: Screen | None = None) -> bool:
    """Whether the learner has moved on from it."""
    text.heading(title)
    if lead:
        teaching(lead)
        text.question(task.question)
    else:
        text.paragraph(task.question)
    if onward := exercise(task, occasion).onward:
        Sitting.leave()
    start_at_top(occasion.item)
    return onward


def _drill(theme: Theme, rules: Rules) -> None:
    written = st.query_params.get("seed", "")
    seed = int(written) if written.isdecimal() and len(written) < 12 else secrets.randbelow(_SEEDS)
    if written != str(seed):
        st.query_params["seed"] = str(seed)
    task = _task(theme, rules, seed)
    if _set(theme.label, task, Occasion(drill_item(theme, seed), theme, onward="Another")):
        st.query_params["seed"] = str(secrets.randbelow(_SEEDS))
        st.rerun()


def _task(theme: Theme, rules: Rules, seed: int) -> Task:
    """The page runs again at every tap, and the drill need not be generated again."""
    if st.session_state.get("drill", [None])[0] != (theme, rules, seed):
        st.session_state["drill"] = (theme, rules, seed), task_for(drill(theme, rules, seed), rules)
    task: Task = st.session_state["drill"][1]
    return task


def _daily(rules: Rules) -> None:
    # Held for the visit, so that midnight doesn't take a puzzle from under someone's hands.
    day: date = st.session_state.setdefault("day", date.today())
    puzzle = puzzle_of_the_day(day, rules)
    occasion = Occasion(f"day:{day}", puzzle.theme, onward="More like this")
    if _set(f"Puzzle of the day: {day.day} {day:%B}", task_for(puzzle, rules), occasion):
        del st.session_state["day"]
        links.go("practice", theme=puzzle.theme)


def _review(rules: Rules) -> None:
    # An answer changes what is due, so the one in hand is held until the learner moves on.
    held: tuple[Rules, Attempt, int, Task] | None = st.session_state.get(_REVIEWING)
    if not held or held[0] is not rules:
        waiting = my_reviews(my_attempts())
        task = task_of(waiting.due[0], library(), rules) if waiting.due else None
        if task is None:
            text.heading("Practise my mistakes")
            text.notice(_nothing_due(waiting), "good")
            return
        Sitting.leave()
        held = st.session_state[_REVIEWING] = rules, waiting.due[0], len(waiting.due), task
    _, first, left, task = held
    title = f"Review: one that caught you out before ({left} to go)"
    # A lesson's question may make no sense without the words that led up to it.
    screen = screen_of(first, library(), rules)
    occasion = Occasion(first.item, first.theme, review=True, after=screen.after if screen else "")
    if _set(title, task, occasion, screen):
        del st.session_state[_REVIEWING]
        st.rerun()
