"""One way to go on from here, with what it is thought to be worth and why."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Card
from trainer.engine.game import Action, Discard


class Reason(StrEnum):
    """The point of an option's first action."""

    # The draw
    DRAW = "draw"
    TAKE_PILE = "take-pile"
    OPEN_WITH_PILE = "open-with-pile"
    END_DEAL = "end-deal"
    # The lay-down
    OPEN = "open"
    CANASTA = "canasta"
    BUILD = "build"
    # Lays all that it can, since the deal may soon be over.
    UNLOAD = "unload"
    # Empties the hand, by laying or by the discard, and so takes up the foot.
    INTO_FOOT = "into-foot"
    GO_OUT = "go-out"
    SPECIAL_HAND = "special-hand"
    # The discard: the next player is unlikely to take it; the hand needs it least; a black three;
    # a wild card; a red three, or one ace or seven too many.
    SAFE_DISCARD = "safe-discard"
    SPARE_CARD = "spare-card"
    BLOCK = "block"
    FREEZE = "freeze"
    AVOID_PENALTY = "avoid-penalty"
    # Partner, threes, steps that leave no choice, and one appraised that was not weighed
    ASK = "ask"
    SAY_YES = "say-yes"
    SAY_NO = "say-no"
    KEEP_THREE = "keep-three"
    LAY_OUT_THREE = "lay-out-three"
    ONLY_MOVE = "only-move"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Option:
    # The rest of the turn as far as it can be foreseen: a draw or a question ends it.
    actions: tuple[Action, ...]
    # An estimate in points. Only differences between the options of one view mean anything.
    value: float
    reason: Reason
    # The estimated chance that the next player can take the pile after this option's discard.
    risk: float = 0.0
    goes_out: bool = False

    @property
    def action(self) -> Action:
        return self.actions[0]

    @property
    def thrown(self) -> Card | None:
        last = self.actions[-1] if self.actions else None
        return last.card if isinstance(last, Discard) else None

    def stands_for(self, action: Action) -> bool:
        """Whether it begins so. Of two cards of a rank, only one is weighed as the discard."""
        if isinstance(action, Discard) and isinstance(self.action, Discard):
            return action.card.rank is self.action.card.rank
        return action == self.action


def best_of(options: Iterable[Option]) -> Option | None:
    return max(options, key=lambda option: option.value, default=None)


class IllegalPlanWarning(RuntimeWarning):
    """A bug in a computer player. It fails any test; in a game, the next best plan is played."""


def report_illegal(action: Action, why: object) -> None:
    warnings.warn(f"Planned {action}, which is refused: {why}", IllegalPlanWarning, stacklevel=2)
