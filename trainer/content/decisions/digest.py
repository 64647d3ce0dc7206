"""A digest of all that an estimate rests on, so that it can't outlive a change of cards."""

import hashlib
import json

from pydantic import BaseModel

from trainer.content.exercise import Exercise
from trainer.engine.cards import Card
from trainer.engine.melds import Meld
from trainer.engine.play import Group

# The estimate names its own rules.
_UNSEALED = ("rules", "players")


def seal_of(exercise: Exercise) -> str:
    """Words, suits and the order of a hand or of the choices make no difference to it."""
    choices = tuple([one.play, one.right, one.behind, one.error] for one in exercise.choices)
    seats = [exercise.position, exercise.partner, exercise.previous]
    estimate = exercise.estimate
    return digest([seats, choices, estimate and [estimate.rules, estimate.playouts]])[:8]


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(_plain(value), sort_keys=True).encode()).hexdigest()


def _plain(value: object) -> object:
    """A list keeps its order and a tuple doesn't. Keys at their defaults are left out, so that a
    later release may add some.
    """
    match value:
        case Card():
            return value.rank.value
        case Meld():
            return _plain(value.cards)
        case Group():
            return _plain([value.cards, value.on])
        case BaseModel():
            fields = type(value).model_fields
            return {
                key: _plain(list(part) if key == "pile" else part)
                for key, part in value
                if key not in _UNSEALED and part != fields[key].default
            }
        case list():
            return [_plain(part) for part in value]
        case tuple():
            return sorted(json.dumps(_plain(part), sort_keys=True) for part in value)
    return value
