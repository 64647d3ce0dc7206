"""The puzzle of the day, and whether a learner has done it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from trainer.content.kinds import Task
from trainer.content.puzzles import Puzzle
from trainer.engine.cards import Cards, in_order
from trainer.engine.rulebook import Rules
from trainer.engine.suits import add_suits
from trainer.progress.log.items import daily_task
from trainer.progress.log.sittings import logged_sittings
from trainer.store.learners.attempts import Attempt


@dataclass(frozen=True, slots=True)
class DailyPuzzle:
    item: str
    puzzle: Puzzle
    task: Task
    # Solved, or gone through to its answer.
    done: bool

    @property
    def hand(self) -> Cards:
        return in_order(add_suits(self.task.position).hand)

    @property
    def query(self) -> dict[str, str]:
        """For a link to the page of puzzles."""
        return {"day": "today"}


def daily_puzzle(attempts: Iterable[Attempt], rules: Rules, day: date) -> DailyPuzzle:
    item = f"day:{day}"
    sittings = logged_sittings(attempt for attempt in attempts if attempt.item == item)
    return DailyPuzzle(item, *daily_task(day, rules), done=any(one.finished for one in sittings))
