"""What the player to act may try, and the refusal that an illegal try gets."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Card
from trainer.engine.faults import Fault
from trainer.engine.play import Groups, Play
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules


@dataclass(frozen=True, slots=True)
class Draw:
    """From the stock."""


@dataclass(frozen=True, slots=True)
class Claim:
    """Take the pile. Its top card is written in."""

    groups: Groups


@dataclass(frozen=True, slots=True)
class Lay:
    """The turn's one lay-down, or the one more that taking up the foot allows."""

    groups: Groups


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card


@dataclass(frozen=True, slots=True)
class Ask:
    """Say "May I go out?" to partner."""


@dataclass(frozen=True, slots=True)
class Answer:
    yes: bool


@dataclass(frozen=True, slots=True)
class KeepThree:
    """Hold a three back for a straight."""


@dataclass(frozen=True, slots=True)
class LayOutThree:
    """Give up a three that could be held back, and draw its replacement."""


@dataclass(frozen=True, slots=True)
class ShowHand:
    """Show a special hand."""


@dataclass(frozen=True, slots=True)
class Pass:
    """End the deal once the stock is gone: leave the pile, or meld nothing after the last three."""


@dataclass(frozen=True, slots=True)
class NextDeal:
    """Go on from a deal that has been scored."""


Action = (
    Draw
    | Claim
    | Lay
    | Discard
    | Ask
    | Answer
    | KeepThree
    | LayOutThree
    | ShowHand
    | Pass
    | NextDeal
)


def actions_of(play: Play) -> tuple[Action, ...]:
    """The steps of a play that was staged or listed as a whole."""
    return (
        *([Claim(play.claim)] if play.claim else []),
        *([Lay(play.lay)] if play.lay else []),
        *([Discard(play.discard)] if play.discard else []),
    )


def play_of(actions: Iterable[Action]) -> Play | None:
    """The cards that these actions move, if any."""
    claim: Groups = ()
    lay: Groups = ()
    discard = None
    for action in actions:
        match action:
            case Claim(groups):
                claim = groups
            case Lay(groups):
                lay = groups
            case Discard(card):
                discard = card
    return Play(claim, lay, discard) if claim or lay or discard else None


class Why(StrEnum):
    FAULTS = "faults"
    GAME_OVER = "game-over"
    DEAL_OVER = "deal-over"
    DEAL_NOT_OVER = "deal-not-over"
    NOT_YOUR_TURN = "not-your-turn"
    ANSWER_FIRST = "answer-first"
    NOBODY_ASKED = "nobody-asked"
    THREE_FIRST = "three-first"
    NO_THREE = "no-three"
    ALREADY_DRAWN = "already-drawn"
    STOCK_GONE = "stock-gone"
    NO_CARDS = "no-cards"
    ALREADY_LAID = "already-laid"
    ASK_FIRST = "ask-first"
    ASK_FIRST_AFTER_DRAWING = "ask-first-after-drawing"
    NO_PARTNER = "no-partner"
    ALREADY_ASKED = "already-asked"
    ASK_BEFORE_MELDING = "ask-before-melding"
    ASK_AFTER_DRAWING = "ask-after-drawing"
    ASK_WHEN_ABLE = "ask-when-able"
    FORCED = "forced"
    CANNOT_PASS = "cannot-pass"
    NO_SPECIAL_HANDS = "no-special-hands"
    SHOW_AFTER_DRAWING = "show-after-drawing"
    SHOW_IN_TIME = "show-in-time"
    NOT_SPECIAL = "not-special"


@dataclass(frozen=True, slots=True)
class Refusal:
    """`trainer.wording.events.explain_refusal` puts it into sentences."""

    why: Why
    # The judge's faults, and the position in which it found them.
    faults: tuple[Fault, ...] = ()
    position: Position | None = None
    # Given where the sentence depends on them.
    rules: Rules | None = None
