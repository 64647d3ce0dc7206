"""A set as a learner meets it, and the way through it from one lesson or puzzle to the next."""

from dataclasses import dataclass
from typing import NoReturn

from trainer.engine.cards import Cards, in_order
from trainer.engine.rulebook import Rules
from trainer.engine.suits import dress
from trainer.progress.homework import (
    HomeworkItem,
    ItemState,
    Mark,
    logged,
    marks,
    rules_of,
    work_in,
)
from trainer.store import members, results
from trainer.store.homework_sets import HomeworkSet
from trainer.store.schema import now
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import carrying_on, current_learner, store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.tiles import Tile

ONWARD = "Next in the homework"
_MOST_WAITING = 3


@dataclass(frozen=True)
class Assignment:
    homework: HomeworkSet
    rules: Rules
    work: list[HomeworkItem]

    @classmethod
    def of(cls, homework: HomeworkSet) -> "Assignment | None":
        """None if its rulebook has been deleted."""
        rules = rules_of(homework, settings.rulebooks())
        return cls(homework, rules, work_in(homework, catalogue(), rules)) if rules else None

    @classmethod
    def holding(cls, item: str) -> "Assignment | None":
        """The set that the page's `?set=` names, if this item is in it."""
        homework = settings.open_homework()
        return cls.of(homework) if homework and item in homework.items else None

    def my_marks(self) -> list[Mark]:
        if learner := current_learner():
            with carrying_on():
                return self.marks_of(learner.id)
        return marks(self.work, [], now())

    def marks_of(self, learner_id: str) -> list[Mark]:
        tallies = results.of_learner(store(), learner_id, self.homework, logged(self.work))
        return marks(self.work, tallies, now())

    def picture(self, entry: HomeworkItem) -> Cards:
        if entry.task:
            return in_order(dress(entry.task.position).hand)
        lesson = catalogue().course(self.rules).lessons.get(entry.id)
        return lesson.cards if lesson else ()

    def way_to(self, entry: HomeworkItem) -> tuple[str, dict[str, str]]:
        """A page and its query. With `set` in its link, that page follows the set's rules."""
        page, name = ("learn", "lesson") if entry.kind == "lesson" else ("puzzles", "id")
        return page, {name: entry.id, "set": self.homework.id}

    def begin(self, entry: HomeworkItem) -> NoReturn:
        page, query = self.way_to(entry)
        links.go(page, **query)

    def go_on_from(self, item: str) -> NoReturn:
        """To the next that is not done, or back to the list."""
        later = self.homework.items[self.homework.items.index(item) + 1 :]
        for mark in self.my_marks():
            if mark.entry.item in later and mark.state is not ItemState.DONE:
                self.begin(mark.entry)
        links.go("homework", set=self.homework.id)

    def way_back(self) -> None:
        links.link("homework", "Back to the homework", set=self.homework.id)


def my_homework() -> list[HomeworkSet]:
    """The sets that this learner has joined, the newest first."""
    if learner := current_learner():
        with carrying_on():
            return members.joined_by(store(), learner.id)
    return []


def waiting_homework() -> list[Tile]:
    """For the home page: the latest sets with something left to do."""
    tiles = []
    for homework in my_homework()[:_MOST_WAITING]:
        assignment = Assignment.of(homework)
        mine = assignment.my_marks() if assignment else []
        left = [mark for mark in mine if mark.state is not ItemState.DONE]
        if assignment and left:
            words.keep([homework.title])
            tiles.append(
                Tile(
                    homework.title,
                    links.href("homework", set=homework.id),
                    assignment.picture(left[0].entry),
                    f"{len(left)} to do",
                    kicker="Homework waiting",
                    icon="homework",
                )
            )
    return tiles


def rules_in_words(rules: Rules) -> str:
    return f"{rules.book.name}, for {rules.players} players"


def say_not_here() -> None:
    text.notice(
        "The link may have been cut short, or the organiser may have taken the set down. "
        "Please ask them for a new link.",
        "warning",
        title="That homework isn’t here.",
    )
