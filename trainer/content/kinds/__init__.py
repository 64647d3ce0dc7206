"""Each kind of exercise, posed under some rules: its answer, its hints and its grading."""

from trainer.content.exercise import Exercise, Goal, Kind
from trainer.content.kinds.choice import ChoiceTask, PickTask
from trainer.content.kinds.decision import DecisionTask
from trainer.content.kinds.discard import DiscardTask
from trainer.content.kinds.find_all import FindAllTask
from trainer.content.kinds.goals import PLANS
from trainer.content.kinds.legal import LegalTask
from trainer.content.kinds.plan import PlanTask
from trainer.content.kinds.play import DrawTask, GoalTask, TryTask
from trainer.content.kinds.score import ScoreTask
from trainer.content.kinds.task import Button, Task
from trainer.engine.rulebook import Rules

TASK_TYPES: dict[Kind, type[Task]] = {
    Kind.FIND_ALL: FindAllTask,
    Kind.PLAY: GoalTask,
    Kind.TURN: GoalTask,
    Kind.LEGAL: LegalTask,
    Kind.DISCARD: DiscardTask,
    Kind.SCORE: ScoreTask,
    Kind.JUDGEMENT: ChoiceTask,
    Kind.DECISION: DecisionTask,
    Kind.QUESTION: ChoiceTask,
    Kind.PICK: PickTask,
}
_PLAY_TASKS: dict[Goal | None, type[Task]] = {
    Goal.TRY: TryTask,
    Goal.DRAW: DrawTask,
    **dict.fromkeys(PLANS, PlanTask),
}


def task_for(exercise: Exercise, rules: Rules) -> Task:
    """Raises `InputError` if the exercise lacks a key, or its position can't be."""
    kind = TASK_TYPES[exercise.kind]
    return (_PLAY_TASKS.get(exercise.goal, kind) if kind is GoalTask else kind)(exercise, rules)


__all__ = [
    "TASK_TYPES",
    "Button",
    "ChoiceTask",
    "DecisionTask",
    "DiscardTask",
    "DrawTask",
    "FindAllTask",
    "GoalTask",
    "LegalTask",
    "PickTask",
    "PlanTask",
    "ScoreTask",
    "Task",
    "TryTask",
    "task_for",
]
