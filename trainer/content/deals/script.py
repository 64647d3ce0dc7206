"""A guided deal as a lesson file gives it, and as it reads under one table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from trainer.content.conditions import Passages
from trainer.engine.cards import ACES_AND_SEVENS, Card, Rank
from trainer.formats.fields import CardsField, FileModel, Many, YesNo


class Aim(StrEnum):
    """What the learner is led to do, one to a turn."""

    OPEN = "open"
    MELD = "meld"
    TAKE_PILE = "take-pile"
    CANASTA = "canasta"
    FOOT = "foot"
    GO_OUT = "go-out"


class Twist(StrEnum):
    """What happens on the way, where the rules allow it."""

    THREE = "three"
    FREEZE = "freeze"
    ASK = "ask"


class Cue(StrEnum):
    """A moment at which the guide has something to say."""

    START = "start"
    DRAW = "draw"
    THREE = "three"
    HELD_THREE = "held-three"
    OPEN = "open"
    OPEN_MORE = "open-more"
    OPEN_WILD = "open-wild"
    OPENED = "opened"
    MELD = "meld"
    ADD = "add"
    DISCARD = "discard"
    TALON = "talon"
    WATCH = "watch"
    PARTNER_ADDS = "partner-adds"
    PARTNER_CANASTA = "partner-canasta"
    PARTNER_FOOT = "partner-foot"
    FROZEN = "frozen"
    TAKE_PILE = "take-pile"
    TAKE_FROZEN = "take-frozen"
    PAIR = "pair"
    PICK_UP = "pick-up"
    CANASTA = "canasta"
    CANASTA_WILD = "canasta-wild"
    CANASTA_MADE = "canasta-made"
    ANOTHER_CANASTA = "another-canasta"
    WILD_CANASTA = "wild-canasta"
    FOOT = "foot"
    TAKE_FOOT = "take-foot"
    ASK = "ask"
    REFUSED = "refused"
    GO_OUT = "go-out"
    LAST_CARD = "last-card"
    DONE = "done"
    SCORE = "score"


_PARTS = 4
_USUAL_RANKS = tuple(map(Card, (Rank.KING, Rank.QUEEN, Rank.NINE, Rank.FOUR)))


class GuidedDeal(FileModel):
    aims: Many[Aim] = Field((), description="With none, it is a whole deal with the coach.")
    played: Many[Aim] = Field((), description="Done for the learner before they sit down.")
    twists: Many[Twist] = ()
    ranks: CardsField = Field(
        _USUAL_RANKS, description="Of the canasta, the second meld, the pair and the first discard."
    )
    pointing: YesNo = Field(False, description="The guide points at each card and button.")
    says: dict[Cue, Passages] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _four_plain_ranks(self) -> Self:
        plain = {c.rank for c in self.ranks if c.is_natural and c.rank not in ACES_AND_SEVENS}
        if len(plain) != _PARTS or len(self.ranks) != _PARTS:
            raise ValueError("Give four different ranks, with no ace, seven, three or wild card.")
        return self


@dataclass(frozen=True)
class Script:
    deal: GuidedDeal
    says: Mapping[Cue, str]

    @property
    def whole(self) -> bool:
        return not self.deal.aims

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(self.says.values())

    def said(self, *cues: Cue) -> str:
        """The first of them that the lesson has words for."""
        return next((self.says[cue] for cue in cues if cue in self.says), "")
