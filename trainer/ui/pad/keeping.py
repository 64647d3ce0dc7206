"""This visitor's games. While the store is failing, their changes wait in the session."""

import logging
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce

import streamlit as st
from pydantic import ValidationError

from trainer.store import RefusedError, StoreError, learners, pads
from trainer.store.schema import now
from trainer.ui.learner import browser_token, ensure_learner, store
from trainer.ui.pad.game import Game

_log = logging.getLogger(__name__)

MOST_LISTED = 30

# It may be applied twice, if the store fails just as it saves, and must then do no harm.
Edit = Callable[[Game], Game]


@dataclass
class Pad:
    id: str
    started_at: datetime
    saved: Game
    waiting: list[Edit] = field(default_factory=list)
    is_new: bool = False

    @property
    def game(self) -> Game:
        return self.applied_to(self.saved)

    def applied_to(self, game: Game) -> Game:
        return reduce(lambda so_far, edit: edit(so_far), self.waiting, game)


@dataclass
class Pads:
    by_id: dict[str, Pad] = field(default_factory=dict)
    open_id: str = ""
    trouble: str = ""
    unreadable: int = 0

    @classmethod
    def mine(cls) -> "Pads":
        mine: Pads = st.session_state.setdefault("score-pads", cls())
        return mine

    @property
    def open(self) -> Pad | None:
        return self.by_id.get(self.open_id)

    def start(self, game: Game) -> None:
        pad = Pad(uuid.uuid4().hex, now(), game, is_new=True)
        self.by_id[pad.id] = pad
        self.turn_to(pad.id)

    def turn_to(self, pad_id: str) -> None:
        """Saving it makes it the latest, which is the one that a reload opens."""
        self.open_id = pad_id
        self.change(lambda game: game)

    def change(self, edit: Edit) -> None:
        """Edits the open game. `sync` saves it."""
        if self.open:
            self.open.waiting.append(edit)

    def delete(self, pad_id: str) -> None:
        """Raises `StoreError`."""
        pads.delete(store(), ensure_learner().id, pad_id)
        self.by_id.pop(pad_id, None)

    def sync(self) -> None:
        """Saves what is waiting, and takes up what another tab or device has changed."""
        try:
            for pad in self.by_id.values():
                if pad.waiting:
                    _save(pad)
            learner = learners.at_browser(store(), browser_token())
            found = pads.of_learner(store(), learner.id, MOST_LISTED) if learner else []
        except StoreError as error:
            self.trouble = str(error)
            return
        games = ((saved, _read(saved.game)) for saved in found)
        self.by_id = {saved.id: Pad(saved.id, saved.started_at, g) for saved, g in games if g}
        self.trouble, self.unreadable = "", len(found) - len(self.by_id)
        if self.open is None:
            self.open_id = next(iter(self.by_id), "")


def _save(pad: Pad) -> None:
    def edit(stored: pads.Game | None) -> pads.Game:
        if stored is None and not pad.is_new:
            raise RefusedError("That game has been deleted.")
        game = Game.model_validate(stored) if stored else pad.saved
        return pad.applied_to(game).model_dump(mode="json")

    # In another tab the game may have been deleted, or somebody else may have taken over.
    with suppress(RefusedError):
        pad.saved = Game.model_validate(pads.change(store(), ensure_learner().id, pad.id, edit))
    pad.waiting, pad.is_new = [], False


def _read(stored: pads.Game) -> Game | None:
    try:
        return Game.model_validate(stored)
    except ValidationError as error:
        _log.warning("A score pad can't be read: %s", error.errors(include_input=False)[0])
        return None
