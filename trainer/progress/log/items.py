"""From an attempt in the log back to its exercise, under the rules that it was made under."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from trainer.catalogue.snapshot import Catalogue
from trainer.content.drills import drill, drill_themes, puzzle_of_the_day
from trainer.content.kinds import Task, task_for
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons.reading import Screen
from trainer.content.puzzles import Puzzle
from trainer.content.puzzles.moments import task_from
from trainer.content.themes import Theme
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.store.learners.attempts import Attempt


def drill_item(theme: Theme, seed: int) -> str:
    return f"drill:{theme}:{seed}"


@lru_cache(maxsize=256)
def drill_task(theme: Theme, rules: Rules, seed: int) -> Task:
    """A page runs again at every tap, and its drill need not be generated again."""
    return task_for(drill(theme, rules, seed), rules)


@lru_cache(maxsize=64)
def daily_task(day: date, rules: Rules) -> tuple[Puzzle, Task]:
    puzzle = puzzle_of_the_day(day, rules)
    return puzzle, task_for(puzzle, rules)


def puzzle_item(puzzle: Puzzle) -> str:
    return f"puzzle:{puzzle.id}"


def moment_to_practise(puzzle: Mapping[str, Any], rules: Rules) -> Attempt:
    """Puts a moment from a game among the reviews. It has no theme, so mastery passes it over."""
    item = f"moment:{puzzle['id']}"
    return Attempt(
        item, item, Outcome.SHOWN, rules.book.id, rules.players, answer={"puzzle": puzzle}
    )


def is_mistake(first: Attempt) -> bool:
    """Of a review. A moment from a game was chosen, and may have been well played."""
    return not first.item.startswith("moment:")


def review_label(due: Iterable[Attempt]) -> str:
    return "Practise my mistakes" if all(map(is_mistake, due)) else "Start my review"


def rules_of_attempt(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> Rules | None:
    """None if they are gone."""
    book = _rulebooks(catalogue, rules).get(attempt.rulebook)
    return book.rules(attempt.players) if book and attempt.players in book.players else None


def _rulebooks(catalogue: Catalogue, rules: Rules) -> Rulebooks:
    return {**catalogue.rulebooks, rules.book.id: rules.book}


def made_at(attempt: Attempt, rules: Rules) -> bool:
    return (attempt.rulebook, attempt.players) == (rules.book.id, rules.players)


def _drill_of(attempt: Attempt, rules: Rules) -> tuple[Theme, int] | None:
    kind, _, name = attempt.item.partition(":")
    theme, _, seed = name.partition(":")
    if kind == "drill" and seed.isdecimal() and theme in drill_themes(rules):
        return Theme(theme), int(seed)
    return None


def _day_of(attempt: Attempt) -> date | None:
    kind, _, name = attempt.item.partition(":")
    try:
        return date.fromisoformat(name) if kind == "day" else None
    except ValueError:
        return None


def is_still_there(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> bool:
    """Quicker than `task_of`, as it generates no drill."""
    then = rules_of_attempt(attempt, catalogue, rules)
    dealt = then and (_drill_of(attempt, then) or _day_of(attempt))
    return bool(dealt or task_of(attempt, catalogue, rules))


def can_be_posed(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> bool:
    """Whether it is still there, and is for a learner who now plays by `rules`.

    So are a puzzle with the same answer under them, and any moment that they chose to practise.
    """
    kind, _, name = attempt.item.partition(":")
    posed = catalogue.posed(name) if kind == "puzzle" else None
    theirs = (
        made_at(attempt, rules)
        or kind == "moment"
        or (posed and posed.under(rules))
        or _step_in_course(attempt, catalogue, rules)
    )
    return bool(theirs) and is_still_there(attempt, catalogue, rules)


def screen_of(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> Screen | None:
    """The step of a lesson that an attempt was made at. A step may seat other players."""
    then = rules_of_attempt(attempt, catalogue, rules)
    if then is None or not attempt.item.startswith("lesson:"):
        return None
    first = [rules] if rules.book == then.book else []
    tables = [*first, then, *map(then.book.rules, then.book.players)]
    return next(filter(None, (_step_in_course(attempt, catalogue, one) for one in tables)), None)


def _step_in_course(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> Screen | None:
    kind, _, name = attempt.item.partition(":")
    lesson, _, place = name.partition("#")
    if kind != "lesson" or lesson not in (course := catalogue.course(rules)).lessons:
        return None
    screen = next((s for s in course.reading(lesson).screens if str(s.place) == place), None)
    return screen if screen and screen.task and made_at(attempt, screen.task.rules) else None


def task_of(attempt: Attempt, catalogue: Catalogue, rules: Rules) -> Task | None:
    """As it was posed, whatever the learner's `rules` are now. None if it or its rules are gone."""
    kind, _, name = attempt.item.partition(":")
    if kind == "moment":
        return task_from(attempt.answer.get("puzzle"), _rulebooks(catalogue, rules))
    if screen := screen_of(attempt, catalogue, rules):
        return screen.task
    then = rules_of_attempt(attempt, catalogue, rules)
    if then is None:
        return None
    if kind == "puzzle" and (posed := catalogue.posed(name)):
        # A puzzle with house rules of its own is logged under the rulebook that they change.
        home = posed.home if made_at(attempt, posed.home.rules) else None
        return posed.under(then) or home
    if day := _day_of(attempt):
        return daily_task(day, then)[1]
    if found := _drill_of(attempt, then):
        return drill_task(found[0], then, found[1])
    return None
