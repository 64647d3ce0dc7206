"""A piecewise linear encoding, so that a small network can treat each stretch of a count apart."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float32]
# For each count's name, the values between which a ramp climbs from 0 to 1.
Knots = Mapping[str, Sequence[float]]

FLAG = (0, 1)


def upto(most: int, least: int = 0) -> range:
    """A ramp for every step."""
    return range(least, most + 1)


def numbers(values: Any) -> Numbers:
    return np.array(values, dtype=np.float32)


class Encoder:
    def __init__(self, names: Sequence[str], knots: Knots) -> None:
        """`names` are those of all the counts, in order. Any without `knots` is left out."""
        ramps = [(name, *ends) for name, each in knots.items() for ends in pairwise(each)]
        self.size = len(ramps)
        self._slopes = numbers([[(n == name) / (b - a) for n, a, b in ramps] for name in names])
        self._offsets = numbers([-a / (b - a) for _, a, b in ramps])

    def __call__(self, counts: Numbers) -> Numbers:
        encoded: Numbers = counts @ self._slopes
        encoded += self._offsets
        return np.minimum(np.maximum(encoded, 0, out=encoded), 1, out=encoded)
