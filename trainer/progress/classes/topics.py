"""What a wrong answer shows that a class should go over: a rule, a skill or one question."""

from dataclasses import dataclass
from enum import Enum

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


class Skill(Enum):
    """What many exercises call for: its title, and the goals or the kind that need it."""

    OPENING = "Seeing how to open", Goal.OPEN, Goal.OPEN_FEWEST
    MOST_POINTS = "Seeing all that a hand can lay", Goal.MOST_POINTS
    PILE = "Seeing how to take the pile", Goal.TAKE_PILE
    CANASTA = (
        "Seeing how to finish a canasta",
        *(Goal.MAKE_CANASTA, Goal.TWO_CANASTAS, Goal.THREE_CANASTAS),
    )
    KIND_OF_CANASTA = "Making the right kind of canasta", Goal.NATURAL_CANASTA, Goal.MIXED_CANASTA
    SAMBA = "Making a samba", Goal.SAMBA
    WILD_CANASTA = "Making a canasta of wild cards", Goal.WILD_CANASTA
    FOOT = "Getting into the foot", Goal.INTO_FOOT, Goal.FOOT_AT_ONCE
    GOING_OUT = "Seeing the way to go out", Goal.GO_OUT, Goal.GO_OUT_CONCEALED
    NEXT_TURN = (
        "Getting ready for the next turn",
        *(Goal.READY_TO_OPEN, Goal.READY_FOR_FOOT, Goal.READY_TO_GO_OUT, Goal.SURE_TO_GO_OUT),
    )
    DISCARD = "Choosing a safe discard", Kind.DISCARD
    SCORE = "Adding up a score", Kind.SCORE
    WHOLE_TURN = "Ending the turn with a discard"

    def __init__(self, title: str, *needed_by: Goal | Kind) -> None:
        self.title, self.needed_by = title, needed_by

    @property
    def topic(self) -> "FaultTopic":
        return FaultTopic(self.title, skill=self)


@dataclass(frozen=True, slots=True)
class FaultTopic:
    """It has one of a `rule`, an `item` and a `skill`. The title is only for showing."""

    title: str
    rule: Rule | None = None
    # The one puzzle or step, by its name in the log.
    item: str = ""
    skill: Skill | None = None


def topics_of(
    entry: HomeworkItem, item: str, written: str, catalogue: Catalogue, rules: Rules
) -> list[FaultTopic]:
    """Each rule that the answer breaks, or else just one topic. Empty if it is wrong no longer."""
    task = entry.exercises[item].task
    if (broken := rules_broken(task, written)) is None:
        return []
    if broken:
        return [FaultTopic(TITLES[rule], rule) for rule in broken]
    answer = read_answer(written)
    if isinstance(task, GoalTask) and isinstance(answer, Play) and _lacks_its_discard(task, answer):
        return [Skill.WHOLE_TURN.topic]
    if skill := skill_in(task):
        return [skill.topic]
    lesson = lesson_behind(entry, catalogue, rules)
    return [FaultTopic(lesson.title if lesson else entry.title, item=item)]


def _lacks_its_discard(task: GoalTask, play: Play) -> bool:
    return task.search.shortfall(judge(task.position, play)) == NOW_DISCARD


def skill_in(task: Task) -> Skill | None:
    """None for a question that stands alone."""
    if isinstance(task, FindAllTask):
        if task.position.stage is Stage.DRAW:
            return Skill.PILE
        return Skill.MOST_POINTS if task.position.opened else Skill.OPENING
    asked = task.exercise.goal or task.exercise.kind
    return next((skill for skill in Skill if asked in skill.needed_by), None)


def lesson_behind(entry: HomeworkItem, catalogue: Catalogue, rules: Rules) -> Lesson | None:
    """The lesson itself, or the one that a puzzle follows."""
    posed = catalogue.posed(entry.id) if entry.task else None
    return catalogue.course(rules).lessons.get((posed.puzzle.lesson or "") if posed else entry.id)
