"""How far a count of claims is from the truth, found by trying hands."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from trainer.analysis.arrays import Flags, Numbers
from trainer.analysis.claims import Claims
from trainer.analysis.drawing import HiddenHand
from trainer.analysis.trying import Hands, Trials
from trainer.engine.cards import Cards, Rank

# An estimate is promised to within 0.01. Sampling stops at a quarter of that in standard error.
STANDARD_ERROR = 0.0025
_SMALLEST_BATCH = 1_000
# Enough, most times, for openings that need a sequence: each batch has a cost of its own.
_BATCH_FOR_RUNS = 4_000
_BIGGEST_BATCH = 8_000


class Doubts:
    """`counted` is whichever of the two kinds of claim has been counted, with sets alone."""

    def __init__(
        self,
        staying: Claims,
        any_ending: Claims,
        counted: Claims,
        *,
        runs_help: bool,
        may_go_out: bool,
    ) -> None:
        trials = cache(Trials)
        self._staying, self._any_ending = trials(staying), trials(any_ending)
        self._counted = trials(counted)
        self._engine_allows = cache(any_ending.engine_allows)
        self._runs_help = runs_help
        self._may_go_out = may_go_out

    def among(self, top: Rank, hands: Sequence[tuple[Cards, int]]) -> int:
        """The ways to draw a claim that the count missed, given each hand and its ways."""
        if not hands:
            return 0
        (missed,) = self._missed(Hands.of([cards for cards, _ in hands]), [top]).tolist()
        return sum(ways * int(sign) for (_, ways), sign in zip(hands, missed, strict=True))

    def sampled(self, tops: list[Rank], hand: HiddenHand) -> dict[Rank, float]:
        """For each top card, what to add to the chance that was counted."""
        # Unlike the newer generators, this one is promised never to change.
        random = np.random.RandomState(0)
        net, wrong = dict.fromkeys(tops, 0), dict.fromkeys(tops, 0)
        shares: dict[Rank, float] = {}
        tried, batch = 0, _BATCH_FOR_RUNS if self._runs_help else _SMALLEST_BATCH
        while tops:
            tried += batch
            missed = self._missed(Hands.dealt(hand, batch, random), tops)
            for top, row in zip(tops, missed, strict=True):
                net[top] += int(row.sum())
                wrong[top] += int(np.count_nonzero(row))
                shares[top] = net[top] / tried
            needed = {top: _hands_needed(net[top], wrong[top], tried) for top in tops}
            tops = [top for top in tops if needed[top] > tried]
            batch = min(max(needed.values()) - tried + _SMALLEST_BATCH, _BIGGEST_BATCH)
        return shares

    def _missed(self, hands: Hands, tops: Sequence[Rank]) -> Numbers:
        """By top card and hand: 1 for a claim not counted, and -1 for one counted wrongly."""
        every = np.ones((len(tops), hands.count), bool)
        by_sets = self._any_ending.allow(hands, tops, every, runs=False)
        somehow = by_sets | self._with_runs(self._any_ending, hands, tops, ~by_sets)
        if self._staying is self._any_ending:
            return _less(somehow, by_sets)

        # Most hands have cards that no meld could take, and so stay in whatever they lay.
        short = somehow & self._staying.may_run_short(hands, tops, runs=self._runs_help)
        staying = by_sets & ~short | self._staying.allow(hands, tops, by_sets & short, runs=False)
        legal = somehow & ~short | staying
        legal |= self._with_runs(self._staying, hands, tops, short & ~legal)
        if self._may_go_out:
            for top, index in np.argwhere(short & ~legal):
                legal[top, index] = self._engine_allows(tops[top], hands[index])
        return _less(legal, staying if self._counted is self._staying else by_sets)

    def _with_runs(self, trials: Trials, hands: Hands, tops: Sequence[Rank], asked: Flags) -> Flags:
        if not self._runs_help:
            return np.zeros_like(asked)
        return trials.allow(hands, tops, asked, runs=True)


def _less(legal: Flags, counted: Flags) -> Numbers:
    return legal.astype(np.int8) - counted


def _hands_needed(net: int, wrong: int, tried: int) -> int:
    """The counts are padded, so that a rare event not yet seen does not pass for a sure thing."""
    variance = (wrong + 4) / (tried + 8) - ((abs(net) + 4) / (tried + 8)) ** 2
    return int(variance / STANDARD_ERROR**2) + 1
