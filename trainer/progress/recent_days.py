"""On which of the last seven days a learner practised."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

DAYS = 7


def last_week(moments: Iterable[datetime], now: datetime) -> dict[date, bool]:
    """Today is last, so that no Monday wipes the slate. Days are those of `now`'s time zone."""
    busy = {moment.astimezone(now.tzinfo).date() for moment in moments}
    days = (now.date() - timedelta(days=ago) for ago in reversed(range(DAYS)))
    return {day: day in busy for day in days}
