"""Dates and time zones, as the teacher's own browser has them."""

from dataclasses import replace
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

import streamlit as st

from trainer.store import classes
from trainer.store.classes import weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.database import schema


def own_zone() -> str:
    zone = st.context.timezone
    return zone if zone and zone in classes.zones() else "UTC"


def own_today() -> date:
    return schema.now().astimezone(ZoneInfo(own_zone())).date()


def with_zone(the_class: ClubClass) -> ClubClass:
    """A class made from a single week has never been told where it meets, until it gets a date."""
    dated = any(week.opens or week.due for week in the_class.weeks)
    return the_class if dated or the_class.zone != "UTC" else replace(the_class, zone=own_zone())


def day_box(label: str, value: date | None = None, **options: Any) -> date | None:
    """`options` are as for `st.date_input`."""
    order = "MM/DD/YYYY" if (st.context.locale or "").endswith("-US") else "DD/MM/YYYY"
    first, last = weeks.FIRST_DAY, weeks.LAST_DAY
    return st.date_input(label, value, first, last, format=order, width=250, **options)
