"""The referee: set up any position, then list its plays, try one, or weigh the discards."""

import streamlit as st

from trainer.analysis.discards import analyse_discards
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.notation.links import write_params
from trainer.notation.problems import InputError
from trainer.ui import assets, links, session, text
from trainer.ui.discard_chart import discard_chart
from trainer.ui.pages.referee.case import VIEW, Case, View, current_case
from trainer.ui.pages.referee.listing import list_plays
from trainer.ui.pages.referee.side_by_side import side_by_side
from trainer.ui.pages.referee.trying import try_a_play
from trainer.ui.position_editor import position_editor, show_problems
from trainer.ui.table import Allow, card_table
from trainer.wording.cards import number
from trainer.wording.plays import describe

_TITLES = {
    View.SET_UP: "Set up",
    View.PLAYS: "Legal plays",
    View.TRY: "Try a play",
    View.COMPARE: "Every rulebook",
    View.DISCARDS: "Discards",
}


def page() -> None:
    case = current_case()
    st.html(assets.style(__file__, "referee.css"))
    text.heading("The referee")
    st.session_state[VIEW] = case.view
    st.radio(
        "What would you like to do?",
        list(View),
        format_func=_TITLES.__getitem__,
        horizontal=True,
        key=VIEW,
        on_change=lambda: case.show(st.session_state[VIEW]),
        label_visibility="collapsed",
    )
    with st.container(key=f"referee-{case.view}"):
        if case.view is View.SET_UP:
            _set_up(case)
        elif position := _ready(case):
            rules = position.rules
            text.paragraph(f"{rules.book.name}, for {number(rules.players)} players", small=True)
            _VIEWS[case.view](case, position)
    if case.position:
        hand = write_params(case.position, case.play)
        links.link("desk", "For the organiser: make this a puzzle", show="puzzles", **hand)
    case.write_link()


def _set_up(case: Case) -> None:
    with st.container():
        if case.complaint:
            text.notice(case.complaint, "problem", title="That link couldn’t be read in full")
    position = position_editor(case.draft, key="editor")
    case.settle(position)
    if position:
        with st.container(horizontal=True):
            st.button("See the legal plays", type="primary", on_click=case.show, args=(View.PLAYS,))
            st.button("Try a play here", on_click=case.show, args=(View.TRY,))
        card_table(position, key="referee-preview", allow=Allow.NOTHING, see_pile=True)
        text.paragraph("To share this position, copy the address of this page.", small=True)


def _ready(case: Case) -> Position | None:
    try:
        position = case.draft.position(session.rulebooks())
    except InputError as error:
        show_problems(error)
    else:
        if position.hand:
            case.settle(position)
            return position
        text.notice("The referee needs to see the cards first. Start with your hand.")
    st.button("Set up the cards", type="primary", on_click=case.show, args=(View.SET_UP,))
    return None


def _discards(case: Case, position: Position) -> None:
    """After the cards laid in the play that was tried, if they may be."""
    tried = case.play or Play()
    laid = Play(tried.claim, tried.lay)
    verdict = judge(position, laid)
    if laid != Play() and verdict.legal:
        position = verdict.after
        text.notice(describe(laid), title="After the play that you tried")
        st.button("Forget that play", on_click=case.try_play, args=(None, View.DISCARDS))
    if position.stage is Stage.DRAW:
        text.notice(
            "A discard comes after the draw. Add the card you drew, or take the pile first."
        )
    elif not position.hand:
        text.notice("You have gone out, and there is no card left to discard.")
    else:
        discard_chart(position, analyse_discards(position), tried.discard)


_VIEWS = {
    View.PLAYS: list_plays,
    View.TRY: try_a_play,
    View.COMPARE: side_by_side,
    View.DISCARDS: _discards,
}
