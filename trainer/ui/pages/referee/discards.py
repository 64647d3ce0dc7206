"""The risk of each discard, after the cards laid in the play that was tried, if they may be."""

import streamlit as st

from trainer.analysis.discards import analyse_discards
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.ui.pages.referee.case import Case, RefereeTab
from trainer.ui.pages.referee.try_play import TAKE
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.widgets import text
from trainer.ui.widgets.discard_chart import discard_chart
from trainer.wording.discards import last_take


def weigh_discards(case: Case, position: Position) -> None:
    tried = case.play or Play()
    laid, claimed = Play(tried.claim, tried.lay), False
    if laid != Play():
        verdict = judge(position, laid)
        if verdict.legal:
            position, claimed = verdict.after, bool(laid.claim)
            show_cards([CardRow(play_groups(laid), "After the play that you tried")], small=True)
        else:
            text.notice("The play that you tried isn’t allowed, so its cards are still in hand.")
        st.button("Forget that play", on_click=case.try_play, args=(None, RefereeTab.DISCARDS))
    if position.stage is Stage.DRAW:
        text.notice("A discard comes after drawing from the stock, or after taking the pile.")
        with st.container(horizontal=True):
            st.button("I have drawn", type="primary", on_click=case.leave_pile, args=(case.tab,))
            if position.pile:
                st.button(text.label(TAKE), on_click=case.take_pile, args=(Play(),))
    elif not position.hand and position.foot_waiting:
        text.notice("Your hand is empty, so you take up your foot, and discard from that.")
    elif not position.hand:
        text.notice("You have gone out, and there is no card left to discard.")
    else:
        if not claimed and (note := last_take(position)):
            text.notice(note)
        discard_chart(position, analyse_discards(position, claimed=claimed), tried.discard)
