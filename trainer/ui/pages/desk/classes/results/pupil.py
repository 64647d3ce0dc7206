"""One pupil, week by week."""

from html import escape

import streamlit as st

from trainer.progress.classes.standings import Standing
from trainer.progress.classes.term import ClassTerm, WeekResults
from trainer.store.classes.pupils import Pupil
from trainer.store.classes.weeks import Week
from trainer.ui.pages.desk.classes.results import common, marks, wrong_cards
from trainer.ui.widgets import text
from trainer.ui.widgets.weeks import week_title, when


def show(term: ClassTerm, pupil_id: str, asked: Week | None) -> None:
    """The week that was `asked` for comes first, and then the others from the latest back."""
    common.way_back(term)
    if not (pupil := next((one for one in term.pupils if one.id == pupil_id), None)):
        text.notice("That pupil isn’t in this class. They may have left it.", "warning")
        return
    theirs = [(one, one.standings[pupil.id]) for one in term.weeks if pupil.id in one.standings]
    theirs.sort(key=lambda pair: (pair[0].week != asked, -pair[0].number))
    text.heading(pupil.name, 3)
    common.summary(_about(term, pupil, [standing for _, standing in theirs]))
    for place, (results, standing) in enumerate(theirs):
        state = marks.STANDINGS[standing.state] + ", late" * results.is_late(standing)
        label = f"{week_title(term.the_class, results.week)} ({state})"
        with st.expander(text.label(label), expanded=place == 0):
            _week(results, standing)


def _about(term: ClassTerm, pupil: Pupil, standings: list[Standing]) -> str:
    day_of, today = term.the_class.day_of, term.the_class.today()
    said = f"Joined {when(day_of(pupil.joined_at), today)}."
    if tried := [mark.last for standing in standings for mark in standing.marks if mark.last]:
        said += f" Last worked on it {when(day_of(max(tried)), today)}."
    if pupil.only is not None and len(pupil.only) < len(term.weeks):
        said += " You see only the weeks that they joined."
    return said


def _week(results: WeekResults, standing: Standing) -> None:
    rows = ((escape(mark.entry.title), marks.at_an_item(mark)) for mark in standing.marks)
    common.table(("Title", "How it went"), rows)
    if any(mark.mistakes for mark in standing.marks):
        text.paragraph("Their wrong answers:")
        wrong_cards.most_tried_by(results, [standing])
