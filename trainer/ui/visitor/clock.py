"""The time at this visitor's browser."""

from datetime import datetime, timedelta, timezone, tzinfo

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
