"""A change of kind or goal. What the new one has no use for is set aside, to come back later."""

from typing import Any

from trainer.content.authoring.manuscript import Changes, KeyPath, Manuscript
from trainer.content.authoring.puzzles.starters import suggest_goal
from trainer.content.exercise import Goal, Kind
from trainer.content.kinds import TASK_TYPES
from trainer.content.kinds.goals import GOING_OUT, PLANS, TO_THE_FOOT
from trainer.engine.position import Position, Stage

# Any kind may have these, but they mean something in only a few.
_ALSO = {
    Kind.FIND_ALL: ("tell_count",),
    Kind.JUDGEMENT: ("advice_from",),
    Kind.DECISION: ("advice_from",),
}
_KEYS = {kind: task.needs + task.takes + _ALSO.get(kind, ()) for kind, task in TASK_TYPES.items()}
# An expected answer means something else in each kind, so no other kind takes it over.
_MOVABLE = (*dict.fromkeys(key for keys in _KEYS.values() for key in keys), "expect")
_BEFORE_THE_DRAW = (Goal.TAKE_PILE, Goal.DRAW)
_WITHIN: tuple[KeyPath, ...] = ((), ("position",), ("side",))


def as_kind(
    manuscript: Manuscript, kind: Kind, aside: dict[str, Any], scene: Position | None
) -> Changes:
    """Puts keys into `aside`, and takes them out of it."""
    changes: Changes = {("kind",): kind.value}
    for key in _MOVABLE:
        value = manuscript.get(key)
        if key not in _KEYS[kind] and value is not None:
            aside[key], changes[key,] = value, None
        elif key in _KEYS[kind] and value is None and key in aside:
            changes[key,] = aside.pop(key)
    # The rules must stay when the position or the side that names them goes.
    changes |= {(key,): value for key, value in table_of(manuscript).items()}
    choosing = kind in (Kind.JUDGEMENT, Kind.QUESTION)
    if choosing and manuscript.get("position") and not manuscript.get("position", "hand"):
        aside["position"], changes["position",] = manuscript.get("position"), None
    if "goal" in _KEYS[kind] and not (manuscript.get("goal") or changes.get(("goal",))):
        changes["goal",] = (suggest_goal(scene) if scene else Goal.OPEN).value
    return changes


def with_goal(manuscript: Manuscript, goal: Goal, *, has_foot: bool = False) -> Changes:
    changes: Changes = {("goal",): goal.value}
    if goal in _BEFORE_THE_DRAW and manuscript.get("position"):
        changes["position", "stage"] = Stage.DRAW.value
    if goal in PLANS and manuscript.words("position", "stage"):
        changes["position", "stage"] = None
    goal = PLANS.get(goal, goal)
    if goal in GOING_OUT and has_foot and manuscript.get("position"):
        changes["position", "foot"] = "0"
    elif goal in TO_THE_FOOT and manuscript.words("position", "foot") == "0":
        changes["position", "foot"] = None
    return changes


def table_of(manuscript: Manuscript) -> dict[str, str]:
    """The rulebook and the number of players, wherever they are named."""
    named = {
        key: next(filter(None, (manuscript.words(*within, key) for within in _WITHIN)), "")
        for key in ("rules", "players")
    }
    return {key: value for key, value in named.items() if value}
