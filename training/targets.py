"""What each forecast should have been, going by the forecasts after it and the final margin."""

from collections.abc import Sequence

import numpy as np

from trainer.bots.master.encoder import Numbers


def targets(
    blind: Numbers, knowing: Numbers, ends: Sequence[tuple[int, float]], trust: float
) -> Numbers:
    """TD(λ), with `trust` as λ, for diaries laid end to end: `ends` has their lengths and margins.

    `blind` is each forecast as the seat made it, and `knowing` as it would have been with the next
    player's holding known. Their difference is the luck of one discard, and is not passed back.
    """
    seen, known = blind.tolist(), knowing.tolist()
    wanted, stop = [0.0] * len(seen), 0
    for length, margin in ends:
        stop += length
        target = margin
        for moment in reversed(range(stop - length, stop)):
            wanted[moment] = target
            target = seen[moment] + trust * (target - known[moment])
    return np.array(wanted, np.float32)
