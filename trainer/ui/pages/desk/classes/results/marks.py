"""How a pupil is getting on, in words."""

from trainer.progress.classes.homework import ItemState, Mark
from trainer.progress.classes.standings import Standing
from trainer.progress.classes.term import WeekResults
from trainer.wording.cards import counted, figure, listed_briefly

# Those who need help come first.
STANDINGS = {
    ItemState.STUCK: "! Stuck",
    ItemState.STARTED: "Under way",
    ItemState.NOT_STARTED: "Not started",
    ItemState.DONE: "✓ Finished",
}
_NAMED = 3


def in_a_week(results: WeekResults, standing: Standing) -> str:
    said = STANDINGS[standing.state]
    if standing.stuck:
        troubles = [f"“{mark.stuck_on}” ({_troubles(mark)})" for mark in standing.stuck]
        said += f" on {listed_briefly(troubles, _NAMED)}"
    elif shown := sum(mark.shown for mark in standing.marks):
        said += f", and saw the answer in {shown}"
    if changed := [f"“{mark.entry.title}”" for mark in standing.marks if mark.changed]:
        said += f". Solved {listed_briefly(changed, _NAMED)} before the answer was changed"
    return f"{said}. Late" if results.is_late(standing) else said


def at_an_item(mark: Mark) -> str:
    if go := mark.go:
        if not go.finished or go.score is None:
            return "Still playing"
        accuracy = "" if go.accuracy is None else f", with an accuracy of {go.accuracy}"
        return f"✓ Scored {figure(go.score)}{accuracy}"
    if mark.right_first_time:
        return "✓ Right first time"
    said = "✓ Done" if mark.state is ItemState.DONE else STANDINGS[mark.state]
    if step := mark.stuck_on.removeprefix(mark.entry.title).removeprefix(", "):
        said += f" on {step}"
    hints = counted(mark.hints, "hint") if mark.hints else ""
    changed = "solved before the answer was changed" if mark.changed else ""
    why = ", ".join(filter(None, (_troubles(mark), hints, changed)))
    return f"{said} ({why})" if why else said


def _troubles(mark: Mark) -> str:
    tries = f"{mark.wrong} wrong {'try' if mark.wrong == 1 else 'tries'}" if mark.wrong else ""
    return ", ".join(filter(None, (tries, "saw the answer" if mark.shown else "")))
