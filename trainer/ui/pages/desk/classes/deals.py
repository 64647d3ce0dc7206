"""A class's deals of the week, and the table of its term."""

import streamlit as st

from trainer.progress.classes.deal_tables import deal_table, term_table
from trainer.store.classes import deal_entries, pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.deal_entries import DealEntry, WeeksDeal
from trainer.store.classes.pupils import Pupil
from trainer.store.organiser import DeskPass
from trainer.ui.game.game_log import table_of
from trainer.ui.game.saved import at_the_start
from trainer.ui.pages.deal import leaderboards
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.weeks import week_title
from trainer.wording.cards import listed

_ABOUT = (
    "Everyone plays the same cards against the same computer players. The first go counts, with no"
    " undo or hints, and pupils see the scores only once they have finished."
)
_OFF_THE_TABLE = (
    "These pupils chose to stay off the table, so please keep their scores to yourself."
)


def show(key: DeskPass, the_class: ClubClass) -> None:
    leaderboards.style()
    text.paragraph(_ABOUT)
    if not (deals := deal_entries.of_class(store(), key, the_class)):
        text.notice("No week has a deal yet. Open a week, and add one to it.")
        return
    enrolled = pupils.of_class(store(), key, the_class.id)
    entries, names = deal_entries.for_desk(store(), key, the_class), leaderboards.names_of(enrolled)
    opened = [found for found in deals if the_class.is_open(found.week)]
    for found in deals:
        label = text.label(week_title(the_class, found.week))
        with st.expander(label, expanded=[found] == opened[-1:]):
            _deal(found, entries, enrolled, names)
    text.heading("The term so far", 3)
    on_table = [one for one in entries if one.pupil.consent.on_table]
    leaderboards.show_term(term_table(on_table), names)


def _deal(
    found: WeeksDeal, entries: list[DealEntry], enrolled: list[Pupil], names: leaderboards.Names
) -> None:
    code, start = found.deal.code, at_the_start(found.deal, settings.rulebooks())
    on = deal_table((one for one in entries if one.pupil.consent.on_table), code)
    off = deal_table((one for one in entries if not one.pupil.consent.on_table), code)
    if on:
        to = links.href("deal", code=code, show="projector")
        st.html(links.anchor(to, "Step through it on the projector", "button primary"))
        leaderboards.show_scores(on, names)
    if off:
        # Folded away, since closing the projector brings this page onto the room's screen.
        with st.expander("Scores for your eyes only"):
            text.paragraph(_OFF_THE_TABLE)
            leaderboards.show_scores(off, names, placed=False)
    if found.the_class.is_open(found.week):
        _unfinished(found, entries, enrolled, names)
    else:
        text.paragraph("This week hasn’t opened yet.")
    accuracy = leaderboards.about_accuracy(start.game.rules) if on or off else ""
    text.paragraph(f"{table_of(start.setup)}. {accuracy}", small=True)


def _unfinished(
    found: WeeksDeal, entries: list[DealEntry], enrolled: list[Pupil], names: leaderboards.Names
) -> None:
    finished = {one.pupil.id: one.go.finished for one in entries if one.go.item == found.item}
    expected = [pupil.id for pupil in enrolled if pupil.shows(found.week.id)]
    if not expected:
        text.paragraph("Nobody has joined yet.")
    for label, state in (("Still playing", False), ("Not started", None)):
        if these := [names[one] for one in expected if finished.get(one) is state]:
            text.paragraph(f"{label}: {listed(these)}.")
