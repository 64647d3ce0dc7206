"""Any exercise, from its question to its explanation: in a puzzle, a lesson or a drill."""

from trainer.content.kinds import ChoiceTask, LegalTask, PickTask, ScoreTask, Task
from trainer.ui.exercise import answers, at_table
from trainer.ui.exercise.sitting import Origin, Sitting
from trainer.ui.table.buttons import TRY_AGAIN
from trainer.ui.widgets.header import name_rules

__all__ = ["Origin", "Sitting", "exercise"]


def exercise(task: Task, origin: Origin) -> Sitting:
    """Shows everything but the question. `Sitting.moved_on` is set when the learner moves on."""
    name_rules(task.rules)
    sitting = Sitting.of(task, origin)
    if isinstance(task, ChoiceTask):
        answers.choose(task, sitting)
    elif isinstance(task, LegalTask):
        at_table.legal_or_not(task, sitting)
    elif isinstance(task, ScoreTask):
        answers.count_score(task, sitting)
    elif isinstance(task, PickTask):
        at_table.pick(task, sitting)
    else:
        at_table.play(task, sitting)
    if sitting.pressed == TRY_AGAIN:
        sitting.begin_again()
    sitting.reply_unsent = False
    return sitting
