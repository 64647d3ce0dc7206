"""The cards of one suit that new sequences could use, however they are divided among them.

Cards are packed into an integer as in `MeldChoice.uses`. The engine lists every table that a suit
can leave, which takes too long for thousands of hands. A test holds these to that list.
"""

from functools import lru_cache
from math import prod

import numpy as np

from trainer.analysis.discards.arrays import Numbers
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import HEIGHT
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays.sequences import USE_BITS, USE_MASK

# Set in a way that includes a samba, where that is asked for.
WITH_SAMBA = 1 << len(HEIGHT) * USE_BITS

# Counted in handfuls that the suit's cards could make: the ways are some of those.
_SHORT_SUIT, _TOO_LONG = 256, 1_000_000


class SequenceUses:
    """Long suits are remembered only for as long as this is."""

    def __init__(self, budget: Budget, *, mark_sambas: bool) -> None:
        self._budget = budget
        self._mark = WITH_SAMBA if mark_sambas else 0
        self._known: dict[int, Numbers] = {}

    def of(self, held: int) -> Numbers:
        """Each way once, using nothing among them."""
        if held not in self._known:
            handfuls = _handfuls(held)
            if handfuls > _TOO_LONG:
                raise OverBudget
            if handfuls <= _SHORT_SUIT:
                self._known[held] = _of_short_suit(held, self._mark)
            else:
                self._known[held] = self._worked_out(held)
            self._budget.spend(15 + len(self._known[held]) // 20)
        return self._known[held]

    def _worked_out(self, held: int) -> Numbers:
        """Either no more sequences begin at the lowest card, or one does."""
        if not held:
            return np.zeros(1, np.int64)
        low = ((held & -held).bit_length() - 1) // USE_BITS * USE_BITS
        ways, sequence = [self.of(held & ~(USE_MASK << low))], 0
        for size, place in enumerate(range(low, low + CANASTA * USE_BITS, USE_BITS), 1):
            if not held >> place & USE_MASK:
                break
            sequence += 1 << place
            if size >= SHORTEST_MELD:
                ways.append(
                    self.of(held - sequence) + sequence | (self._mark if size == CANASTA else 0)
                )
        every: Numbers = np.sort(np.concatenate(ways))
        return every.compress(np.append(True, every[1:] != every[:-1]))


@lru_cache(maxsize=4_000)
def _handfuls(held: int) -> int:
    return prod((held >> height * USE_BITS & USE_MASK) + 1 for height in HEIGHT.values())


@lru_cache(maxsize=4_000)
def _of_short_suit(held: int, mark: int) -> Numbers:
    return SequenceUses(Budget(_TOO_LONG), mark_sambas=bool(mark))._worked_out(held)
