"""What is before the referee, kept in step with the page's link."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

import streamlit as st

from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.formats.links import has_position, link_warnings, read_params, write_params
from trainer.ui.runtime.address import amend
from trainer.ui.visitor import settings
from trainer.ui.widgets.position_draft import Draft

_CASE = "referee-case"
_SHOW = "show"


class RefereeTab(StrEnum):
    """As a link names them, in `show`."""

    SET_UP = "setup"
    PLAYS = "plays"
    TRY = "try"
    COMPARE = "compare"
    DISCARDS = "discards"


@dataclass
class Case:
    draft: Draft
    tab: RefereeTab = RefereeTab.SET_UP
    position: Position | None = None
    # The play last tried, and the one to lay out on the table when it is next shown.
    play: Play | None = None
    staged: Play | None = None
    complaint: str = ""
    # The address as it stands, and this case as a link: None until the page has been drawn.
    link: dict[str, str] = field(default_factory=dict)
    written: dict[str, str] | None = None
    # About the link that brought the position, which is soon written out afresh.
    link_warnings: list[str] = field(default_factory=list)

    def show(self, tab: RefereeTab) -> None:
        self.tab, self.staged, self.complaint = tab, self.play, ""

    def try_play(self, play: Play | None, tab: RefereeTab = RefereeTab.TRY) -> None:
        self.play = play
        self.show(tab)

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
        link[_SHOW] = self.tab.value
        # Merely arriving must add no step, or Back would lead here again for ever.
        if self.written is None:
            if self.draft.text("hand") and not has_position(self.link):
                amend(**link)
                self.link = st.query_params.to_dict()
        elif link != self.written:
            self.link = link
            st.query_params.from_dict(link)
        self.written = link


def _playable(position: Position) -> object:
    return position.stage, [card.rank for card in position.hand + position.pile]


def current_case() -> Case:
    """A link that this page did not write itself brings a new case."""
    params = st.query_params.to_dict()
    case: Case | None = st.session_state.get(_CASE)
    if case is None or params != case.link:
        if has_position(params):
            case = _from_link(params)
        elif case is None or not case.draft.text("hand"):
            case = Case(_blank())
        case.link, case.written = params, None
    st.session_state[_CASE] = case
    return case


def _blank() -> Draft:
    return Draft.of(Position(settings.current_rules(), ()))


def _from_link(params: Mapping[str, str]) -> Case:
    tab = next((tab for tab in RefereeTab if tab == params.get(_SHOW)), RefereeTab.TRY)
    try:
        position, play = read_params(params, settings.rulebooks())
    except InputError as error:
        return _salvaged(params, error)
    case = Case(Draft.of(position), tab, position, play, play)
    case.link_warnings = link_warnings(params)
    return case


def _salvaged(params: Mapping[str, str], error: InputError) -> Case:
    """The editor tells what is wrong with a position. Anything else is the link's own fault."""
    fits = sum(map(len, params.values())) <= limits.LINK
    case = Case(Draft.of_text(params) if fits else _blank())
    try:
        case.draft.position(settings.rulebooks())
    except InputError:
        return case
    case.complaint = str(error)
    return case
