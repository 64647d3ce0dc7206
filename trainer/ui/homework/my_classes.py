"""The classes that this learner has joined, and how far they have got with each week."""

from dataclasses import dataclass

from trainer.progress.classes.homework import ItemState, Mark
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.ui.homework.assignment import Assignment
from trainer.ui.visitor.learner import current_learner, despite_store_errors, store
from trainer.ui.widgets import links, words
from trainer.ui.widgets.tiles import Tile
from trainer.ui.widgets.weeks import next_date, week_title, when

_MOST_AT_HOME = 3


@dataclass(frozen=True)
class MyWeek:
    the_class: ClubClass
    week: Week
    # None if its rulebook has been deleted.
    assignment: Assignment | None
    marks: list[Mark]

    @classmethod
    def of(cls, the_class: ClubClass, week: Week) -> "MyWeek":
        assignment = Assignment.of(week)
        return cls(the_class, week, assignment, assignment.my_marks() if assignment else [])

    @property
    def left(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.state is not ItemState.DONE]

    @property
    def finished(self) -> bool:
        return bool(self.marks) and not self.left

    @property
    def start_label(self) -> str:
        return "Carry on" if any(mark.last for mark in self.marks) else "Start"

    @property
    def caption(self) -> str:
        if not self.left:
            return "All done." if self.marks else "Nothing to do here yet."
        date = next_date(self.the_class, self.week)
        return f"{len(self.left)} to do. {date}." if date else f"{len(self.left)} to do"

    def tile(self, kicker: str, *, large: bool = False) -> Tile:
        shown = self.left or self.marks
        return Tile(
            week_title(self.the_class, self.week),
            links.href("homework", set=self.week.id),
            self.assignment.picture(shown[0].entry) if self.assignment and shown else (),
            self.caption,
            done=self.finished,
            kicker=kicker,
            action=self.start_label if large and self.left else "",
            icon="homework",
        )


def my_classes() -> list[ClubClass]:
    """The newest first."""
    if learner := current_learner():
        with despite_store_errors():
            return pupils.classes_of(store(), learner.id)
    return []


def keep_names(the_class: ClubClass) -> None:
    words.keep([the_class.title, *(week.title for week in the_class.weeks)])


def class_href(the_class: ClubClass) -> str:
    return links.href("homework", **{"class": the_class.id})


def week_waiting(the_class: ClubClass) -> MyWeek | None:
    """This week if something is left in it, or else the first that has."""
    latest = the_class.this_week()
    in_turn = sorted(the_class.open_weeks(), key=lambda week: week != latest)
    return next((mine for week in in_turn if (mine := MyWeek.of(the_class, week)).left), None)


def next_opening(the_class: ClubClass) -> str:
    """Such as “tomorrow”, or nothing if every week is open."""
    coming = [week.opens for week in the_class.weeks if week.opens and not the_class.is_open(week)]
    return when(min(coming), the_class.today()) if coming else ""


def link_tile(the_class: ClubClass, kicker: str) -> Tile:
    return Tile(
        "Keep your personal link",
        links.href("link", **{"class": the_class.id}),
        caption="A card or a Home Screen icon brings you back if this device forgets you",
        kicker=kicker,
        icon="link",
    )


def homework_tiles() -> list[Tile]:
    """For the home page, one for each class. Only a week that is under way has an `action`."""
    return [tile for one in my_classes()[:_MOST_AT_HOME] if (tile := _home_tile(one))]


def _home_tile(the_class: ClubClass) -> Tile | None:
    keep_names(the_class)
    latest = the_class.this_week()
    if mine := week_waiting(the_class):
        if the_class.is_current(mine.week):
            return mine.tile(f"This week in {the_class.title}", large=True)
        return mine.tile("Homework waiting")
    if opens := next_opening(the_class):
        said = f"All done. The next week opens {opens}." if latest else f"It starts {opens}."
    elif latest and the_class.is_current(latest):
        said = "All done."
    else:
        return None
    to = class_href(the_class)
    return Tile(
        the_class.title, to, (), said, done=bool(latest), kicker="Your class", icon="homework"
    )
