"""What a pupil sees once their first go is over."""

import streamlit as st

from trainer.progress.classes.deal_tables import DealPlace, deal_table, score_of, term_table
from trainer.store.classes import deal_entries
from trainer.store.classes.deal_entries import WeeksDeal
from trainer.store.classes.pupils import Pupil
from trainer.ui import assets
from trainer.ui.game import session
from trainer.ui.game.match import Match
from trainer.ui.pages import review
from trainer.ui.pages.deal import comparison, leaderboards
from trainer.ui.pages.deal.consent import table_choice
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.weeks import week_title
from trainer.wording.cards import figure


def show(found: WeeksDeal, pupil: Pupil, start: Match) -> None:
    entries = deal_entries.for_pupil(store(), found.the_class, pupil.id)
    names = leaderboards.names_of(entry.pupil for entry in entries)
    table = deal_table(entries, found.deal.code)
    own = next(row for row in table if row.entry.pupil.id == pupil.id)
    st.html(assets.style(review.__file__, "review.css"))
    _headline(found, own, table)
    _onward(own, start)

    text.heading("The class’s scores", 2)
    leaderboards.show_scores(table, names, reader=pupil)
    text.paragraph(leaderboards.about_accuracy(start.game.rules), small=True)
    if rival := next((row.entry for row in table if row is not own), None):
        comparison.show(own.entry, rival, names[rival.pupil.id])

    text.heading("The term so far", 2)
    leaderboards.show_term(term_table(entries), names, reader=pupil)
    table_choice(found.the_class, pupil)


def _headline(found: WeeksDeal, own: DealPlace, table: list[DealPlace]) -> None:
    shared = sum(row.place == own.place for row in table) > 1
    if len(table) == 1:
        standing = "Nobody else is on the table yet. Do look again later."
    elif own.place == 1:
        standing = f"{'You share' if shared else 'That is'} the best score so far. Well played!"
    else:
        place = f"{'joint ' if shared else ''}{leaderboards.ordinal(own.place)}"
        standing = f"That is {place} of the {len(table)} so far."
    week = week_title(found.the_class, found.week)
    st.html(
        f'<div class="rv-figure dw-headline"><p><b>{figure(score_of(own.entry))}</b> your score</p>'
        f"<div><h2>{text.html(week)}</h2><p>{standing}</p></div></div>"
    )


def _onward(own: DealPlace, start: Match) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        links.link_button(links.href("review", game=own.entry.go.game_id), "Review my go")
        if st.button("Practise this deal"):
            links.go("play", game=session.take_up(start))
