"""A week's homework as a learner meets it, and the way through it from one item to the next."""

from dataclasses import dataclass
from typing import NoReturn

from trainer.engine.cards import Cards
from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import (
    HomeworkItem,
    ItemState,
    Mark,
    logged,
    marks,
    rules_of,
    work_in,
)
from trainer.store.classes import first_goes, results
from trainer.store.classes.weeks import Week
from trainer.store.database.schema import now
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import current_learner, despite_store_errors, store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.pictures import cards_of

NEXT_IN_HOMEWORK = "Next in the homework"


@dataclass(frozen=True)
class Assignment:
    week: Week
    rules: Rules
    work: list[HomeworkItem]

    @classmethod
    def of(cls, week: Week) -> "Assignment | None":
        """None if its rulebook has been deleted."""
        rules = rules_of(week, settings.rulebooks())
        return cls(week, rules, work_in(week, catalogue(), rules)) if rules else None

    @classmethod
    def holding(cls, item: str) -> "Assignment | None":
        """The week that the page's `?set=` names, if this item is in it."""
        week = settings.linked_week()
        return cls.of(week) if week and item in week.items else None

    def my_marks(self) -> list[Mark]:
        if learner := current_learner():
            with despite_store_errors():
                return self.marks_of(learner.id)
        return marks(self.work, [], now())

    def marks_of(self, learner_id: str) -> list[Mark]:
        tallies = results.of_learner(store(), learner_id, self.week, logged(self.work))
        has_deal = any(entry.is_deal for entry in self.work)
        goes = first_goes.of_learner(store(), learner_id).values() if has_deal else ()
        return marks(self.work, tallies, now(), goes)

    def picture(self, entry: HomeworkItem) -> Cards:
        if entry.task:
            return cards_of(entry.task)
        lesson = None if entry.is_deal else catalogue().course(self.rules).lessons.get(entry.id)
        return lesson.cards if lesson else ()

    def numbered(self, item: str, title: str) -> str:
        """“3 of 8: Red on top”, so that they can tell how much is to come."""
        items = [entry.item for entry in self.work]
        if item not in items or len(items) == 1:
            return title
        return f"{items.index(item) + 1} of {len(items)}: {title}"

    @property
    def way_back(self) -> tuple[str, str]:
        """A link to the week's list, and its words."""
        return links.href("homework", set=self.week.id), "Homework"

    def begin(self, entry: HomeworkItem) -> NoReturn:
        page, query = way_to(self.week, entry)
        links.go(page, **query)

    def go_on_from(self, item: str) -> NoReturn:
        """To the next that is not done, or back to the list."""
        later = self.week.items[self.week.items.index(item) + 1 :]
        for mark in self.my_marks():
            if mark.entry.item in later and mark.state is not ItemState.DONE:
                self.begin(mark.entry)
        links.go("homework", set=self.week.id)


def way_to(week: Week, entry: HomeworkItem) -> tuple[str, dict[str, str]]:
    """A page and its query. With `set` in its link, that page follows the week's rules."""
    if entry.is_deal:
        return "deal", {"code": entry.id}
    page, name = ("learn", "lesson") if entry.kind == "lesson" else ("puzzles", "id")
    return page, {name: entry.id, "set": week.id}


def say_not_here() -> None:
    text.notice(
        "The link may have been cut short, or your teacher may have taken it down. "
        "Please ask them for a new link.",
        "warning",
        title="That homework isn’t here.",
    )
