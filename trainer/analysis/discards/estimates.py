"""A chance, and how far from the truth it may be."""

from math import sqrt
from typing import NamedTuple

# What an estimate is usually good to. Sampling stops at a quarter of that in standard error.
CLOSE = 0.01
STANDARD_ERROR = CLOSE / 4


class Estimate(NamedTuple):
    """`error` is 0 only for an exact figure."""

    chance: float
    error: float = 0.0

    def between(self, least: float, most: float) -> "Estimate":
        """Given that the truth is known to lie there."""
        chance = min(max(self.chance, least), most)
        furthest = max(chance - least, most - chance)
        return Estimate(chance, self.error and max(CLOSE, min(self.error, furthest)))


def variance(net: int, nonzero: int, tried: int) -> float:
    """Of tries worth -1, 0 or 1. Padded, so that a rare event not yet seen is no sure thing."""
    return (nonzero + 4) / (tried + 8) - ((abs(net) + 4) / (tried + 8)) ** 2


def margin(variance: float, tried: int) -> float:
    return CLOSE / STANDARD_ERROR * sqrt(variance / tried)
