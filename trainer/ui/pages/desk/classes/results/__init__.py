"""A class's results: the whole grid, or with `&week=` one week's, or `&pupil=` one pupil's."""

from functools import partial

import streamlit as st

from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes.results import grid, pupil, week
from trainer.ui.pages.desk.classes.results.common import begin, term_of
from trainer.ui.pages.desk.classes.routes import asked_week


def show(key: DeskPass, the_class: ClubClass) -> None:
    if not (rules := begin(the_class)):
        return
    asked = the_class.weeks[0] if the_class.is_single_week else asked_week(the_class)
    if pupil_id := st.query_params.get("pupil"):
        pupil.show(term_of(key, the_class, rules, only=pupil_id), pupil_id, asked)
    elif asked:
        week.show(term_of(key, the_class, rules, weeks=[asked]))
    else:
        in_full = partial(term_of, key, the_class, rules)
        grid.show(in_full(in_brief=True), in_full)
