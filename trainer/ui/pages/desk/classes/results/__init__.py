"""A class's results: the whole grid, or with `&week=` one week's, or `&pupil=` one pupil's."""

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes.results import grid, pupil, week
from trainer.ui.pages.desk.classes.results.common import term_reader
from trainer.ui.pages.desk.classes.routes import asked_week


def show(key: DeskPass, the_class: ClubClass) -> None:
    if not (read := term_reader(key, the_class)):
        return
    asked = the_class.weeks[0] if the_class.is_single_week else asked_week(the_class)
    if pupil_id := st.query_params.get("pupil"):
        pupil.show(read(only=pupil_id), pupil_id, asked)
    elif asked:
        week.show(read(weeks=[asked]))
    else:
        grid.show(read(in_brief=True), read)
