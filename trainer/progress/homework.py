"""A set's items as they stand in the library, and how far a learner has got with each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from trainer.content.kinds import Task
from trainer.content.lessons import Screen
from trainer.content.library import Library
from trainer.engine.rulebook import Rulebook, Rules
from trainer.store.results import Tally
from trainer.store.sets import HomeworkSet

# Stuck is this many wrong tries, or fewer and then nothing for a while, or being shown the answer.
STUCK_AFTER = 3
GIVEN_UP_AFTER = timedelta(minutes=10)


def rules_of(homework: HomeworkSet, books: Mapping[str, Rulebook]) -> Rules | None:
    """None if its rulebook has been deleted."""
    book = books.get(homework.rulebook)
    return book.rules_or_usual(homework.players) if book else None


class Fit(StrEnum):
    OFFERED = "offered"
    # A puzzle that can be set only under the rules that it was written for.
    OTHER_RULES = "other rules"
    # A lesson that the course for these rules leaves out.
    NOT_TAUGHT = "not taught"
    # Deleted, broken, or no longer published.
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Entry:
    item: str
    title: str
    fit: Fit
    # A puzzle has a task, and a lesson has screens.
    task: Task | None = None
    screens: tuple[Screen, ...] = ()

    @property
    def kind(self) -> str:
        return self.item.partition(":")[0]

    @property
    def id(self) -> str:
        return self.item.partition(":")[2]

    @property
    def exercises(self) -> dict[str, tuple[str, Task]]:
        """Each one's title and task, by its name in the log."""
        if self.task:
            return {self.item: (self.title, self.task)}
        return {
            f"{self.item}#{screen.place}": (f"{self.title}, step {step}", screen.task)
            for step, screen in enumerate(self.screens, 1)
            if screen.task
        }


def entry_for(item: str, library: Library, rules: Rules) -> Entry:
    kind, _, name = item.partition(":")
    if kind == "puzzle" and (setting := library.setting(name)):
        own = setting.under(rules)
        fit = Fit.OFFERED if own else Fit.OTHER_RULES
        return Entry(item, setting.puzzle.title, fit, own or setting.home)
    if kind == "lesson" and (lesson := library.lessons.get(name)):
        course = library.course(rules)
        screens = course.reading(name).screens if name in course.lessons else ()
        fit = Fit.OFFERED if screens else Fit.NOT_TAUGHT
        return Entry(item, lesson.title, fit, screens=screens)
    return Entry(item, name.replace("-", " ").capitalize(), Fit.GONE)


def work_in(homework: HomeworkSet, library: Library, rules: Rules) -> list[Entry]:
    """What a learner is given: the items that can be done."""
    entries = (entry_for(item, library, rules) for item in homework.items)
    return [entry for entry in entries if entry.task or entry.screens]


def logged(work: Iterable[Entry]) -> set[str]:
    return {item for entry in work for item in (entry.item, *entry.exercises)}


class State(StrEnum):
    NOT_STARTED = "Not started"
    STARTED = "Started"
    STUCK = "Stuck"
    DONE = "Done"


@dataclass(frozen=True, slots=True)
class Mark:
    """How one learner has got on with one item."""

    entry: Entry = field(repr=False)
    state: State = State.NOT_STARTED
    wrong: int = 0
    hints: int = 0
    # Whether they were shown an answer that they had not yet found.
    shown: bool = False
    last: datetime | None = None
    # The puzzle or step that they are stuck on, in words.
    stuck_on: str = ""


def marks(work: Iterable[Entry], tallies: Iterable[Tally], now: datetime) -> list[Mark]:
    """From one learner's tallies."""
    by_item: dict[str, list[Tally]] = {}
    for tally in tallies:
        by_item.setdefault(tally.item.partition("#")[0], []).append(tally)
    return [_mark(entry, by_item.get(entry.item, []), now) for entry in work]


def _mark(entry: Entry, tallies: list[Tally], now: datetime) -> Mark:
    if not tallies:
        return Mark(entry)
    latest, wrong, hints, done, shown = tallies[0], 0, 0, False, False
    for one in tallies:
        latest = one if one.last > latest.last else latest
        wrong, hints = wrong + one.wrong, hints + one.hints
        done |= bool(one.solved and one.item == entry.item)
        shown |= bool(one.shown and (not one.solved or one.shown < one.solved))
    state, stuck_on = State.DONE if done else State.STARTED, ""
    if not done and _is_stuck(latest, now):
        state, stuck_on = State.STUCK, entry.exercises[latest.item][0]
    return Mark(entry, state, wrong, hints, shown, latest.last, stuck_on)


def _is_stuck(tally: Tally, now: datetime) -> bool:
    given_up = tally.wrong > 0 and now - tally.last >= GIVEN_UP_AFTER
    return not tally.solved and (tally.wrong >= STUCK_AFTER or given_up or bool(tally.shown))
