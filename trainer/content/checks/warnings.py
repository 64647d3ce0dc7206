"""What is odd or weak in a sound exercise. These are warnings, and refuse nothing."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.content.exercise import Goal
from trainer.content.hand_size import could_hold, first_turn_size
from trainer.content.kinds import (
    DiscardTask,
    DrawTask,
    FindAllTask,
    GoalTask,
    LegalTask,
    PickTask,
    ScoreTask,
    Task,
)
from trainer.engine.judge import judge
from trainer.engine.play import cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.files.problems import Problem
from trainer.wording.cards import counted
from trainer.wording.faults import explain

COMFORTABLE_TO_FIND = 12
# A hand with more lay-downs than this has enough to choose among.
_FEW_PLAYS = 60
_TOO_EASY = "This may be too easy:"
_COULD_GO_OUT = (
    "This asks for a discard, but the player could go out instead. "
    "Add a card that fits no meld, or take a canasta away."
)


def oddities(task: Task) -> Iterator[Problem]:
    """What a player would find odd."""
    exercise = task.exercise
    asks_for_discard = isinstance(task, DiscardTask) or exercise.goal is Goal.DISCARD
    if asks_for_discard and _could_go_out(task.position):
        yield exercise.problem(_COULD_GO_OUT, "position")
    if isinstance(task, GoalTask) and task.expects_too_few:
        message = f"This expects {exercise.expect} answers, but there are {task.in_short}."
        yield exercise.problem(message, "expect")
    if exercise.any_hand_size:
        return
    if (position := task.scene) and _of_wrong_size(position):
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


def cautions(task: Task) -> Iterator[str]:
    """The oddities, and what makes a poor puzzle: a goal that can't be missed, or a long search."""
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
    yield from (oddity.message for oddity in oddities(task))


def _trivial(task: GoalTask) -> str:
    position, goal = task.position, task.search.goal
    if goal in (Goal.LAY, Goal.DISCARD):
        return "any legal play of that sort meets the goal"
    plays = Plays(position)
    if goal is Goal.OPEN:
        no_minimum = position.rules.changed(
            minimums={0: 0}, minimum_below_zero=0, minimums_by_deal=()
        )
        no_harder = plays.count == Plays(replace(position, rules=no_minimum)).count
        return "any meld in this hand is enough to open" if no_harder else ""
    if goal is Goal.TAKE_PILE:
        first = plays.first()
        plain = first and not any(card.is_wild for card in cards_of(first.groups))
        unhindered = plain and not position.frozen
        return "the pile is not frozen, and the top card needs no wild card" if unhindered else ""
    if task.search.whole_turn or plays.count > _FEW_PLAYS:
        return ""
    missed = (task.search.shortfall(judge(position, one.play)) for one in plays)
    return "every legal play meets the goal" if plays and not any(missed) else ""
