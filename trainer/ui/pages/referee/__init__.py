"""The referee: set up any position, then list its plays, try one, or weigh the discards."""

from contextlib import suppress

import streamlit as st

from trainer.engine.position import Position
from trainer.files.problems import InputError
from trainer.formats.links import write_params
from trainer.ui import assets
from trainer.ui.pages.referee.case import Case, RefereeTab, current_case
from trainer.ui.pages.referee.discards import weigh_discards
from trainer.ui.pages.referee.legal_plays import list_plays
from trainer.ui.pages.referee.side_by_side import side_by_side
from trainer.ui.pages.referee.staged import receive_staged, watch_staged
from trainer.ui.pages.referee.try_play import try_a_play
from trainer.ui.runtime.components import hidden
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.runtime.slots import slot
from trainer.ui.table import Allow, card_table
from trainer.ui.visitor import organiser, settings
from trainer.ui.widgets import header, links, share_link, text
from trainer.ui.widgets.inputs import bound, radio
from trainer.ui.widgets.panels import panel
from trainer.ui.widgets.position_editor import PositionEditor, problems_in, show_warnings
from trainer.wording.cards import number
from trainer.wording.positions import hand_as_read

_TITLES = {
    RefereeTab.SET_UP: "Set up",
    RefereeTab.PLAYS: "Legal plays",
    RefereeTab.TRY: "Try a play",
    RefereeTab.COMPARE: "Every rulebook",
    RefereeTab.DISCARDS: "Discards",
}
_TABS = {
    RefereeTab.PLAYS: list_plays,
    RefereeTab.TRY: try_a_play,
    RefereeTab.COMPARE: side_by_side,
    RefereeTab.DISCARDS: weigh_discards,
}
_NO_HAND = "The referee needs to see the cards first. Start with your hand."


def page() -> None:
    case = current_case()
    receive_staged(case)
    st.html(assets.style(__file__, "referee.css"))
    with suppress(InputError):
        header.name_rules(case.draft.rules(settings.rulebooks()))
    with st.container(horizontal=True, vertical_alignment="center", key="referee-top"):
        header.top_line(links.href("more"), "More", "The referee")
        label = "Close" if case.sharing else "Share"
        st.button(
            label, key="referee-share", on_click=setattr, args=(case, "sharing", not case.sharing)
        )
    below_top = slot("referee-share")
    _tabs(case)
    with st.container(key=f"referee-{case.tab}"):
        if case.tab is RefereeTab.SET_UP:
            _set_up(case)
        elif position := _ready(case):
            _TABS[case.tab](case, position)
            rules = position.rules
            table = f"{rules.book.name}, for {number(rules.players)} players."
            text.paragraph(f"{table} {hand_as_read(position)}", small=True)
    watch_staged(case)
    with hidden("referee-scroll"):
        start_at_top(f"referee {case.tab} {case.views}")
    _offer_as_puzzle(case)
    case.write_link()
    if case.sharing:
        with below_top, panel("referee-share"):
            _share(case)


def _tabs(case: Case) -> None:
    def change(tab: RefereeTab) -> None:
        # The last cards moved may arrive together with this tap.
        receive_staged(case)
        case.show(tab)

    radio(
        "What would you like to do?",
        _TITLES,
        horizontal=True,
        label_visibility="collapsed",
        width="stretch",
        **bound("referee-view", case.tab, change),
    )


def _share(case: Case) -> None:
    if not (case.position and case.written):
        text.notice("Set up the cards first. Then there is a hand to share.")
        return
    seen = "these cards and your play" if case.play else "these cards"
    text.paragraph(f"Whoever opens this link sees {seen}.")
    share_link.offer(share_link.address_of("referee", **case.written), "referee-link")


def _offer_as_puzzle(case: Case) -> None:
    # A button, since a link would hold the cards as they were before the last thing typed.
    if organiser.has_signed_in() and st.button("Make this a puzzle"):
        if case.position:
            links.go("desk", show="puzzles", **write_params(case.position, case.play))
        text.notice("Set up a possible position first. Then it can become a puzzle.")


def _set_up(case: Case) -> None:
    draft, editor = case.draft, PositionEditor(case.draft, "editor")
    top, cards, report = slot(), st.container(), st.container()
    # They are there before the hand is, so that one tap both ends the typing and goes on.
    with st.container(horizontal=True):
        st.button(
            "See the legal plays", type="primary", on_click=case.show, args=(RefereeTab.PLAYS,)
        )
        st.button("Try a play here", on_click=case.show, args=(RefereeTab.TRY,))
    rules = editor.table()
    with cards:
        editor.cards(rules)
    editor.details(rules)
    if draft.cleared is None:
        st.button("Start again", key="editor-clear", on_click=draft.clear)
    else:
        st.button("Bring the cards back", key="editor-back", on_click=draft.bring_back)
    with report:
        if position := _position(case):
            text.paragraph(hand_as_read(position))
    case.settle(position)
    with top:
        show_warnings(w for w in case.link_warnings if w not in _own_warnings(case))
        if case.complaint:
            text.notice(case.complaint, "problem", title="That link couldn’t be read in full")
    if position:
        card_table(position, key="referee-preview", allow=Allow.NOTHING, see_pile=True)


def _own_warnings(case: Case) -> list[str]:
    return case.draft.warnings(books=settings.rulebooks())


def _ready(case: Case) -> Position | None:
    with slot():
        show_warnings(case.link_warnings + _own_warnings(case))
    if position := _position(case, _NO_HAND):
        case.settle(position)
    else:
        st.button("Set up the cards", type="primary", on_click=case.show, args=(RefereeTab.SET_UP,))
    return position


def _position(case: Case, without_a_hand: str = "") -> Position | None:
    """None until it is possible, and has a hand."""
    try:
        position = case.draft.position(settings.rulebooks())
    except InputError as error:
        text.notice(problems_in(error), "warning", title="This position isn’t possible yet")
        return None
    if without_a_hand and not position.hand:
        text.notice(without_a_hand)
    return position if position.hand else None
