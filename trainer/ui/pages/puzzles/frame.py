"""What stands above an exercise: one line, and the question. The table needs the rest."""

from collections.abc import Callable

from trainer.content.kinds import Task
from trainer.progress.practice.selections import Selection
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.table_fragment import table_fragment
from trainer.ui.widgets import header, links
from trainer.ui.widgets.lesson_step import ask

# A link, and its words.
WayBack = tuple[str, str]
# Moves on from a sitting, or draws what lies below its table.
Sequel = Callable[[Sitting], None]


def back_to(selection: Selection | None = None) -> WayBack:
    return links.href("puzzles", **(selection.query if selection else {})), "Puzzles"


def show_title(title: str, task: Task, back: WayBack) -> None:
    header.name_rules(task.rules)
    header.top_line(*back, title)


def pose(title: str, task: Task, origin: Origin, back: WayBack, then: Sequel) -> None:
    show_title(title, task, back)
    ask(task)
    sit(task, origin, then)
    start_at_top(origin.item)


def sit(task: Task, origin: Origin, then: Sequel) -> None:
    def table() -> None:
        sitting = exercise(task, origin)
        if sitting.moved_on:
            Sitting.leave()
        then(sitting)

    table_fragment(table)
