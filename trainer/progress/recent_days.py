"""On which of the last seven days a learner practised."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

DAYS = 7


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    practised: bool


def last_week(moments: Iterable[datetime], now: datetime) -> list[Day]:
    """Today is last, so that no Monday wipes the slate. Days are those of `now`'s time zone."""
    busy = {moment.astimezone(now.tzinfo).date() for moment in moments}
    days = (now.date() - timedelta(days=ago) for ago in reversed(range(DAYS)))
    return [Day(day, day in busy) for day in days]
