"""A class and its weeks, as a value: what day it is there, and the changes that a teacher makes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from trainer.store.classes.weeks import GONE, Week
from trainer.store.database import schema
from trainer.store.errors import RefusedError


@dataclass(frozen=True, slots=True)
class ClubClass:
    id: str
    title: str
    rulebook: str
    # Without it, the rulebook's usual number.
    players: int | None = None
    note: str = ""
    # Where the class meets, such as "Europe/London". Its weeks open at midnight there.
    zone: str = "UTC"
    deleted: bool = False
    weeks: tuple[Week, ...] = ()

    @property
    def is_single_week(self) -> bool:
        """It was made from one week of homework, and holds no more than that."""
        return [week.id for week in self.weeks] == [self.id]

    def today(self) -> date:
        return self.day_of(schema.now())

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.zone)).date()

    def is_open(self, week: Week) -> bool:
        """It stays open after it is due, since late work counts."""
        return week.opens is None or week.opens <= self.today()

    def open_weeks(self) -> list[Week]:
        return [week for week in self.weeks if self.is_open(week)]

    def this_week(self) -> Week | None:
        """The one that opened last, or where none has a date, the last."""
        return max(reversed(self.open_weeks()), key=lambda one: one.opens or date.min, default=None)

    def is_current(self, week: Week) -> bool:
        """Whether to call it “this week”: it has a date, is the latest, and isn't yet overdue."""
        in_time = week.due is None or self.today() <= week.due
        return week.opens is not None and in_time and week == self.this_week()

    def week(self, week_id: str) -> Week | None:
        return next((week for week in self.weeks if week.id == week_id), None)

    def number(self, week: Week) -> int:
        """From 1."""
        return self._place(week.id) + 1

    def named(self, title: str) -> "ClubClass":
        """A single week that shares its name keeps on doing so."""
        shared = self.is_single_week and self.weeks[0].title == self.title
        weeks = (replace(self.weeks[0], title=title),) if shared else self.weeks
        return replace(self, title=title, weeks=weeks)

    def adding(self, *weeks: Week) -> "ClubClass":
        return self._with([*self.weeks, *(week for week in weeks if not self.week(week.id))])

    def restoring(self, week: Week) -> "ClubClass":
        """A removed week goes back before the first that opens after it."""
        others = self.without(week.id).weeks
        later = (
            n for n, one in enumerate(others) if (one.opens or date.min) > (week.opens or date.min)
        )
        place = next(later, len(others))
        return self._with([*others[:place], week, *others[place:]])

    def without(self, week_id: str) -> "ClubClass":
        return self._with(week for week in self.weeks if week.id != week_id)

    def editing(self, week_id: str, edit: Callable[[Week], Week]) -> "ClubClass":
        weeks, place = list(self.weeks), self._place(week_id)
        weeks[place] = replace(edit(weeks[place]), id=week_id)
        return self._with(weeks)

    def moving(self, week_id: str, by: int) -> "ClubClass":
        """The dates stay where they are, so the third week is still the third to open."""
        weeks, place = list(self.weeks), self._place(week_id)
        weeks.insert(max(place + by, 0), weeks.pop(place))
        pairs = zip(weeks, self.weeks, strict=True)
        return self._with(replace(week, opens=slot.opens, due=slot.due) for week, slot in pairs)

    def opening(self, week_id: str, day: date | None, later_too: bool = False) -> "ClubClass":
        """Its due date moves with it, and so may the later weeks."""
        was = self.weeks[self._place(week_id)].opens
        if not (day and was):
            return self.editing(week_id, lambda week: replace(week, opens=day))
        if later_too:
            return self.postponing(week_id, day - was)
        return self.editing(week_id, lambda week: week.later(day - was))

    def postponing(self, week_id: str, by: timedelta) -> "ClubClass":
        """That week, and all that follow it."""
        place = self._place(week_id)
        return self._with([*self.weeks[:place], *(week.later(by) for week in self.weeks[place:])])

    def _with(self, weeks: Iterable[Week]) -> "ClubClass":
        return replace(self, weeks=tuple(weeks))

    def _place(self, week_id: str) -> int:
        if (week := self.week(week_id)) is None:
            raise RefusedError(GONE)
        return self.weeks.index(week)
