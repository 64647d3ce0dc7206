"""All of a class's weeks, in order."""

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.ui.homework.assignment import Assignment
from trainer.ui.homework.my_classes import MyWeek
from trainer.ui.widgets import text
from trainer.ui.widgets.tiles import show_tiles, tile_html
from trainer.ui.widgets.weeks import next_date, week_title


def show(the_class: ClubClass) -> None:
    if not the_class.weeks:
        text.notice("Your teacher hasn’t set any homework yet.")
        return
    mine = {week.id: MyWeek.of(the_class, week) for week in the_class.open_weeks()}
    current = next((one for one in mine.values() if the_class.is_current(one.week)), None)
    if current:
        show_tiles([current.tile("This week", large=True)], "hero")
    if current and len(the_class.weeks) == 1:
        return
    text.heading("All the weeks", 2)
    rows = (
        tile_html(mine[week.id].tile("This week" if mine[week.id] is current else ""))
        if week.id in mine
        else _shut(the_class, week)
        for week in the_class.weeks
    )
    st.html(f'<div class="tiles tiles-rows hw-weeks">{"".join(rows)}</div>')


def _shut(the_class: ClubClass, week: Week) -> str:
    """It has no link, since a week's id opens all that is in it on the projector."""
    return (
        '<div class="hw-shut"><span class="tile-words">'
        f'<span class="tile-title">{text.html(week_title(the_class, week))}</span> '
        f'<span class="tile-caption">{text.html(next_date(the_class, week))}</span></span></div>'
    )


def outline(the_class: ClubClass) -> None:
    """For somebody who is deciding whether to join."""
    text.heading("What is in it", 2)
    if the_class.note:
        text.paragraph(the_class.note)
    if not the_class.is_single_week:
        text.bullets(week_title(the_class, one) for one in the_class.weeks)
    elif the_class.is_open(week := the_class.weeks[0]) and (assignment := Assignment.of(week)):
        if week.note:
            text.paragraph(week.note)
        text.bullets(f"{entry.kind.capitalize()}: {entry.title}" for entry in assignment.work)
