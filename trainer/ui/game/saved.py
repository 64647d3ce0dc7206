"""A learner's games in the store. A game is saved as its setup, its seed and every action."""

import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from trainer.engine.game import Refusal
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError
from trainer.formats.actions import read_actions, write_actions
from trainer.store import RefusedError, Store, games
from trainer.store.classes.class_deals import ClassDeal
from trainer.ui.game.finished import ended_since
from trainer.ui.game.game_log import summary
from trainer.ui.game.match import Match
from trainer.ui.game.setup import Setup

_NOT_FOUND = "That game isn’t among yours. It may have been deleted, or be somebody else’s."
_UNREADABLE = "That game can’t be opened by this version of the trainer. It has not been deleted."
_NO_LINK = "That link doesn’t lead to a deal. Part of it may be missing: please ask for it again."
_TURNS = TypeAdapter(frozenset[tuple[int, int]])


@dataclass
class OpenGame:
    """A game in one window. While the store is failing it runs ahead of what is saved.

    A first go never does, or a reload would take back moves whose outcome had been seen.
    """

    id: str
    match: Match
    version: int = 0
    saved: Match | None = None

    @classmethod
    def new(cls, match: Match) -> Self:
        return cls(uuid.uuid4().hex, match)

    @classmethod
    def load(cls, store: Store, learner_id: str, game_id: str, books: Rulebooks) -> Self:
        """Raises `RefusedError`, in words for the learner, or `StoreError`."""
        record = _find(store, learner_id, game_id)
        match = _restored(record, books)
        return cls(game_id, match, record.version, match)

    def sync(self, store: Store, learner_id: str, books: Rulebooks) -> bool:
        """Saves the game, unless another window has moved it on: that one then stands.

        Returns whether it did. Raises `RefusedError` if the game is gone, or `StoreError`.
        """
        if self.match is not self.saved:
            ended = ended_since(self.id, self.saved, self.match)
            with suppress(RefusedError):
                self.version = games.save(store, learner_id, self._record(), ended)
                self.saved = self.match
                return False
        record = _find(store, learner_id, self.id)
        if record.version == self.version:
            return False
        self.match = self.saved = _restored(record, books)
        self.version = record.version
        return True

    def drop_unsaved(self) -> bool:
        """Puts a first go back to where it was last saved. Returns whether it had run ahead."""
        if not self.match.first_go or self.saved is None or self.match is self.saved:
            return False
        self.match = self.saved
        return True

    def _record(self) -> games.Record:
        match = self.match
        return games.Record(
            self.id,
            match.setup.model_dump(mode="json"),
            str(match.game.seed),
            write_actions(match.game.actions),
            summary(match),
            match.finished,
            self.version,
            sorted(match.suggested),
            match.class_deal,
            match.first_go,
        )


def share(store: Store, match: Match) -> str:
    """The code for a link to the deal that is being played."""
    setup, seed = match.shared()
    return games.share(store, setup.model_dump(mode="json"), seed)


def shared_deal(store: Store, code: str, books: Rulebooks) -> Match:
    """Raises `RefusedError` or `StoreError`."""
    found = games.shared(store, code)
    if found is None:
        raise RefusedError(_NO_LINK)
    return _replayed(*found, [], books)


def at_the_start(deal: ClassDeal, books: Rulebooks) -> Match:
    """A deal of the week, to play for practice. Raises `RefusedError`."""
    return replace(_replayed(deal.setup, deal.seed, [], books), class_deal=deal.code)


def _find(store: Store, learner_id: str, game_id: str) -> games.Record:
    record = games.find(store, learner_id, game_id)
    if record is None:
        raise RefusedError(_NOT_FOUND)
    return record


def _restored(record: games.Record, books: Rulebooks) -> Match:
    match = _replayed(record.setup, record.seed, record.actions, books)
    try:
        suggested = _TURNS.validate_python(record.suggested)
    except ValidationError:
        raise RefusedError(_UNREADABLE) from None
    return replace(
        match, suggested=suggested, class_deal=record.class_deal, first_go=record.first_go
    )


def _replayed(written: dict[str, Any], seed: str, played: list[Any], books: Rulebooks) -> Match:
    try:
        setup, actions = Setup.model_validate(written), read_actions(played)
    except (ValidationError, InputError):
        raise RefusedError(_UNREADABLE) from None
    match = Match.start(setup, setup.rules(books), seed).replay(actions)
    if isinstance(match, Refusal):
        raise RefusedError(_UNREADABLE)
    return match
