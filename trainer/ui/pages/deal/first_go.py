"""What a pupil sees until they have finished their first go. It shows no card and no score."""

from dataclasses import replace

import streamlit as st

from trainer.progress.next_step import A_CANASTA
from trainer.store.classes import deal_entries
from trainer.store.classes.deal_entries import WeeksDeal
from trainer.store.classes.pupils import Pupil
from trainer.ui.game import game_log
from trainer.ui.game.match import Match
from trainer.ui.pages.deal.consent import table_choice
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.panels import panel
from trainer.ui.widgets.tiles import picture_html
from trainer.ui.widgets.weeks import week_title

_WHAT_TO_EXPECT = (
    "Your first go is the one that counts. There is no undo in it, and there are no hints.",
    "If a play isn’t allowed you are told why, and it costs nothing.",
    "Take all the time that you like. You can stop, and carry on another day.",
    "Afterwards you see how the class did, and can practise the deal with all the help.",
)


def show(found: WeeksDeal, pupil: Pupil, start: Match, *, begun: bool) -> None:
    with panel("first-go"):
        st.html(f'<div class="banner">{picture_html(A_CANASTA)}</div>')
        text.heading(week_title(found.the_class, found.week), 2)
        if begun:
            text.paragraph(
                "Your first go is waiting just where you left it."
                " When you have finished, you will see how the class did."
            )
        else:
            text.paragraph(
                "Everyone in your class gets the same cards, and the same computer players."
            )
            text.bullets(_WHAT_TO_EXPECT)
        if st.button("Carry on with my go" if begun else "Start my first go", type="primary"):
            summary = game_log.summary(replace(start, first_go=True))
            links.go("play", game=deal_entries.begin(store(), pupil.id, found.deal.code, summary))
        text.paragraph(f"{game_log.table_of(start.setup)}.", small=True)
    table_choice(found.the_class, pupil)
