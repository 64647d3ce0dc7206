"""The homework's items as they stand in the catalogue, and how far a learner has got with each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds import Task
from trainer.content.kinds.grades import Outcome
from trainer.content.lessons.reading import Screen
from trainer.engine.rulebook import Rulebooks, Rules
from trainer.progress.classes.first_tries import FirstTries, first_tries
from trainer.store.classes import class_deals
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.first_goes import FirstGo
from trainer.store.classes.results import ItemTries, Try
from trainer.store.classes.weeks import Week

# Stuck is this many wrong tries, or fewer and then nothing for a while, or being shown the answer.
STUCK_AFTER = 3
GIVEN_UP_AFTER = timedelta(minutes=10)


def rules_of(homework: Week | ClubClass, books: Rulebooks) -> Rules | None:
    """None if its rulebook has been deleted."""
    book = books.get(homework.rulebook)
    return book.rules_or_usual(homework.players) if book else None


class Fit(StrEnum):
    OFFERED = "offered"
    # A puzzle that can be posed only under the rules that it was written for.
    OTHER_RULES = "other rules"
    # A lesson that the course for these rules leaves out.
    NOT_TAUGHT = "not taught"
    # Deleted, broken, or no longer published.
    GONE = "gone"


class TitledTask(NamedTuple):
    title: str
    task: Task


@dataclass(frozen=True, slots=True)
class HomeworkItem:
    item: str
    title: str
    fit: Fit
    # A puzzle has a task, a lesson has screens, and a deal has neither.
    task: Task | None = None
    screens: tuple[Screen, ...] = ()

    @property
    def kind(self) -> str:
        return self.item.partition(":")[0]

    @property
    def id(self) -> str:
        return self.item.partition(":")[2]

    @property
    def is_deal(self) -> bool:
        return bool(class_deals.code_in(self.item))

    @property
    def exercises(self) -> dict[str, TitledTask]:
        """Each by its name in the log."""
        if self.task:
            return {self.item: TitledTask(self.title, self.task)}
        return {
            f"{self.item}#{screen.place}": TitledTask(f"{self.title}, step {step}", screen.task)
            for step, screen in enumerate(self.screens, 1)
            if screen.task
        }


def entry_for(item: str, catalogue: Catalogue, rules: Rules) -> HomeworkItem:
    kind, _, name = item.partition(":")
    if kind == "puzzle" and (posed := catalogue.posed(name)):
        own = posed.under(rules)
        fit = Fit.OFFERED if own else Fit.OTHER_RULES
        return HomeworkItem(item, posed.puzzle.title, fit, own or posed.home)
    if kind == "lesson" and (lesson := catalogue.lessons.get(name)):
        course = catalogue.course(rules)
        screens = course.reading(name).screens if name in course.lessons else ()
        fit = Fit.OFFERED if screens else Fit.NOT_TAUGHT
        # The club's own version may stand in for it.
        return HomeworkItem(item, course.lessons.get(name, lesson).title, fit, screens=screens)
    if class_deals.code_in(item):
        return HomeworkItem(item, class_deals.TITLE, Fit.OFFERED)
    return HomeworkItem(item, name.replace("-", " ").capitalize(), Fit.GONE)


def work_in(homework: Week, catalogue: Catalogue, rules: Rules) -> list[HomeworkItem]:
    """What a learner is given: the items that can be done."""
    entries = (entry_for(item, catalogue, rules) for item in homework.items)
    return [entry for entry in entries if entry.task or entry.screens or entry.is_deal]


def logged(work: Iterable[HomeworkItem]) -> set[str]:
    return {item for entry in work for item in (entry.item, *entry.exercises)}


class ItemState(StrEnum):
    NOT_STARTED = "Not started"
    STARTED = "Started"
    STUCK = "Stuck"
    DONE = "Done"


@dataclass(frozen=True, slots=True)
class Mark:
    """How one learner has got on with one item."""

    entry: HomeworkItem = field(repr=False)
    state: ItemState = ItemState.NOT_STARTED
    # These three are counted only until it is done, so that doing it again changes nothing.
    wrong: int = 0
    hints: int = 0
    # Whether they were told an answer that they had not yet found.
    shown: bool = False
    last: datetime | None = None
    # The puzzle or step that they are stuck on, in words.
    stuck_on: str = ""
    # They solved the puzzle, but only before its answer was changed.
    changed: bool = False
    # For each wrong try: its exercise's name in the log, and the answer as JSON.
    mistakes: tuple[tuple[str, str], ...] = ()
    # At a deal of the week.
    go: FirstGo | None = None

    @property
    def right_first_time(self) -> bool:
        helped = self.wrong or self.hints or self.shown
        return self.state is ItemState.DONE and not (helped or self.go)


def marks(
    work: Iterable[HomeworkItem],
    tries: Iterable[ItemTries],
    now: datetime,
    goes: Iterable[FirstGo] = (),
) -> list[Mark]:
    """From one learner's tries, and their first goes at deals."""
    by_item: dict[str, list[Try]] = {}
    for some in tries:
        by_item.setdefault(some.item.partition("#")[0], []).extend(some.log())
    played = {go.item: go for go in goes}
    return [_mark(one, by_item.get(one.item, []), played.get(one.item), now) for one in work]


def _mark(entry: HomeworkItem, tries: list[Try], go: FirstGo | None, now: datetime) -> Mark:
    if go:
        return Mark(entry, ItemState.DONE if go.finished else ItemState.STARTED, last=go.at, go=go)
    if not tries:
        return Mark(entry)
    tries.sort(key=attrgetter("at", "number"))
    exercises, finished, latest = entry.exercises, False, ""
    at_each: dict[str, list[Try]] = {}
    for one in tries:
        if one.item in exercises:
            at_each.setdefault(latest := one.item, []).append(one)
        elif finished := one.item == entry.item and one.outcome == Outcome.SOLVED:
            break
    firsts = {
        item: first_tries(exercises[item].task, theirs, must_stand=item == entry.item)
        for item, theirs in at_each.items()
    }
    puzzle = firsts.get(entry.item)
    state = ItemState.DONE if finished or (puzzle and puzzle.solved) else ItemState.STARTED
    stuck = state is ItemState.STARTED and latest and _is_stuck(firsts[latest], now)
    mistakes = tuple((item, answer) for item, first in firsts.items() for answer in first.wrong)
    return Mark(
        entry,
        ItemState.STUCK if stuck else state,
        len(mistakes),
        sum(first.hints for first in firsts.values()),
        any(first.told for first in firsts.values()),
        tries[-1].at,
        exercises[latest].title if stuck else "",
        bool(puzzle and puzzle.changed),
        mistakes,
    )


def _is_stuck(tries: FirstTries, now: datetime) -> bool:
    given_up = bool(tries.wrong) and now - tries.last >= GIVEN_UP_AFTER
    return not tries.solved and (len(tries.wrong) >= STUCK_AFTER or given_up or tries.told)
