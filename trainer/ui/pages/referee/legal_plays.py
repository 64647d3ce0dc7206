"""Every legal play of the position, as cards: counted, filtered, sorted and a page at a time."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from trainer.engine.plays import LayDown, Order, Plays
from trainer.engine.plays.space import Wanted
from trainer.engine.position import Position, Stage
from trainer.ui.pages.referee.case import Case
from trainer.ui.table import CardGroup, CardRow, play_groups, show_cards
from trainer.ui.widgets import text
from trainer.ui.widgets.inputs import bound, radio
from trainer.wording.cards import counted, figure, sentence
from trainer.wording.plays import NONE_FOUND, how_many_ways, why_none

PAGE = 10

_LIST = "referee-list"
_STAGES = {Stage.MELD: "After drawing", Stage.DRAW: "Take the pile"}
_ORDERS = {
    Order.SIMPLEST: "Most cards kept",
    Order.MOST_CARDS: "Fewest cards kept",
    Order.MOST_POINTS: "Most points",
    Order.FEWEST_POINTS: "Fewest points",
}


@dataclass
class _Listing:
    """Kept between runs, so that turning a page does not count the plays again."""

    position: Position
    wanted: Wanted
    plays: Plays
    order: Order = Order.SIMPLEST
    start: int = 0


def list_plays(case: Case, position: Position) -> None:
    groups = [CardGroup(position.hand, "Your hand")]
    groups += [CardGroup(position.pile[-1:], "Top of the pile")] if position.pile else []
    groups += [CardGroup(meld.cards, "Your meld") for meld in position.ours]
    show_cards([CardRow(groups)], small=True)
    position = _at_chosen_stage(case, position)
    with st.expander("Narrow or sort the list"):
        listing = _listing(position, _filters())
        order = radio(
            "Show first", _ORDERS, horizontal=True, key="referee-order", persist_state="page"
        )
    if order is not listing.order:
        listing.order, listing.start = order, 0

    plays = listing.plays
    if not plays:
        text.notice(_none(listing))
        return
    text.heading(sentence(how_many_ways(position, plays)), 2)
    if not plays.exact:
        text.paragraph(
            "With so many cards there are too many to count them all. These are some of them,"
            " so a better play may be missing.",
            small=True,
        )
    shown = plays.page(listing.start, PAGE, order)
    grid = st.container(key="referee-rows")
    for place, play in enumerate(shown):
        with grid.container(horizontal=True, vertical_alignment="center"):
            show_cards([CardRow(play_groups(play.play), _summary(play, position))], small=True)
            st.button("Try this", key=f"try-{place}", on_click=case.try_play, args=(play.play,))
    _pager(case, listing, len(shown))


def _at_chosen_stage(case: Case, position: Position) -> Position:
    """Looking at the other list leaves the position, and so the play on the table, alone."""
    stage = case.listed or position.stage
    if position.pile or position.stage is Stage.DRAW:
        radio(
            "How does the turn begin?",
            {stage: text.label(label) for stage, label in _STAGES.items()},
            horizontal=True,
            label_visibility="collapsed",
            **bound("referee-listed", stage, partial(setattr, case, "listed")),
        )
    if stage is position.stage:
        return position
    return replace(position, stage=stage, opened_this_turn=False, may_discard=True, talon_due=False)


def _filters() -> Wanted:
    def ticked(label: str) -> bool:
        return st.checkbox(text.label(label), key=f"referee-wants-{label}", persist_state="page")

    with st.container(horizontal=True, key="referee-filters"):
        return Wanted(
            makes_canasta=ticked("Makes a canasta"),
            goes_out=ticked("Goes out") or None,
            no_wilds=ticked("Uses no wild card"),
        )


def _listing(position: Position, wanted: Wanted) -> _Listing:
    listing: _Listing | None = st.session_state.get(_LIST)
    if not listing or (listing.position, listing.wanted) != (position, wanted):
        listing = _Listing(position, wanted, Plays(position, wanted=wanted))
        st.session_state[_LIST] = listing
    return listing


def _none(listing: _Listing) -> str:
    if not listing.plays.exact:
        return NONE_FOUND
    if listing.wanted != Wanted():
        return "No legal play does all that you have ticked."
    return why_none(listing.position)


def _pager(case: Case, listing: _Listing, shown: int) -> None:
    start, count = listing.start, listing.plays.count
    if count <= PAGE:
        return

    def turn(to: int) -> None:
        listing.start = to
        case.views += 1

    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Previous", disabled=not start, on_click=turn, args=(start - PAGE,))
        st.button("Next", disabled=start + PAGE >= count, on_click=turn, args=(start + PAGE,))
        text.paragraph(f"Showing {figure(start + 1)} to {figure(start + shown)}")


def _summary(play: LayDown, position: Position) -> str:
    facts = [f"{figure(play.points)} points"]
    facts += ["makes a canasta"] if play.makes_canasta else []
    if play.goes_out:
        facts.append("goes out")
    elif position.foot_waiting and not play.kept:
        facts.append("takes up the foot")
    else:
        facts.append(f"keeps {counted(play.kept, 'card')}")
    return ", ".join(facts)
