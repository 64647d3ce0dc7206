"""How well each theme is known, and which faults are made most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from trainer.content.themes import Theme
from trainer.engine.faults import Rule
from trainer.progress.log.sittings import LoggedSitting, logged_sittings
from trainer.store.learners.attempts import Attempt

# Only the latest first tries count, so that early stumbles are lived down.
LATEST = 10
# A theme is not mastered on one lucky answer.
FEWEST = 5
HINTED_CREDIT = 0.5


@dataclass(frozen=True, slots=True)
class Mastery:
    theme: Theme
    unaided: int
    hinted: int
    tries: int

    @property
    def share(self) -> float:
        return (self.unaided + self.hinted * HINTED_CREDIT) / max(self.tries, FEWEST)


def mastery(attempts: Iterable[Attempt]) -> list[Mastery]:
    """For each theme tried. Only the first sitting at each exercise counts.

    A lesson's step does not: it follows its own explanation, and may be off the lesson's theme.
    """
    first: dict[str, LoggedSitting] = {}
    for sitting in logged_sittings(attempts):
        if not sitting.item.startswith("lesson:"):
            first.setdefault(sitting.item, sitting)
    found = []
    for theme in Theme:
        latest = [one for one in first.values() if one.attempts[0].theme == theme][-LATEST:]
        right = [one for one in latest if not one.went_wrong]
        hinted = sum(one.hinted for one in right)
        if latest:
            found.append(Mastery(theme, len(right) - hinted, hinted, len(latest)))
    return found


@dataclass(frozen=True, slots=True)
class CommonFault:
    rule: Rule
    times: int
    latest: Attempt


def commonest_faults(attempts: Iterable[Attempt], most: int = 3) -> list[CommonFault]:
    times: Counter[str] = Counter()
    latest = {}
    for attempt in attempts:
        for fault in set(attempt.faults).intersection(Rule):
            times[fault] += 1
            latest[fault] = attempt
    ranked = sorted(times.items(), key=lambda counted: (-counted[1], counted[0]))
    return [CommonFault(Rule(fault), count, latest[fault]) for fault, count in ranked[:most]]
