"""The time at this visitor's browser."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo

import streamlit as st

_MINUTES_A_DAY = 24 * 60


def browser_zone() -> tzinfo | None:
    """A website's server may not share it. None, which is the server's, if it is not known."""
    behind = st.context.timezone_offset
    known = isinstance(behind, int) and abs(behind) < _MINUTES_A_DAY
    return timezone(timedelta(minutes=-(behind or 0))) if known else None


def day_of(moment: datetime) -> str:
    there = moment.astimezone(browser_zone())
    return f"{there.day} {there:%B}"


def by_the_browser(moment: datetime) -> datetime:
    """With the date and time that its clock would show."""
    return moment.astimezone(browser_zone() or UTC)


def date_and_time(moment: datetime) -> str:
    local = by_the_browser(moment)
    return f"{local.day} {local:%B %Y at %H:%M}"
