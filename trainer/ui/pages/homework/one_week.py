"""One week's lessons, puzzles and deals, and how far the pupil has got."""

import streamlit as st

from trainer.progress.classes.homework import ItemState, Mark
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.ui.homework.assignment import Assignment, way_to
from trainer.ui.homework.my_classes import MyWeek, link_tile, next_opening, week_waiting
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.ui.widgets.weeks import next_date

_ICONS = {"lesson": "learn", "puzzle": "puzzles", "deal": "play"}


def show(the_class: ClubClass, week: Week) -> None:
    if not the_class.is_open(week):
        text.notice("Its homework will be here then.", title=f"{next_date(the_class, week)}.")
        return
    mine = MyWeek.of(the_class, week)
    if mine.finished:
        _well_done(the_class)
    if week.note:
        text.paragraph(week.note)
    if not (assignment := mine.assignment) or not mine.marks:
        text.notice("There is nothing to do here just now. Please tell your teacher.")
        return
    done, total = len(mine.marks) - len(mine.left), len(mine.marks)
    text.meter(f"You have done {done} of {total}.{_due(mine)}", done / total)
    if assignment.rules != settings.own_rules():
        text.notice(
            f"Everywhere else you keep your own: {rules_in_words(settings.own_rules())}.",
            title=f"This homework follows these rules: {rules_in_words(assignment.rules)}.",
        )
    if mine.left and st.button(mine.start_label, type="primary", width="stretch"):
        assignment.begin(mine.left[0].entry)
    show_tiles((_tile(assignment, n, mark) for n, mark in enumerate(mine.marks, 1)), "rows")


def _well_done(the_class: ClubClass) -> None:
    """With what comes next. A week away is as long as Safari remembers anybody."""
    opens = next_opening(the_class)
    coming = f" The next week opens {opens}." if opens else ""
    text.notice(f"That is all of it.{coming}", "good", title="Well done!")
    if waiting := week_waiting(the_class):
        show_tiles([waiting.tile("Still to do")], "rows")
    elif opens:
        show_tiles([link_tile(the_class, "Before you go")], "rows")


def _due(mine: MyWeek) -> str:
    if mine.finished or not mine.week.due:
        return ""
    late = ", but it still counts" if mine.week.due < mine.the_class.today() else ""
    return f" {next_date(mine.the_class, mine.week)}{late}."


def _tile(assignment: Assignment, number: int, mark: Mark) -> Tile:
    entry, done = mark.entry, mark.state is ItemState.DONE
    page, query = way_to(assignment.week, entry)
    again = "Have another go" if entry.kind == "puzzle" else "Not finished yet"
    scores = "See the class’s scores" if entry.is_deal and done else ""
    return Tile(
        entry.title,
        links.href(page, **query),
        assignment.picture(entry),
        again if mark.last and not done else scores,
        done=done,
        kicker=f"{number}. {entry.kind.capitalize()}",
        icon=_ICONS[entry.kind],
    )
