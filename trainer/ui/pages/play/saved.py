"""A learner's games in the store. A game is saved as its setup, its seed and every action."""

from collections.abc import Mapping

from pydantic import ValidationError

from trainer.engine.game import Refusal
from trainer.engine.rulebook import Rulebook
from trainer.notation.actions import read_actions
from trainer.notation.problems import InputError
from trainer.store import RefusedError, Store, games
from trainer.ui.pages.play.match import Match
from trainer.ui.pages.play.setup import Setup

Books = Mapping[str, Rulebook]

_NOT_FOUND = "That game isn’t among yours. It may have been deleted, or be somebody else’s."
_UNREADABLE = "That game can’t be opened by this version of the trainer. It has not been deleted."


def load_game(store: Store, learner_id: str, game_id: str, books: Books) -> Match:
    """`.game` is the engine's `Game`, `.deals` its deals, and `.seat_in(deal)` the learner's seat.

    Raises `RefusedError`, in words for the learner, or `StoreError`.
    """
    return _replayed(games.find(store, learner_id, game_id), books)


def _replayed(record: games.Record | None, books: Books) -> Match:
    if record is None:
        raise RefusedError(_NOT_FOUND)
    try:
        setup, actions = Setup.model_validate(record.setup), read_actions(record.actions)
    except (ValidationError, InputError):
        raise RefusedError(_UNREADABLE) from None
    match = Match.start(setup, setup.rules(books), record.seed).replay(actions)
    if isinstance(match, Refusal):
        raise RefusedError(_UNREADABLE)
    return match
