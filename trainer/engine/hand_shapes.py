"""A special hand as data: a name, a shape and an award. docs/rulebooks.md explains the shapes."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, field_validator

from trainer.engine.cards import NATURAL_RANKS, THREES, WILDS, Rank

SPECIAL_HAND = 14
LONGEST_NAME, LONGEST_SHAPE = 40, 200


class SpecialHand(StrEnum):
    """The ids of the four that a table plays unless it has a list of its own."""

    STRAIGHT = "straight"
    PAIRS = "pairs"
    WILD_PAIRS = "wild-pairs"
    GARBAGE = "garbage"


class Filling(StrEnum):
    """What a group is made of, where its shape names no rank."""

    NATURALS = "naturals"
    LIKE_WILDS = "like wilds"
    WILDS = "wilds"
    THREES = "threes"


class HandGroup(NamedTuple):
    size: int
    filling: Filling | Rank = Filling.NATURALS

    @property
    def ranks(self) -> frozenset[Rank]:
        """Those that could fill it."""
        if isinstance(self.filling, Rank):
            return frozenset({self.filling})
        if self.filling is Filling.NATURALS:
            return frozenset(NATURAL_RANKS)
        return THREES if self.filling is Filling.THREES else WILDS


HandShape = tuple[HandGroup, ...]

_NATURAL_NAMES = "ace king queen jack ten nine eight seven six five four"
_FILLINGS: dict[str, Filling | Rank] = {
    **dict(zip(_NATURAL_NAMES.split(), NATURAL_RANKS, strict=True)),
    "sixe": Rank.SIX,
    "two": Rank.TWO,
    "deuce": Rank.TWO,
    "joker": Rank.JOKER,
    "three": Filling.THREES,
    "wild": Filling.WILDS,
    "like wild": Filling.LIKE_WILDS,
}
_ACE_TO_KING = (
    *(HandGroup(1, rank) for rank in (*NATURAL_RANKS, Rank.TWO)),
    HandGroup(1, Filling.THREES),
)
_GROUP = re.compile(r"(\d{1,2})(?: ([a-z]+(?: wild)?)s?)??(?: cards?)?")


class SpecialHandRule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    # Such as "2 aces, 2 sevens, 2 like wilds, 2, 2, 2, 2". "or" parts two shapes of one hand.
    shape: Annotated[str, Field(max_length=LONGEST_SHAPE)]
    award: Annotated[int, Field(ge=0, le=100_000)]
    # Any one of the groups that name no rank may be like wilds instead.
    wild_group: bool = False
    wins_game: bool = False

    @field_validator("name")
    @classmethod
    def _makes_an_id(cls, name: str) -> str:
        if not _id_of(name):
            raise ValueError("A special hand's name needs a letter or a figure in it.")
        return name

    @field_validator("shape")
    @classmethod
    def _can_be_read(cls, shape: str) -> str:
        read_shapes(shape)
        return shape

    @property
    def id(self) -> str:
        """The name in small letters with hyphens."""
        written = _id_of(self.name)
        return SpecialHand(written) if written in tuple(SpecialHand) else written

    @property
    def shapes(self) -> tuple[HandShape, ...]:
        return read_shapes(self.shape)


def _id_of(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))


def split_shapes(written: str) -> list[str]:
    return re.split(r"\bor\b", written.lower())


@lru_cache(maxsize=256)
def read_shapes(written: str) -> tuple[HandShape, ...]:
    """Raises `ValueError`, with a sentence for whoever typed it."""
    shapes = tuple(tuple(_groups(part)) for part in split_shapes(written))
    for shape in shapes:
        if (cards := sum(group.size for group in shape)) != SPECIAL_HAND:
            raise ValueError(f"A special hand is {SPECIAL_HAND} cards, and these come to {cards}.")
        _check_ranks_differ(shape)
    return shapes


def _groups(written: str) -> Iterator[HandGroup]:
    for part in re.split(r"[,;+.]|\band\b|(?<=\d)[\s-]+(?=\d)", written):
        words = " ".join(part.split())
        found = _GROUP.fullmatch(words)
        name = found and (found[2] or "").removesuffix("s")
        if words == "ace to king":
            yield from _ACE_TO_KING
        elif found and int(found[1]) and (not name or name in _FILLINGS):
            yield HandGroup(int(found[1]), _FILLINGS[name] if name else Filling.NATURALS)
        elif words:
            raise ValueError(
                f"“{words}” is not a group. Give each group's size in figures, and its cards if "
                "they matter, as in: 4, 4, 2 aces, 2 sevens, 2 like wilds."
            )


def _check_ranks_differ(shape: HandShape) -> None:
    named = [group.filling for group in shape if group.filling not in _REPEATABLE]
    naturals = sum(not group.ranks & (WILDS | THREES) for group in shape)
    wild_ranks = sum(
        len(WILDS) if group.filling is Filling.WILDS else group.ranks <= WILDS for group in shape
    )
    if len(set(named)) < len(named) or naturals > len(NATURAL_RANKS) or wild_ranks > len(WILDS):
        raise ValueError("Each group of a special hand must be of a different rank.")


_REPEATABLE = (Filling.NATURALS, Filling.LIKE_WILDS)
