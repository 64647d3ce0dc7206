"""What stands above an exercise: one line, and the question. The table needs the rest."""

from trainer.content.kinds import Task
from trainer.content.lessons import Screen
from trainer.progress.selections import Selection
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.widgets import header, links, text
from trainer.ui.widgets.lesson_step import show_step

# A link, and its words.
WayBack = tuple[str, str]


def back_to(selection: Selection | None = None) -> WayBack:
    return links.href("puzzles", **(selection.query if selection else {})), "Puzzles"


def pose(
    title: str, task: Task, origin: Origin, back: WayBack, lead: Screen | None = None
) -> Sitting:
    header.name_rules(task.rules)
    header.top_line(*back, title)
    if lead:
        show_step(lead)
    text.question(task.question, asking=task)
    sitting = exercise(task, origin)
    if sitting.onward:
        Sitting.leave()
    return sitting
