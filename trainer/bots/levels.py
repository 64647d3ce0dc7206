"""The three levels. They weigh plays in the same way, and differ in what they attend to."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def style(self) -> "Style":
        return _STYLES[self]


@dataclass(frozen=True, slots=True)
class Style:
    """A player's habits. Figures are in points unless they are shares. The defaults play best."""

    # Counts the cards gone by, and recalls who picked up, threw or passed over what.
    remembers: bool = True
    # Weighs going out against playing on, rather than go out as soon as it can.
    times_going_out: bool = True
    # The chance of missing a pile that the top card does not fit straight onto a meld.
    overlooks: float = 0.0
    # How far its opinion of a discard wanders.
    whim: float = 0.0

    # A wild card in hand, and a card drawn from the stock.
    wild: float = 115
    drawn: float = 35
    # Having opened, and each canasta that the side needs for going out.
    opened: float = 290
    needed_canasta: float = 120
    # A card on the table rather than in the hand, for its own sake.
    showing: float = -6
    # The second card in hand. Each later one is worth less.
    reserve: float = 45
    # A card in the pile, to the side that takes it.
    pile_card: float = 42
    # Shares of the pile's worth: lost by handing it over, and won by holding the pairs to take it.
    caution: float = 0.8
    pairs: float = 0.9
    # Shares of the same: won by freezing it, for each meld that the next side has more than ours.
    freezing: float = 0.03
    # What an unfinished canasta is worth, as a share of its prospects.
    patience: float = 0.85
    # How much of partner's help a meld gets while it is still in the hand.
    hidden_help: float = 0.75
    # How many cards reach a side for each that it draws, piles included.
    flow: float = 0.8
    denial: tuple[float, ...] = (30, -30, 1, 100, 200, 0)
    floor: float = -20
    hurry: float = 0
    late: float = 1
    single: float = 0.35
    base: float = 4
    gift: float = 1
    frozen_stake: float = 1.4
    unopened_stake: float = 0.75
    melded_take: float = 0.7
    price: float = 1.15
    fear: float = 1
    holding: float = 0
    run: float = 1
    saving: float = 30
    wild_meld: float = 1
    special: float = 1
    blocking: float = 0.06


_LABELS = {Level.BEGINNER: "Beginner", Level.CLUB: "Club player", Level.EXPERT: "Expert"}
_STYLES = {
    Level.BEGINNER: Style(
        remembers=False,
        times_going_out=False,
        overlooks=0.3,
        whim=12,
        wild=20,
        showing=25,
        reserve=0,
        caution=0.05,
        pairs=0,
        freezing=0,
    ),
    Level.CLUB: Style(
        remembers=False,
        times_going_out=False,
        whim=4,
        wild=75,
        showing=8,
        reserve=30,
        caution=0.5,
        pairs=0.3,
    ),
    Level.EXPERT: Style(),
}
