"""What makes a sound puzzle a poor one: a goal that can't be missed, or a tiring search."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.content.checks.oddities import oddities
from trainer.content.exercise import Goal
from trainer.content.kinds import DrawTask, FindAllTask, GoalTask, LegalTask, PickTask, Task
from trainer.engine.judge import judge
from trainer.engine.play import cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.wording.faults import explain

COMFORTABLE_TO_FIND = 12
# A hand with more lay-downs than this has enough to choose among.
_FEW_PLAYS = 60
_TOO_EASY = "This may be too easy:"


def cautions(task: Task) -> Iterator[str]:
    yield from _weaknesses(task)
    yield from (oddity.message for oddity in oddities(task))


def _weaknesses(task: Task) -> Iterator[str]:
    if isinstance(task, FindAllTask):
        count = task.listing.count
        if count > COMFORTABLE_TO_FIND:
            yield (
                f"{count} answers are a lot to find. Take out a wild card or a pair, "
                "or ask for one play that meets a goal."
            )
        elif not count:
            yield "There is nothing to find. The learner will be right to say “There is none”."
    elif isinstance(task, GoalTask):
        if reason := _trivial(task):
            yield f"{_TOO_EASY} {reason}."
    elif isinstance(task, DrawTask):
        yield f"{_TOO_EASY} there is only one button to tap."
    elif isinstance(task, LegalTask) and not task.can_be_laid:
        why = " ".join(explain(fault, task.position) for fault in task.verdict.faults[:1])
        yield f"This play doesn’t fit the cards, so it will be shown only in words. {why}"
    elif isinstance(task, PickTask) and len(task.wanted) == len(task.exercise.cards):
        yield f"{_TOO_EASY} every card in the row is to be picked."


def _trivial(task: GoalTask) -> str:
    position, goal = task.position, task.aim.goal
    if goal in (Goal.LAY, Goal.DISCARD):
        return "any legal play of that sort meets the goal"
    plays = Plays(position)
    if goal is Goal.OPEN:
        no_harder = plays.count == Plays(_without_minimum(position)).count
        return "any meld in this hand is enough to open" if no_harder else ""
    if goal is Goal.TAKE_PILE:
        first = plays.first()
        plain = first and not any(card.is_wild for card in cards_of(first.groups))
        unhindered = plain and not position.frozen
        return "the pile is not frozen, and the top card needs no wild card" if unhindered else ""
    if task.aim.whole_turn or plays.count > _FEW_PLAYS:
        return ""
    missed = (task.aim.shortfall(judge(position, one.play)) for one in plays)
    return "every legal play meets the goal" if plays and not any(missed) else ""


def _without_minimum(position: Position) -> Position:
    return replace(position, rules=position.rules.changed(minimums={0: 0}, minimum_below_zero=0))
