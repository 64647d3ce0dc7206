"""The small sums of probability behind a player's estimates."""

from functools import lru_cache
from math import comb

from trainer.engine.melds import CANASTA


@lru_cache(maxsize=4_096)
def arrivals(unseen: int, share: float) -> tuple[float, ...]:
    """The chance that none, one, two and so on of some cards come our way."""
    return tuple(
        comb(unseen, count) * share**count * (1 - share) ** (unseen - count)
        for count in range(unseen + 1)
    )


def at_least(wanted: int, unseen: int, share: float) -> float:
    return sum(arrivals(unseen, share)[max(0, wanted) :])


@lru_cache(maxsize=16_384)
def prospect(
    size: int, unseen: int, share: float, outcomes: tuple[float, ...], failure: float
) -> float:
    """What a set is likely to earn. `outcomes` has its worth when it ends up no cards short of a
    canasta, one short, and so on, as far as wild cards could make up for.
    """
    total = 0.0
    for count, chance in enumerate(arrivals(unseen, share)):
        short = max(0, CANASTA - size - count)
        total += chance * (max(outcomes[short], failure) if short < len(outcomes) else failure)
    return total
