"""Options as people type them."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import Field, ValidationInfo, field_validator

from trainer.engine.hand_shapes import SpecialHandRule
from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS
from trainer.files.problems import InputError
from trainer.files.scalars import NUMBER_WORDS, read_number, read_text, read_yes_no
from trainer.formats.fields import FileModel, as_validator, one_or_many

_NO_FIGURE = {"none", "no", "no limit", "any", "unlimited"}
# After a figure, "three" is a card, as in "1 three".
_NUMBER_WORD = re.compile(rf"(?i)(?<!\d )(?<!one )\b(?:{'|'.join(NUMBER_WORDS)})\b")
_ALIKE = re.compile(
    r"(?i)\b([1-7]) (?:other )?(?:pairs?|(?:groups?|sets?) of (\d))\b(?! (?!and |or )\w)"
)
_HANDS = Options.model_fields["special_hand_list"]


class SpecialHandModel(FileModel, SpecialHandRule):
    """A special hand: its name, the groups of its 14 cards, and what it earns."""

    @field_validator("*", mode="before")
    @classmethod
    def _read(cls, written: Any, info: ValidationInfo) -> Any:
        if info.field_name == "shape" and isinstance(written, list):
            written = ", ".join(map(as_validator(read_text), written))
        if info.field_name == "shape":
            written = _in_figures(as_validator(_one_line)(written))
        kind = SpecialHandRule.model_fields[info.field_name or ""].annotation
        read = read_yes_no if kind is bool else read_number if kind is int else _one_line
        return as_validator(read)(written)


def _one_line(written: Any) -> str:
    return " ".join(read_text(written).split())


def _in_figures(shape: str) -> str:
    """A shape as a sheet words it, such as `a pair of aces, three groups of four` or `4433`."""
    if re.fullmatch(r"[1-9]{3,7}", shape):
        return ", ".join(shape)
    shape = _NUMBER_WORD.sub(lambda word: str(read_number(word[0])), shape)
    shape = re.sub(r"(?i)\b(?:a |1 )?pair of ", "2 ", shape)
    shape = re.sub(r"(?i)\ba pair\b", "2", shape)
    return _ALIKE.sub(lambda found: ", ".join([found[2] or "2"] * int(found[1])), shape)


class OptionsModel(FileModel, Options):
    """Options as they are typed. Only those that the file gives are ever used."""

    special_hand_list: Annotated[tuple[SpecialHandModel, ...], _HANDS] = Field(())

    @field_validator("*", mode="before")
    @classmethod
    def _read(cls, written: Any, info: ValidationInfo) -> Any:
        return as_validator(lambda value: read_option(info.field_name or "", value))(written)

    @property
    def given(self) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in OPTIONS if name in self.model_fields_set}
        if hands := self.special_hand_list:
            given["special_hand_list"] = tuple(SpecialHandRule(**dict(hand)) for hand in hands)
        return given

    @property
    def repeated_hand(self) -> SpecialHandModel | None:
        ids = [hand.id for hand in self.special_hand_list]
        return next((h for n, h in enumerate(self.special_hand_list) if h.id in ids[:n]), None)


def read_option(name: str, written: Any) -> Any:
    """An option's value from the words for it, such as `1,500`, `yes` or `none`."""
    field = Options.model_fields[name]
    optional = type(None) in get_args(field.annotation)
    words = written.lower().rstrip(".") if isinstance(written, str) else ""
    if words in _NO_FIGURE or (name, words) == ("pile_cards_taken", "all"):
        if name == "max_wilds" and words == "no":
            return 0
        if optional:
            return None
        if isinstance(field.default, tuple | dict):
            return type(field.default)()
    if written is None or isinstance(field.default, str):
        return written
    if name == "special_hand_list":
        return _hands(written)
    if name == "minimums_by_deal":
        written = _by_deal(written)
    if isinstance(field.default, bool):
        return read_yes_no(written)
    if isinstance(field.default, dict):
        if not isinstance(written, Mapping):
            raise InputError("Give pairs of figures, such as {0: 50, 1500: 90}.")
        return {read_number(key): read_number(value) for key, value in written.items()}
    if isinstance(field.default, tuple):
        return tuple(map(read_number, one_or_many(several(written))))
    return read_number(written)


def write_option(value: Any) -> Any:
    """Plain data that `read_option` reads back."""
    if isinstance(value, SpecialHandRule):
        return value.model_dump(exclude_defaults=True)
    if value in (None, (), {}):
        return "none"
    return list(map(write_option, value)) if isinstance(value, tuple) else value


def several(written: Any) -> Any:
    """Small figures written without brackets, as in `4, 3` or `2 or 4`."""
    if not isinstance(written, str):
        return written
    return [word for word in re.split(r"[\s,;]+", written) if word not in ("", "and", "or")]


def _hands(written: Any) -> Any:
    if isinstance(written, tuple):
        return [write_option(hand) for hand in written]
    return [written] if isinstance(written, Mapping) else written


def _by_deal(written: Any) -> Any:
    """Also `50/90/120`, `50-90-120`, `50 then 90` and `{1: 50, 2: 90}`."""
    if isinstance(written, str):
        return re.sub(r"/|\bthen\b|(?<=\d)\s*[-–—]|\.$", " ", written.lower())
    if not isinstance(written, Mapping):
        return written
    by_deal = {read_number(deal): minimum for deal, minimum in written.items()}
    if sorted(by_deal) != list(range(1, len(written) + 1)):
        raise InputError("Give a minimum for each deal in turn, such as 50, 90, 120, 150.")
    return [by_deal[deal] for deal in sorted(by_deal)]
