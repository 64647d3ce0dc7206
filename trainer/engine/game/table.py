"""All that is open to everyone at the table. Seats are numbered clockwise, from 0."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.engine.cards import Cards
from trainer.engine.melds import Melds
from trainer.engine.play import Groups
from trainer.engine.rulebook import Rules
from trainer.engine.rules.stock import talon


class GameStage(StrEnum):
    """The two stages of a `Position`, and those that only a game has."""

    DRAW = "draw"
    # After the draw or the claim: a lay-down, a discard or both are to come.
    MELD = "meld"
    DISCARD = "discard"
    # These two interrupt a turn.
    ANSWER = "answer"
    THREE = "three"
    OVER = "over"


class End(StrEnum):
    WENT_OUT = "went-out"
    SPECIAL_HAND = "special-hand"
    STOCK = "stock"
    LAST_THREE = "last-three"


@dataclass(frozen=True, slots=True)
class Ending:
    """How the player in turn ended the deal."""

    how: End
    concealed: bool = False
    special_hand: str | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    # `DRAW`, `MELD` or `DISCARD`.
    stage: GameStage = GameStage.DRAW
    claim: Groups = ()
    # Both lay-downs together, where the first led into the foot.
    lay: Groups = ()
    asked: bool = False
    partner_says: bool | None = None
    # The side opened in this turn.
    opened: bool = False
    may_discard: bool = True
    took_foot: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    dealer: int
    # The player in each seat. The two numbers differ only where players take turns to sit out.
    players: tuple[int, ...]
    turn: Turn
    # Bottom first. Only the top card shows, but everyone saw each of the others go down.
    pile: Cards

    # For each side: its total before the deal, its melds, the threes that it has laid out, and
    # whether it has asked "May I go out?" in this deal.
    totals: tuple[int, ...]
    melds: tuple[Melds, ...]
    threes: tuple[Cards, ...]
    has_asked: tuple[bool, ...]

    # For each seat: the cards that it picked up with a pile and has not been seen to part with,
    # whether it melded in an earlier turn, and how many cards (dealt, a talon or a foot) it has
    # yet to look through for threes.
    known: tuple[Cards, ...]
    melded: tuple[bool, ...]
    unsorted: tuple[int, ...]

    ending: Ending | None = None
    # Which deal of the game, from 1.
    number: int = 1

    # For each seat again: the cards waiting in its foot, whether it has played part of a turn
    # from the foot, and whether it has one more turn in which to show a special hand, although
    # partner has opened.
    feet: tuple[int, ...] = ()
    played_from_foot: tuple[bool, ...] = ()
    last_chance: tuple[bool, ...] = ()

    def __post_init__(self) -> None:
        for name, nothing in (("feet", 0), ("played_from_foot", False), ("last_chance", False)):
            if not getattr(self, name):
                object.__setattr__(self, name, (nothing,) * self.rules.seats)

    def side_of(self, seat: int) -> int:
        return seat % self.rules.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.rules.seats, self.rules.sides)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.rules.seats

    def partner_of(self, seat: int) -> int:
        """The one who answers: in a team of three, the partner who plays sooner."""
        return (seat + self.rules.sides) % self.rules.seats

    def partners_of(self, seat: int) -> list[int]:
        return [other for other in self.seats_of(self.side_of(seat)) if other != seat]

    def partners_in_foot(self, seat: int) -> bool:
        """Whether every partner has played from the foot. So they have, in a game without one."""
        played = (self.played_from_foot[partner] for partner in self.partners_of(seat))
        return not self.rules.foot_size or all(played)

    def minimum(self, side: int) -> int:
        """What the side's opening must be worth in this deal."""
        return self.rules.minimum(self.totals[side], self.number)

    def special_hand_counts(self, seat: int) -> bool:
        """Whether this seat is still in time to show one."""
        in_time = not self.melds[self.side_of(seat)] or self.last_chance[seat]
        return self.rules.special_hands and in_time

    def may_hold_three(self, seat: int) -> bool:
        return self.rules.may_hold_three(opened=not self.special_hand_counts(seat))

    def talon_due(self, stock: int) -> int:
        """The cards that the player in turn will draw after discarding."""
        if not self.turn.opened or self.turn.claim:
            return 0
        return talon(self.rules, sum(map(bool, self.melds)) - 1, stock)

    @property
    def sitting_out(self) -> tuple[int, ...]:
        return tuple(player for player in range(self.rules.players) if player not in self.players)

    @property
    def stage(self) -> GameStage:
        """Never `THREE`, since only its holder knows of a three that may be kept."""
        if self.ending:
            return GameStage.OVER
        waiting = self.turn.asked and self.turn.partner_says is None
        return GameStage.ANSWER if waiting else self.turn.stage

    @property
    def to_act(self) -> int:
        seat = self.turn.seat
        return self.partner_of(seat) if self.stage is GameStage.ANSWER else seat

    @property
    def cards(self) -> Cards:
        """Every card that lies face up, or did when it was played."""
        melded = (card for melds in self.melds for meld in melds for card in meld.cards)
        return (*melded, *(card for threes in self.threes for card in threes), *self.pile)
