"""A game's actions as plain JSON values, for storing it. Stored games rely on these names."""

from collections.abc import Iterable, Mapping
from typing import Any

from trainer.engine.game import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Pass,
    ShowHand,
)
from trainer.engine.play import Group, Groups, cards_of
from trainer.files.problems import InputError, quoted, suggest
from trainer.notation.card_phrases import MOST_CARDS
from trainer.notation.cards import read_card, read_cards, write_groups

# A long game takes a few thousand.
MOST_ACTIONS = 50_000

_WORDS: dict[str, Action] = {
    "draw": Draw(),
    "ask": Ask(),
    "yes": Answer(True),
    "no": Answer(False),
    "keep-three": KeepThree(),
    "lay-out-three": LayOutThree(),
    "show-hand": ShowHand(),
    "pass": Pass(),
    "next-deal": NextDeal(),
}
_NAMES = {action: word for word, action in _WORDS.items()}


def write_action(action: Action) -> str | dict[str, Any]:
    match action:
        case Claim(groups):
            return {"claim": _written(groups)}
        case Lay(groups):
            return {"lay": _written(groups)}
        case Discard(card):
            return {"discard": str(card)}
    return _NAMES[action]


def write_actions(actions: Iterable[Action]) -> list[str | dict[str, Any]]:
    return [write_action(action) for action in actions]


def read_action(written: object) -> Action:
    match written:
        case str() if written in _WORDS:
            return _WORDS[written]
        case str():
            raise InputError(f"{quoted(written)} is not an action.{suggest(written, _WORDS)}")
        case Mapping() if len(written) != 1:
            pass
        case {"claim": list(groups)}:
            return Claim(_groups(groups))
        case {"lay": list(groups)}:
            return Lay(_groups(groups))
        case {"discard": card}:
            return Discard(read_card(card))
    raise InputError('An action is a word such as "draw", or one of claim, lay and discard.')


def read_actions(written: object) -> tuple[Action, ...]:
    if not isinstance(written, list | tuple) or len(written) > MOST_ACTIONS:
        raise InputError(f"A game is a list of at most {MOST_ACTIONS:,} actions.")
    actions = []
    for place, action in enumerate(written, 1):
        try:
            actions.append(read_action(action))
        except InputError as error:
            raise InputError(f"Action {place}: {error}") from None
    return tuple(actions)


def _written(groups: Groups) -> list[str]:
    return write_groups(group for group in groups if group.cards)


def _groups(written: list[object]) -> Groups:
    """Exactly as written. `read_groups` would join lone cards, as a person typing them means."""
    groups: Groups = ()
    for text in written[: MOST_CARDS + 1]:
        if not isinstance(text, str):
            raise InputError("Each group is a line of cards, as in K K 2.")
        cards, _, on = text.partition(" on ")
        groups += (Group(read_cards(cards), read_cards(on)),)
        if max(len(groups), len(cards_of(groups))) > MOST_CARDS:
            raise InputError(f"An action may hold at most {MOST_CARDS} cards.")
    return groups
