"""Names for stretches of the ladder, for learners who would rather not be a number."""

from bisect import bisect_right
from typing import NamedTuple


class Rung(NamedTuple):
    name: str
    # The lowest rating on it.
    foot: int


# None is a computer player's name, since solving puzzles says little about whom one would beat.
RUNGS = (
    Rung("Setting out", 0),
    Rung("Finding your feet", 800),
    Rung("Steady hand", 1000),
    Rung("Good partner", 1200),
    Rung("Sharp eye", 1400),
    Rung("Card counter", 1600),
    Rung("Wise owl", 1800),
    Rung("Top table", 2000),
)


def rung_of(rating: int) -> Rung:
    return RUNGS[bisect_right(RUNGS, rating, key=lambda rung: rung.foot) - 1]
