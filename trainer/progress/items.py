"""From an item in the log back to its exercise."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from trainer.content.drills import drill, drill_themes, puzzle_of_the_day
from trainer.content.kinds import Task, task_for
from trainer.content.lessons import Screen
from trainer.content.library import Library
from trainer.content.moments import task_from
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped
from trainer.store.attempts import Attempt


def drill_item(theme: Theme, seed: int) -> str:
    return f"drill:{theme}:{seed}"


def moment_to_practise(puzzle: Mapping[str, Any], rules: Rules) -> Attempt:
    """Puts a moment from a game among the mistakes. It has no theme, so mastery passes it over."""
    item = f"moment:{puzzle['id']}"
    return Attempt(item, item, "shown", rules.book.id, rules.players, answer={"puzzle": puzzle})


def _drill_of(attempt: Attempt, rules: Rules) -> tuple[Theme, int] | None:
    """A seed gives another drill under other rules."""
    kind, _, name = attempt.item.partition(":")
    theme, _, seed = name.partition(":")
    same_table = (attempt.rulebook, attempt.players) == (rules.book.id, rules.players)
    if kind == "drill" and same_table and seed.isdecimal() and theme in drill_themes(rules):
        return Theme(theme), int(seed)
    return None


def _day_of(attempt: Attempt) -> date | None:
    kind, _, name = attempt.item.partition(":")
    try:
        return date.fromisoformat(name) if kind == "day" else None
    except ValueError:
        return None


def can_be_set(attempt: Attempt, library: Library, rules: Rules) -> bool:
    """Quicker than `task_of`, as it generates no drill."""
    return bool(_drill_of(attempt, rules) or _day_of(attempt) or task_of(attempt, library, rules))


def screen_of(attempt: Attempt, library: Library, rules: Rules) -> Screen | None:
    """The step of a lesson that an attempt was made at, if it is one under these rules."""
    kind, _, name = attempt.item.partition(":")
    lesson, _, place = name.partition("#")
    if kind != "lesson" or lesson not in (course := library.course(rules)).lessons:
        return None
    return next((s for s in course.reading(lesson).screens if str(s.place) == place), None)


def task_of(attempt: Attempt, library: Library, rules: Rules) -> Task | None:
    """None if it is gone, or is not for these rules."""
    kind, _, name = attempt.item.partition(":")
    if kind == "puzzle":
        setting = library.setting(name)
        return setting.under(rules) if setting else None
    if kind == "moment":
        return task_from(attempt.answer.get("puzzle"), {**shipped(), rules.book.id: rules.book})
    if screen := screen_of(attempt, library, rules):
        return screen.task
    if day := _day_of(attempt):
        return task_for(puzzle_of_the_day(day, rules), rules)
    if found := _drill_of(attempt, rules):
        return task_for(drill(found[0], rules, found[1]), rules)
    return None
