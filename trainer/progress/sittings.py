"""A log of attempts, gathered into goes at one exercise."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from trainer.engine.rulebook import Rules
from trainer.store.attempts import Attempt


@dataclass(frozen=True, slots=True)
class Go:
    attempts: tuple[Attempt, ...]

    @property
    def item(self) -> str:
        return self.attempts[0].item

    @property
    def ended(self) -> datetime:
        return self.attempts[-1].at

    @property
    def went_wrong(self) -> bool:
        return any(attempt.outcome in ("illegal", "short", "shown") for attempt in self.attempts)

    @property
    def solved(self) -> bool:
        return self.attempts[-1].outcome == "solved"

    @property
    def hinted(self) -> bool:
        return self.attempts[-1].hints > 0


def goes(attempts: Iterable[Attempt]) -> list[Go]:
    """Oldest first. One that was left half done, with nothing wrong, says nothing either way."""
    by_sitting: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        by_sitting.setdefault(attempt.sitting or attempt.id, []).append(attempt)
    every = (Go(tuple(tries)) for tries in by_sitting.values())
    return [go for go in every if go.solved or go.went_wrong]


def on_the_path(attempts: Iterable[Attempt], rules: Rules, *, differences: bool) -> list[Attempt]:
    """Those that count towards the course. A lesson taken under other rules skipped what is new."""
    return [a for a in attempts if not differences or a.rulebook == rules.book.id]


def solved(attempts: Iterable[Attempt]) -> set[str]:
    """The items solved, and the lessons finished."""
    return {attempt.item for attempt in attempts if attempt.outcome == "solved"}
