"""A finished lesson's stars. Finishing earns one, and the best go counts."""

from collections.abc import Iterable

from trainer.content.exercise import Goal
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons import Lesson
from trainer.store.learners.attempts import Attempt

MOST = 3
# In the answer of a finish that was earned by testing out of the chapter.
TESTED = "tested"

_SLIP, _HINT = 1.0, 0.5


def stars(lesson: Lesson, log: Iterable[Attempt]) -> int:
    """From the attempts at the lesson and at its steps, oldest first. 0 if it was never finished.

    In each go, a step counts as it went the first time. One that is not met in a go counts as it
    did before, so that going back over the last step mends that step alone.
    """
    item = f"lesson:{lesson.id}"
    # Extra steps cost nothing, nor does a mistake that the lesson asks for.
    counted = {
        f"{item}#{place}"
        for place, step in zip(lesson.places, lesson.steps, strict=True)
        if (step.puzzle or (step.do and step.do.goal is not Goal.TRY)) and not step.extra
    }
    best = 0
    costs: dict[str, float] = {}
    sittings: dict[str, str] = {}
    for attempt in log:
        step = attempt.item
        if step == item and attempt.outcome == Outcome.SOLVED:
            full = TESTED in attempt.answer or not counted
            best, sittings = max(best, MOST if full else _earned(list(costs.values()))), {}
        elif step in counted and not attempt.review:
            if step not in sittings:
                sittings[step], costs[step] = attempt.sitting, 0
            if sittings[step] == attempt.sitting:
                costs[step] = max(costs[step], _cost(attempt))
    return best


def _cost(attempt: Attempt) -> float:
    if attempt.went_wrong:
        return _SLIP
    return _HINT if attempt.hints else 0


def _earned(costs: list[float]) -> int:
    """Three with no slip and at most one hint, and two with at least half right."""
    if not costs:
        return 1
    if sum(costs) < _SLIP:
        return MOST
    return 2 if sum(costs) <= len(costs) / 2 else 1
