"""What a player would find odd in a sound exercise. These are warnings, and refuse nothing."""

from collections.abc import Iterator

from trainer.content.exercise import Goal
from trainer.content.hand_size import could_hold, first_turn_size
from trainer.content.kinds import DiscardTask, GoalTask, ScoreTask, Task
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.files.problems import Problem
from trainer.wording.cards import counted

_COULD_GO_OUT = (
    "This asks for a discard, but the player could go out instead. "
    "Add a card that fits no meld, or take a canasta away."
)


def oddities(task: Task) -> Iterator[Problem]:
    exercise = task.exercise
    asks_for_discard = isinstance(task, DiscardTask) or exercise.goal is Goal.DISCARD
    if asks_for_discard and _could_go_out(task.position):
        yield exercise.problem(_COULD_GO_OUT, "position")
    if isinstance(task, GoalTask) and task.expects_too_few:
        message = f"This expects {exercise.expect} answers, but there are {task.in_short}."
        yield exercise.problem(message, "expect")
    if exercise.any_hand_size:
        return
    if task.scene and _of_wrong_size(task.scene):
        position = task.scene
        when = "after drawing" if position.stage is Stage.MELD else "before drawing"
        message = _wrong_size(len(position.hand), task.rules, position.stage, when)
        yield exercise.problem(message, "position")
    if isinstance(task, ScoreTask) and not (task.side.ours or task.side.special_hand):
        for cards in dict.fromkeys(map(len, task.side.hands)):
            if not could_hold(cards, task.rules, Stage.DRAW):
                message = _wrong_size(cards, task.rules, Stage.DRAW, "when the deal ends")
                yield exercise.problem(message, "side")


def _could_go_out(position: Position) -> bool:
    if position.stage is not Stage.MELD or position.partner_says is False:
        return False
    return bool(Plays(position, goes_out=True))


def _of_wrong_size(position: Position) -> bool:
    """A talon or the pile comes only to a player who has melded, whose hand may be any size."""
    if position.has_melded:
        return False
    cards, rules = len(position.hand), position.rules
    # The last draw may be short: one card of two, or a red three with nothing to replace it.
    last_draw = position.stage is Stage.MELD and (position.stock == 0 or not position.may_discard)
    short = (rules.draw - position.may_discard) if last_draw else 0
    return not any(could_hold(cards + n, rules, position.stage) for n in range(short + 1))


def _wrong_size(cards: int, rules: Rules, stage: Stage, when: str) -> str:
    due = f"{'at least ' if rules.draw > 1 else ''}{first_turn_size(rules, stage)}"
    return (
        f"The hand has {counted(cards, 'card')}, but a player who has not melded "
        f"holds {due} {when}."
    )
