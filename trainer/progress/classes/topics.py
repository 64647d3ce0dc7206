"""What a wrong answer shows that a class should go over: a rule, a skill or one question."""

from dataclasses import dataclass

from trainer.catalogue.snapshot import Catalogue
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import FindAllTask, GoalTask, Task
from trainer.content.kinds.goals import NOW_DISCARD
from trainer.content.lessons import Lesson
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import HomeworkItem
from trainer.progress.classes.wrong_answers import rules_broken
from trainer.progress.log.answers import read_answer
from trainer.wording.faults import TITLES

_GOALS: dict[str, tuple[Goal, ...]] = {
    "Seeing how to open": (Goal.OPEN, Goal.OPEN_FEWEST),
    "Seeing all that a hand can lay": (Goal.MOST_POINTS,),
    "Seeing how to take the pile": (Goal.TAKE_PILE,),
    "Seeing how to finish a canasta": (Goal.MAKE_CANASTA, Goal.TWO_CANASTAS, Goal.THREE_CANASTAS),
    "Making the right kind of canasta": (Goal.NATURAL_CANASTA, Goal.MIXED_CANASTA),
    "Making a samba": (Goal.SAMBA,),
    "Making a canasta of wild cards": (Goal.WILD_CANASTA,),
    "Getting into the foot": (Goal.INTO_FOOT, Goal.FOOT_AT_ONCE),
    "Seeing the way to go out": (Goal.GO_OUT, Goal.GO_OUT_CONCEALED),
    "Getting ready for the next turn": (
        *(Goal.READY_TO_OPEN, Goal.READY_FOR_FOOT),
        *(Goal.READY_TO_GO_OUT, Goal.SURE_TO_GO_OUT),
    ),
}
_SKILLS: dict[Goal | Kind, str] = {
    **{goal: skill for skill, goals in _GOALS.items() for goal in goals},
    Kind.DISCARD: "Choosing a safe discard",
    Kind.SCORE: "Adding up a score",
}


@dataclass(frozen=True, slots=True)
class FaultTopic:
    """With neither a `rule` nor an `item` it is a skill, which many exercises call for."""

    title: str
    rule: Rule | None = None
    # The one puzzle or step, by its name in the log.
    item: str = ""


UNFINISHED_TURN = FaultTopic("Ending the turn with a discard")


def topics_of(
    entry: HomeworkItem, item: str, written: str, catalogue: Catalogue, rules: Rules
) -> list[FaultTopic]:
    """Each rule that the answer breaks, or else just one topic. Empty if it is wrong no longer."""
    task = entry.exercises[item][1]
    if (broken := rules_broken(task, written)) is None:
        return []
    if broken:
        return [FaultTopic(TITLES[rule], rule) for rule in broken]
    answer = read_answer(written)
    if isinstance(task, GoalTask) and isinstance(answer, Play) and _lacks_its_discard(task, answer):
        return [UNFINISHED_TURN]
    if skill := skill_in(task):
        return [FaultTopic(skill)]
    lesson = lesson_behind(entry, catalogue, rules)
    return [FaultTopic(lesson.title if lesson else entry.title, item=item)]


def _lacks_its_discard(task: GoalTask, play: Play) -> bool:
    return task.search.shortfall(judge(task.position, play)) == NOW_DISCARD


def skill_in(task: Task) -> str:
    """Empty for a question that stands alone."""
    exercise = task.exercise
    if isinstance(task, FindAllTask):
        if task.position.stage is Stage.DRAW:
            return _SKILLS[Goal.TAKE_PILE]
        return _SKILLS[Goal.MOST_POINTS if task.position.opened else Goal.OPEN]
    return _SKILLS.get(exercise.goal or exercise.kind, "")


def lesson_behind(entry: HomeworkItem, catalogue: Catalogue, rules: Rules) -> Lesson | None:
    """The lesson itself, or the one that a puzzle follows."""
    posed = catalogue.posed(entry.id) if entry.task else None
    return catalogue.course(rules).lessons.get((posed.puzzle.lesson or "") if posed else entry.id)
