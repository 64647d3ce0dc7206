"""Every class, and starting a new one. With `&add=`, where to put a lesson or puzzle."""

import streamlit as st

from trainer.progress.classes.homework import Fit, entry_for
from trainer.store import classes
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue, club_rulebook
from trainer.ui.pages.desk.classes import new_class, week_picker
from trainer.ui.pages.desk.classes.actions import reporting
from trainer.ui.pages.desk.classes.routes import go_to
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.panels import panel
from trainer.wording.cards import counted


def show(key: DeskPass) -> None:
    clubs = settings.rulebooks().get(club_rulebook())
    rules = clubs.rules() if clubs else settings.current_rules()
    found = classes.every(store(), key)
    if wanted := st.query_params.get("add", "").lower():
        entry = entry_for(wanted, catalogue(), rules)
        if entry.fit is not Fit.GONE and not entry.is_deal:
            week_picker.show(key, entry, found, rules)
            return
        text.notice("That isn’t here to add. A draft must be published first.", "warning")
    if found:
        text.heading("Your classes", 2)
        joined = pupils.counts(store(), key)
        for the_class in found:
            _row(the_class, joined.get(the_class.id, 0))
    with st.container(width=800), panel("new-class"):
        text.heading("Start another class" if found else "Start a class", 2)
        if not found:
            text.paragraph("Pupils join once, and then get each week’s homework as it opens.")
        new_class.show(key, found, rules)
    _deleted(key)


def _row(the_class: ClubClass, joined: int) -> None:
    book = settings.rulebooks().get(the_class.rulebook)
    warning = "" if book else "Its rulebook is deleted, so pupils see nothing in it."
    facts = (book.name if book else "", _how_far(the_class), f"{joined} joined")
    with row(f"class-{the_class.id}", the_class.title, " · ".join(filter(None, facts)), warning):
        for label, part in (("Weeks", "weeks"), ("Invite", "share"), ("Results", "results")):
            st.button(label, f"{part}-{the_class.id}", on_click=go_to, args=(the_class.id, part))


def _how_far(the_class: ClubClass) -> str:
    week = the_class.this_week()
    if week and the_class.is_current(week):
        return f"Week {the_class.number(week)} of {len(the_class.weeks)}"
    return counted(len(the_class.weeks), "week").capitalize()


def _deleted(key: DeskPass) -> None:
    def restore(the_class: ClubClass) -> None:
        with reporting(f"“{the_class.title}” is back, with its link and its results."):
            classes.restore(store(), key, the_class.id)

    if gone := classes.every(store(), key, deleted=True):
        with st.expander("Deleted classes", expanded="deleted" in st.query_params, width=800):
            for the_class in gone:
                with row(f"class-{the_class.id}", the_class.title, "Deleted"):
                    name = f"restore-{the_class.id}"
                    st.button("Bring it back", key=name, on_click=restore, args=(the_class,))
