"""A pupil's choice of whether to be on the class's table."""

import streamlit as st

from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.ui.pages.homework.invitation import CHOICES
from trainer.ui.visitor.learner import despite_store_errors, store
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import bound
from trainer.ui.widgets.panels import panel

_ON = (
    "Classmates who have finished a deal can see your name, score, accuracy and play."
    " Your teacher can too, and may show them on the projector."
)
_OFF = (
    "You are off the table. No classmate sees your name, score or play, and they never go on the"
    " projector. Your teacher still sees whether you have played, your score and your accuracy."
)


def table_choice(the_class: ClubClass, pupil: Pupil) -> None:
    def choose(on_table: bool) -> None:
        with despite_store_errors():
            pupils.choose(store(), the_class.id, pupil.id, on_table=on_table)

    with panel("on-table"):
        # One who joined a single week has first to join the whole class.
        if pupil.only is None:
            label, _ = CHOICES["on_table"]
            st.checkbox(label, **bound("deal-on-table", pupil.consent.on_table, choose))
        text.paragraph(_ON if pupil.consent.on_table else _OFF)
