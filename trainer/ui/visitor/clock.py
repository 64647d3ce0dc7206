"""The time at this visitor's browser."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo

import streamlit as st

_MINUTES_A_DAY = 24 * 60


def browser_zone() -> tzinfo:
    """A website's server may not share it. UTC, if it is not known."""
    behind = st.context.timezone_offset
    if isinstance(behind, int) and abs(behind) < _MINUTES_A_DAY:
        return timezone(timedelta(minutes=-behind))
    return UTC


def by_the_browser(moment: datetime) -> datetime:
    """With the date and time that its clock would show."""
    return moment.astimezone(browser_zone())


def day_of(moment: datetime) -> str:
    local = by_the_browser(moment)
    return f"{local.day} {local:%B}"


def date_of(moment: datetime) -> str:
    return f"{day_of(moment)} {by_the_browser(moment).year}"


def date_and_time(moment: datetime) -> str:
    return f"{date_of(moment)} at {by_the_browser(moment):%H:%M}"
