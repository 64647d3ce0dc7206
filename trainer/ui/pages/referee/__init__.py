"""The referee: set up any position, then list its plays, try one, or weigh the discards."""

from contextlib import suppress

import streamlit as st

from trainer.analysis.discards import analyse_discards
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.files.problems import InputError
from trainer.formats.links import write_params
from trainer.ui import assets
from trainer.ui.pages.referee.case import Case, RefereeTab, current_case
from trainer.ui.pages.referee.legal_plays import list_plays
from trainer.ui.pages.referee.side_by_side import side_by_side
from trainer.ui.pages.referee.try_play import try_a_play
from trainer.ui.table import Allow, card_table
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text
from trainer.ui.widgets.discard_chart import discard_chart
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.position_editor import position_editor, show_problems, show_warnings
from trainer.wording.cards import number
from trainer.wording.plays import describe
from trainer.wording.positions import hand_as_read

_TAB = "referee-view"
_TITLES = {
    RefereeTab.SET_UP: "Set up",
    RefereeTab.PLAYS: "Legal plays",
    RefereeTab.TRY: "Try a play",
    RefereeTab.COMPARE: "Every rulebook",
    RefereeTab.DISCARDS: "Discards",
}


def page() -> None:
    case = current_case()
    st.html(assets.style(__file__, "referee.css"))
    text.heading("The referee")
    st.session_state[_TAB] = case.tab
    st.radio(
        "What would you like to do?",
        list(RefereeTab),
        format_func=_TITLES.__getitem__,
        horizontal=True,
        key=_TAB,
        on_change=lambda: case.show(st.session_state[_TAB]),
        label_visibility="collapsed",
    )
    with st.container(key=f"referee-{case.tab}"):
        if case.tab is RefereeTab.SET_UP:
            _set_up(case)
        elif position := _ready(case):
            rules = position.rules
            table = f"{rules.book.name}, for {number(rules.players)} players."
            text.paragraph(f"{table} {hand_as_read(position)}", small=True)
            _TABS[case.tab](case, position)
    with suppress(InputError):
        name_rules(case.draft.rules(settings.rulebooks()))
    _offer_as_puzzle(case)
    case.write_link()


def _offer_as_puzzle(case: Case) -> None:
    label = "For the organiser: make this a puzzle"
    query = {"show": "puzzles", **write_params(case.position, case.play)} if case.position else {}
    if case.tab is RefereeTab.SET_UP:
        # A link would hold the cards as they were before the last thing typed.
        if links.has_page("desk") and st.button(label, type="tertiary"):
            if query:
                links.go("desk", **query)
            text.notice("Set up a possible position first. Then it can become a puzzle.")
    elif query:
        links.link("desk", label, **query)


def _set_up(case: Case) -> None:
    top = st.container()
    position = position_editor(case.draft, key="editor")
    case.settle(position)
    with top:
        show_warnings(w for w in case.link_warnings if w not in case.draft.warnings())
        if case.complaint:
            text.notice(case.complaint, "problem", title="That link couldn’t be read in full")
    # They are there before the hand is, so that one tap both ends the typing and goes on.
    with st.container(horizontal=True):
        st.button(
            "See the legal plays", type="primary", on_click=case.show, args=(RefereeTab.PLAYS,)
        )
        st.button("Try a play here", on_click=case.show, args=(RefereeTab.TRY,))
    if position:
        card_table(position, key="referee-preview", allow=Allow.NOTHING, see_pile=True)
        text.paragraph("To share this position, copy the address of this page.", small=True)


def _ready(case: Case) -> Position | None:
    with st.container():
        show_warnings(case.link_warnings + case.draft.warnings())
    try:
        position = case.draft.position(settings.rulebooks())
    except InputError as error:
        show_problems(error)
    else:
        if position.hand:
            case.settle(position)
            return position
        text.notice("The referee needs to see the cards first. Start with your hand.")
    st.button("Set up the cards", type="primary", on_click=case.show, args=(RefereeTab.SET_UP,))
    return None


def _discards(case: Case, position: Position) -> None:
    """After the cards laid in the play that was tried, if they may be."""
    tried = case.play or Play()
    laid = Play(tried.claim, tried.lay)
    verdict = judge(position, laid)
    if laid != Play() and verdict.legal:
        position = verdict.after
        text.notice(describe(laid), title="After the play that you tried")
        st.button("Forget that play", on_click=case.try_play, args=(None, RefereeTab.DISCARDS))
    if position.stage is Stage.DRAW:
        text.notice(
            "A discard comes after the draw. Add the card you drew, or take the pile first."
        )
    elif not position.hand:
        text.notice("You have gone out, and there is no card left to discard.")
    else:
        discard_chart(position, analyse_discards(position), tried.discard)


_TABS = {
    RefereeTab.PLAYS: list_plays,
    RefereeTab.TRY: try_a_play,
    RefereeTab.COMPARE: side_by_side,
    RefereeTab.DISCARDS: _discards,
}
