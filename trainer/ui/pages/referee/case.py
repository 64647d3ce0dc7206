"""What is before the referee, kept in step with the page's link."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

import streamlit as st

from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.notation import limits
from trainer.notation.links import has_position, link_warnings, read_params, write_params
from trainer.notation.problems import InputError
from trainer.ui import session
from trainer.ui.draft import Draft

VIEW = "referee-view"
_CASE = "referee-case"
_SHOW = "show"


class View(StrEnum):
    """As a link names them, in `show`."""

    SET_UP = "setup"
    PLAYS = "plays"
    TRY = "try"
    COMPARE = "compare"
    DISCARDS = "discards"


@dataclass
class Case:
    draft: Draft
    view: View = View.SET_UP
    position: Position | None = None
    # The play last tried, and the one to lay out on the table when it is next shown.
    play: Play | None = None
    staged: Play | None = None
    complaint: str = ""
    link: dict[str, str] = field(default_factory=dict)
    # About the link that brought the position, which is soon written out afresh.
    link_warnings: list[str] = field(default_factory=list)

    def show(self, view: View) -> None:
        self.view, self.staged, self.complaint = view, self.play, ""

    def try_play(self, play: Play | None, view: View = View.TRY) -> None:
        self.play = play
        self.show(view)

    def settle(self, position: Position | None) -> None:
        """A play outlives a change of rules or scores, but not of the cards that it is made of."""
        before, self.position = self.position, position
        if position != before:
            self.link_warnings = []
        if not position or not before or _playable(position) != _playable(before):
            self.play = self.staged = None

    def write_link(self) -> None:
        if self.position:
            link = write_params(self.position, self.play)
        else:
            link = {"hand": ""} | {key: self.draft.text(key) for key in self.draft.written}
        self.link = link | {_SHOW: self.view.value}
        if st.query_params.to_dict() != self.link:
            st.query_params.from_dict(self.link)


def _playable(position: Position) -> object:
    return position.stage, [card.rank for card in position.hand + position.pile]


def current_case() -> Case:
    """A link that this page did not write itself brings a new case."""
    params = st.query_params.to_dict()
    case: Case | None = st.session_state.get(_CASE)
    if has_position(params) and (case is None or params != case.link):
        case = _from_link(params)
    elif case is None or not (params or case.draft.text("hand")):
        case = Case(_blank())
    st.session_state[_CASE] = case
    return case


def _blank() -> Draft:
    return Draft.of(Position(session.current_rules(), ()))


def _from_link(params: Mapping[str, str]) -> Case:
    view = next((view for view in View if view == params.get(_SHOW)), View.TRY)
    try:
        position, play = read_params(params, session.rulebooks())
    except InputError as error:
        return _salvaged(params, error)
    case = Case(Draft.of(position), view, position, play, play, link=dict(params))
    case.link_warnings = link_warnings(params)
    return case


def _salvaged(params: Mapping[str, str], error: InputError) -> Case:
    """The editor tells what is wrong with a position. Anything else is the link's own fault."""
    fits = sum(map(len, params.values())) <= limits.LINK
    case = Case(Draft.of_text(params) if fits else _blank(), link=dict(params))
    try:
        case.draft.position(session.rulebooks())
    except InputError:
        return case
    case.complaint = str(error)
    return case
