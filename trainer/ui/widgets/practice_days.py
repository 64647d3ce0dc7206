"""This learner's last seven days. A day without practice is only left blank."""

from collections.abc import Iterable
from datetime import UTC, datetime

import streamlit as st

from trainer.progress.recent_days import last_week
from trainer.store.games import Listed
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor.clock import browser_zone
from trainer.ui.widgets.icons import icon
from trainer.wording.cards import counted


def show_practice_days(attempts: Iterable[Attempt], played: Iterable[Listed]) -> None:
    moments = [*(attempt.at for attempt in attempts), *(game.changed_at for game in played)]
    *before, today = week = last_week(moments, datetime.now(UTC).astimezone(browser_zone()))
    count = sum(week.values())
    said = f"Practice on {counted(count, 'day')}" if count else "Any day is a good day"
    marks = "".join(_day(f"{day:%a}", week[day]) for day in before) + _day("Today", week[today])
    st.html(
        f'<section class="week surface"><div><h2>Your week</h2><p>{said}</p></div>'
        f'<ol class="plain-list">{marks}</ol></section>'
    )


def _day(name: str, practised: bool) -> str:
    if not practised:
        return f'<li><span class="week-mark"></span>{name}</li>'
    return (
        f'<li class="week-practised"><span class="week-mark">{icon("tick")}</span>{name}'
        '<span class="unseen">: practised</span></li>'
    )
