"""What stands above an exercise: one line, and the question. The table needs the rest."""

from trainer.content.kinds import Task
from trainer.progress.selections import Selection
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.widgets import header, links
from trainer.ui.widgets.lesson_step import ask

# A link, and its words.
WayBack = tuple[str, str]


def back_to(selection: Selection | None = None) -> WayBack:
    return links.href("puzzles", **(selection.query if selection else {})), "Puzzles"


def show_title(title: str, task: Task, back: WayBack) -> None:
    header.name_rules(task.rules)
    header.top_line(*back, title)


def pose(title: str, task: Task, origin: Origin, back: WayBack) -> Sitting:
    show_title(title, task, back)
    ask(task)
    return sit(task, origin)


def sit(task: Task, origin: Origin) -> Sitting:
    sitting = exercise(task, origin)
    if sitting.onward:
        Sitting.leave()
    return sitting
