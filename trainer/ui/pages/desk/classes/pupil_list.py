"""Who has joined a class, and what each has agreed to."""

import streamlit as st

from trainer.progress.classes.standings import told_apart
from trainer.store.classes import pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.pupils import Pupil
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.classes import pupil_links
from trainer.ui.pages.desk.classes.actions import reporting
from trainer.ui.pages.desk.classes.results.common import NOBODY
from trainer.ui.pages.desk.classes.rows import row
from trainer.ui.pages.desk.confirmation import confirmed
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import text
from trainer.ui.widgets.weeks import day_in_words, week_title
from trainer.wording.cards import listed

_IF_REMOVED = "You will no longer see their work. They keep it, and can join again by the link."


def show(key: DeskPass, the_class: ClubClass) -> None:
    everyone = pupils.of_class(store(), key, the_class.id)
    if issued := pupil_links.on_show():
        pupil_links.hand_over(issued)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        text.paragraph(f"{len(everyone)} joined." if everyone else NOBODY)
        st.button("Refresh")
    names = told_apart(everyone)
    for pupil in sorted(everyone, key=lambda one: names[one.id].casefold()):
        _row(key, the_class, pupil, names[pupil.id])
    if everyone:
        pupil_links.explain()


def _row(key: DeskPass, the_class: ClubClass, pupil: Pupil, name: str) -> None:
    with row(f"pupil-{pupil.id}", name, _facts(the_class, pupil)):
        wants_link = pupil.consent.new_link and st.button("New link", key=f"issue-{pupil.id}")
        tapped = st.button("Remove", key=f"remove-{pupil.id}")
    pupil_links.issue(key, the_class, pupil, name, wants_link)
    question = f"Remove {name} from the class?"
    if confirmed(f"pupil-{pupil.id}", tapped, question, lambda: [_IF_REMOVED], "Yes, remove them"):
        with reporting(f"{name} is no longer in this class."):
            pupils.remove(store(), key, the_class.id, pupil.id)
        st.rerun()


def _facts(the_class: ClubClass, pupil: Pupil) -> str:
    if pupil.only is not None:
        theirs = [f"“{week_title(the_class, w)}”" for w in the_class.weeks if pupil.shows(w.id)]
        return f"Has joined only {listed(theirs)}, so you see their work on no other week."
    joined = f"Joined on {day_in_words(the_class.day_of(pupil.joined_at), the_class.today())}"
    return joined if pupil.consent.on_table else f"{joined} · Stays off the table of scores"
