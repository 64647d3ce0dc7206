"""What is before the referee, kept in step with the page's link."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

import streamlit as st

from trainer.engine.cards import Card
from trainer.engine.melds import Meld
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.formats.links import has_position, link_warnings, read_params, write_params
from trainer.formats.positions import PlayModel
from trainer.ui.runtime.address import amend, amend_to
from trainer.ui.visitor import settings
from trainer.ui.widgets.position_draft import Draft
from trainer.ui.widgets.position_editor import problems_in

_CASE = "referee-case"
_SHOW = "show"
_MOST_OUTDATED = 8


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
    # What lies on the table, and whether the verdict on it has been asked for.
    play: Play | None = None
    checked: bool = False
    # The same as they were when this tab was opened, for the table to start from.
    laid_out: tuple[Play, bool] | None = None
    # The table starts with the pile's top card in play.
    taking: bool = False
    # The start of the turn that the list of plays is for, if not the position's own.
    listed: Stage | None = None
    # Counts the times that the page has shown something else, which starts at its top.
    views: int = 0
    sharing: bool = False
    complaint: str = ""
    # The address as it stands, and this case as a link: None until the page has been drawn.
    link: dict[str, str] = field(default_factory=dict)
    written: dict[str, str] | None = None
    # Addresses since amended. A tap made before the browser heard of that still carries one.
    outdated: list[dict[str, str]] = field(default_factory=list)
    # The position in the link that this case came from.
    arrived: Position | None = None
    # About the link that brought the position, which is soon written out afresh.
    link_warnings: list[str] = field(default_factory=list)

    def show(self, tab: RefereeTab) -> None:
        self.tab, self.complaint = tab, ""
        self.laid_out = (self.play, self.checked) if self.play else None
        self.taking = self.sharing = False
        self.views += 1

    def stage(self, play: Play | None) -> None:
        play = None if play == Play() else play
        self.play, self.checked = play, self.checked and play == self.play

    def check(self, play: Play | None) -> None:
        self.play, self.checked = play, True

    def try_play(self, play: Play | None, tab: RefereeTab = RefereeTab.TRY) -> None:
        if play:
            self._begin_at(Stage.DRAW if play.claim else Stage.MELD)
        self.check(play)
        self.show(tab)

    def take_pile(self, staged: Play) -> None:
        """Goes back to before the draw. Cards that are down already become part of the claim."""
        top = self.position and self.position.top
        self._begin_at(Stage.DRAW)
        self.stage(Play(claim=_joined_by(top, staged.lay)) if top and staged.lay else None)
        self.show(RefereeTab.TRY)
        self.taking = True

    def leave_pile(self, tab: RefereeTab = RefereeTab.TRY) -> None:
        self._begin_at(Stage.MELD)
        self.stage(None)
        self.show(tab)

    def _begin_at(self, stage: Stage) -> None:
        self.draft.set("stage", stage.value)
        if stage is Stage.DRAW:
            for known_only_later in ("opened_this_turn", "may_discard", "talon_due"):
                self.draft.set(known_only_later, "")

    def settle(self, position: Position | None) -> None:
        """A play outlives any change that leaves the cards that it is made of."""
        before, self.position = self.position, position
        if position == before:
            return
        self.link_warnings, self.listed = [], None
        if position and self.play and not _can_be_staged(self.play, position):
            self.play = self.laid_out = None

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
            elif self.arrived and self.position != self.arrived:
                # A quick tap brought an old address along with its change to the cards.
                amend_to(**link)
                self.link = st.query_params.to_dict()
        elif link != self.written:
            if _apart_from_play(link) == _apart_from_play(self.written):
                self.outdated = [*self.outdated[-_MOST_OUTDATED:], self.link]
                # Back is not for undoing each card.
                amend_to(**link)
            else:
                self.outdated = []
                st.query_params.from_dict(link)
            self.link = link
        self.written = link


def _joined_by(top: Card, groups: Groups) -> Groups:
    """The last of its kind, since an earlier one may only finish a book."""
    for place, group in reversed(list(enumerate(groups))):
        meld, own = group.named, Meld.of([top])
        if (meld.kind, meld.rank) == (own.kind, own.rank):
            return (*groups[:place], Group((top, *group.cards), group.on), *groups[place + 1 :])
    return (*groups, Group((top,)))


def _can_be_staged(play: Play, position: Position) -> bool:
    drawing = position.stage is Stage.DRAW
    if bool(play.claim) != drawing or (drawing and not position.pile):
        return False
    held = position.hand + (position.pile[-1:] + position.pick_up if drawing else ())
    played = [*cards_of(play.groups), *filter(None, [play.discard])]
    return Counter(card.rank for card in played) <= Counter(card.rank for card in held)


def _apart_from_play(link: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in link.items() if key not in PlayModel.model_fields}


def current_case() -> Case:
    """A link that this page did not write itself brings a new case."""
    params = st.query_params.to_dict()
    case: Case | None = st.session_state.get(_CASE)
    if case is None or params not in (case.link, *case.outdated):
        if has_position(params):
            case = _from_link(params)
        elif case is None or not case.draft.text("hand"):
            case = Case(_blank())
        case.link, case.written, case.outdated = params, None, []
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
    case = Case(Draft.of(position), position=position, arrived=position)
    case.check(play)
    case.show(tab)
    case.link_warnings = link_warnings(params, settings.rulebooks())
    return case


def _salvaged(params: Mapping[str, str], error: InputError) -> Case:
    """The editor tells what is wrong with a position. Anything else is the link's own fault."""
    fits = sum(map(len, params.values())) <= limits.LINK
    case = Case(Draft.of_text(params) if fits else _blank())
    try:
        case.draft.position(settings.rulebooks())
    except InputError:
        return case
    case.complaint = problems_in(error)
    return case
