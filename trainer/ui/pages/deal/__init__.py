"""The deal of the week: /deal?code=… for a pupil, and with &show=projector for the room."""

import streamlit as st

from trainer.store import RefusedError
from trainer.store.classes import deal_entries, first_goes, pupils
from trainer.store.classes.class_deals import TITLE
from trainer.store.classes.deal_entries import NOT_JOINED, NOT_OPEN, WeeksDeal
from trainer.store.classes.weeks import id_in
from trainer.ui.game.saved import at_the_start
from trainer.ui.pages.deal import first_go, leaderboards, projector, result
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import current_learner, store
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.header import name_rules, top_line
from trainer.ui.widgets.panels import narrow_page


def page() -> None:
    leaderboards.style()
    projecting = st.query_params.get("show") == "projector"
    try:
        found = deal_entries.find(store(), id_in(st.query_params.get("code", "")))
        words.keep([found.the_class.title, found.week.title])
        if projecting:
            projector.show(found)
        else:
            _for_a_pupil(found)
    except RefusedError as error:
        text.heading(TITLE)
        text.notice(str(error), "warning")
        if projecting:
            links.link("desk", "The organiser’s desk", show="classes")
        else:
            links.link("homework", "My class")


def _for_a_pupil(found: WeeksDeal) -> None:
    the_class, week = found.the_class, found.week
    start = at_the_start(found.deal, settings.rulebooks())
    learner = current_learner()
    pupil = learner and pupils.find(store(), the_class.id, learner.id)
    is_open = the_class.is_open(week)
    to_the_class = links.href(
        "homework", **{"set": week.id} if is_open else {"class": the_class.id}
    )
    name_rules(start.game.rules)
    narrow_page()
    top_line(to_the_class, "My class", TITLE)
    if not pupil or not pupil.shows(week.id):
        text.notice(NOT_JOINED)
        st.html(links.anchor(to_the_class, "Go to the class", "button primary"))
    elif not is_open:
        text.notice(NOT_OPEN)
    elif (go := first_goes.of_learner(store(), pupil.id).get(found.item)) and go.finished:
        result.show(found, pupil, start)
    else:
        first_go.show(found, pupil, start, begun=go is not None)
