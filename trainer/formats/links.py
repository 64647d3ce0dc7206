"""A position, and perhaps a play, as a link's query: ?rules=club&hand=K-K-2&ours=Q-Q-Jk,9-9-9."""

from collections.abc import Mapping

from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.rulebook import Rulebooks
from trainer.files import limits
from trainer.files.lines import key_of
from trainer.files.problems import InputError
from trainer.formats.positions import (
    PlayModel,
    PositionModel,
    play_from,
    position_from,
    write_play,
    write_position,
)
from trainer.formats.warnings import rules_named, warnings_about

_POSITION_KEYS = frozenset(map(key_of, PositionModel.model_fields))
_PLAY_KEYS = frozenset(map(key_of, PlayModel.model_fields))
LINK_KEYS = _POSITION_KEYS | _PLAY_KEYS
_LISTS = frozenset({"ours", "theirs", "others", "claim", "lay"})


def write_params(position: Position, play: Play | None = None) -> dict[str, str]:
    written = write_position(position) | (write_play(play) if play else {})
    return {key: _param(value) for key, value in written.items()}


def has_position(params: Mapping[str, object]) -> bool:
    return any(key_of(key) == "hand" for key in params)


def read_params(params: Mapping[str, str], rulebooks: Rulebooks) -> tuple[Position, Play | None]:
    """Other parameters are passed over: pages and mail programs add their own."""
    if sum(len(key) + len(str(value)) + 2 for key, value in params.items()) - 1 > limits.LINK:
        raise InputError(f"This link is too long: the limit is {limits.LINK:,} characters.")
    position, play = (
        {key: _value(key, value) for key, value in params.items() if key_of(key) in keys}
        for keys in (_POSITION_KEYS, _PLAY_KEYS)
    )
    return position_from(position, rulebooks), play_from(play) if play else None


def link_warnings(params: Mapping[str, str], rulebooks: Rulebooks) -> list[str]:
    """In a link a hyphen is only ever a space."""
    known = (key for key in params if key_of(key) in LINK_KEYS)
    values = ((key, _value(key, params[key].replace("-", " "))) for key in known)
    rules = rules_named(params, rulebooks)
    return [warning for key, value in values for warning in warnings_about(key, value, rules)]


def _param(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (",".join(value) if isinstance(value, list) else str(value)).replace(" ", "-")


def _value(key: str, value: object) -> object:
    if key_of(key) in _LISTS and isinstance(value, str):
        return value.split(",")
    return None if value == "" and key_of(key) != "hand" else value
