"""This visitor's games. While the store is failing, their changes wait in the session."""

import logging
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from threading import Lock

import streamlit as st
from pydantic import ValidationError

from trainer.store import RefusedError, StoreError, for_a_learner, learners
from trainer.store.database.schema import now
from trainer.store.games import pads
from trainer.ui.pad.game import PadGame
from trainer.ui.visitor.learner import browser_token, ensure_learner, store

_log = logging.getLogger(__name__)

MOST_LISTED = 30

# It may be applied twice, if the store fails just as it saves, and must then do no harm.
PadEdit = Callable[[PadGame], PadGame]


def new_ticket() -> str:
    """Names a game before it is started, so that starting it twice makes one."""
    return uuid.uuid4().hex[:12]


@dataclass
class Pad:
    id: str
    started_at: datetime
    saved: PadGame
    waiting: list[PadEdit] = field(default_factory=list)
    is_new: bool = False

    @property
    def game(self) -> PadGame:
        return _edited(self.saved, self.waiting)


@dataclass
class Pads:
    by_id: dict[str, Pad] = field(default_factory=dict)
    # The game that this tab has open, or had last.
    open_id: str = ""
    trouble: str = ""
    unreadable: int = 0
    # For a form that starts a game, where the address has no ticket of its own.
    ticket: str = field(default_factory=new_ticket)
    # A tap starts a run of the page while the last one may still be saving.
    _syncing: Lock = field(default_factory=Lock)

    @classmethod
    def mine(cls) -> "Pads":
        mine: Pads = st.session_state.setdefault("score-pads", cls())
        return mine

    @property
    def open(self) -> Pad | None:
        return self.by_id.get(self.open_id)

    def started_with(self, ticket: str) -> Pad | None:
        return self.by_id.get(_pad_id(ticket))

    def start(self, ticket: str, game: PadGame) -> None:
        """One ticket starts one game, however often it is sent."""
        pad = Pad(_pad_id(ticket), now(), game, is_new=True)
        with self._syncing:
            self.by_id = {pad.id: pad, **self.by_id}
            self.turn_to(pad.id)

    def turn_to(self, pad_id: str) -> None:
        """Saving it makes it the latest, which is the one that a new tab opens."""
        self.open_id = pad_id
        if self.open:
            self.open.waiting.append(lambda game: game)

    def delete(self, pad_id: str) -> None:
        """Raises `StoreError`."""
        pads.delete(store(), ensure_learner().id, pad_id)

    def sync(self) -> None:
        """Saves what is waiting, and takes up what another tab or device has changed."""
        with self._syncing:
            try:
                for pad in self.by_id.values():
                    if pad.waiting:
                        _save(pad)
                found = _stored(self.open_id)
            except StoreError as error:
                self.trouble = for_a_learner(error)
                return
            known, fresh = self.by_id, {}
            for saved in found:
                if game := _read(saved.game):
                    fresh[saved.id] = known.get(saved.id) or Pad(saved.id, saved.started_at, game)
                    fresh[saved.id].saved = game
            self.by_id, self.trouble, self.unreadable = fresh, "", len(found) - len(fresh)
            self.open_id = self.open_id or next(iter(fresh), "")


def _pad_id(ticket: str) -> str:
    """Differs by browser, since an address with a ticket in it may be passed round a club."""
    return uuid.uuid5(uuid.NAMESPACE_URL, f"{browser_token()} {ticket}").hex


def _stored(wanted: str) -> list[pads.SavedPad]:
    """The latest games, and the `wanted` one however old it is."""
    if not (learner := learners.at_browser(store(), browser_token())):
        return []
    found = pads.of_learner(store(), learner.id, MOST_LISTED)
    unlisted = wanted.isalnum() and all(saved.id != wanted for saved in found)
    old = pads.find(store(), learner.id, wanted) if unlisted else None
    return [*found, old] if old else found


def _save(pad: Pad) -> None:
    edits = list(pad.waiting)

    def edit(stored: pads.PadDocument | None) -> pads.PadDocument:
        if stored is None and not pad.is_new:
            raise RefusedError("That game has been deleted.")
        game = PadGame.model_validate(stored) if stored else pad.saved
        return _edited(game, edits).model_dump(mode="json")

    # In another tab the game may have been deleted, or somebody else may have taken over.
    with suppress(RefusedError):
        pad.saved = PadGame.model_validate(pads.change(store(), ensure_learner().id, pad.id, edit))
    del pad.waiting[: len(edits)]
    pad.is_new = False


def _edited(game: PadGame, edits: Iterable[PadEdit]) -> PadGame:
    return reduce(lambda so_far, edit: edit(so_far), edits, game)


def _read(stored: pads.PadDocument) -> PadGame | None:
    try:
        return PadGame.model_validate(stored)
    except ValidationError as error:
        _log.warning("A score pad can't be read: %s", error.errors(include_input=False)[0])
        return None
