"""A rating in words. A step down is told gently, and a lost rung not at all."""

from trainer.progress.ladder.climbs import PLACED_AFTER, Climb, shown
from trainer.progress.ladder.rungs import RUNGS, rung_of
from trainer.wording.cards import counted, figure


def news_of(climb: Climb, item: str) -> str:
    """For the verdict on a first try."""
    if item not in climb.tries or (place := list(climb.tries).index(item) + 1) < PLACED_AFTER:
        return ""
    tried = climb.tries[item]
    before, after = shown(tried.before), shown(tried.after.rating)
    rung = rung_of(after)
    if place == PLACED_AFTER:
        return f"You now have a puzzle rating: {figure(after)}, on the rung “{rung.name}”."
    if after == before:
        return f"Your rating stays at {figure(after)}."
    if after < before:
        eases = f"eases by {before - after}, to {figure(after)}"
        return f"Your rating goes by first tries with no hint, so it {eases}."
    rises = f"Your rating rises by {after - before}, to {figure(after)}."
    is_new = rung.foot > max(climb.history[: place - PLACED_AFTER])
    return f"{rises} That is a new rung: “{rung.name}”!" if is_new else rises


def still_to_place(climb: Climb) -> str:
    left = PLACED_AFTER - len(climb.tries)
    return f"Try {counted(left, 'more puzzle')}, and you will have a rating."


def way_up(rating: int) -> str:
    above = next((rung for rung in RUNGS if rung.foot > rating), None)
    return f"{figure(above.foot - rating)} more to “{above.name}”" if above else "The top rung"
