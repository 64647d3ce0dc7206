"""How far a count of claims is from the truth, found by trying hands."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

import numpy as np

from trainer.analysis.discards.arrays import Flags, Numbers
from trainer.analysis.discards.claims import Claims
from trainer.analysis.discards.estimates import STANDARD_ERROR, Estimate, margin, variance
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.analysis.discards.trials import Hands, Trials
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import Cards, Rank

_SMALLEST_BATCH = 1_000
# Enough, most times, for openings that need a sequence: each batch has a cost of its own.
_BATCH_FOR_SEQUENCES = 4_000
_BIGGEST_BATCH = 8_000
# Beyond the usual, each hand may take long, so a few are tried first to see how many can be.
_USUAL_KNOWN, _USUAL_HAND, _TRIAL_BATCH = 4, 20, 100


class Correction:
    """`counted` is whichever of the two kinds of claim has been counted, with sets alone."""

    def __init__(
        self,
        staying: Claims,
        any_ending: Claims,
        counted: Claims,
        budget: Budget | None = None,
        *,
        sequences_help: bool,
        may_go_out: bool,
    ) -> None:
        budget = budget or Budget()
        self._budget, self._for_engine = budget, budget.part(3)
        trials = cache(partial(Trials, budget=budget))
        self._staying, self._any_ending = trials(staying), trials(any_ending)
        self._counted = trials(counted)
        self._engine_allows = cache(partial(any_ending.engine_allows, budget=self._for_engine))
        self._sequences_help = sequences_help
        self._may_go_out = may_go_out

    def among(self, top: Rank, hands: Sequence[tuple[Cards, int]]) -> int:
        """The ways to draw a claim that the count missed, given each hand and its ways."""
        if not hands:
            return 0
        signs, undecided = self._missed(Hands.of([cards for cards, _ in hands]), [top])
        if undecided.any():
            raise OverBudget
        (missed,) = signs.tolist()
        return sum(ways * int(sign) for (_, ways), sign in zip(hands, missed, strict=True))

    def sampled(self, tops: list[Rank], hand: HiddenHand) -> dict[Rank, Estimate]:
        """For each top card, what to add to the chance that was counted.

        It stops early when the budget runs low, and raises `OverBudget` only if it tried no hands.
        """
        # Unlike the newer generators, this one is promised never to change.
        random = np.random.RandomState(0)
        net, wrong, undecided = (dict.fromkeys(tops, 0) for _ in range(3))
        found: dict[Rank, Estimate] = {}
        tried, batch, funds = 0, self._first_batch(hand), self._budget.left
        while tops and batch >= _TRIAL_BATCH:
            try:
                missed, unknown = self._missed(Hands.dealt(hand, batch, random), tops)
            except OverBudget:
                if not found:
                    raise
                break
            tried += batch
            needed = {}
            for top, row, open_cases in zip(tops, missed, unknown, strict=True):
                net[top] += int(row.sum())
                wrong[top] += int(np.count_nonzero(row))
                undecided[top] += int(open_cases.sum())
                spread = variance(net[top], wrong[top], tried)
                needed[top] = int(spread / STANDARD_ERROR**2) + 1
                error = margin(spread, tried) + undecided[top] / tried
                found[top] = Estimate(net[top] / tried, error)
            tops = [top for top in tops if needed[top] > tried]
            affordable = tried * self._budget.left // (funds - self._budget.left + 1)
            batch = min(max(needed.values()) - tried + _SMALLEST_BATCH, _BIGGEST_BATCH, affordable)
        return found

    def _first_batch(self, hand: HiddenHand) -> int:
        if len(hand.known) > _USUAL_KNOWN or hand.size > _USUAL_HAND:
            return _TRIAL_BATCH
        return _BATCH_FOR_SEQUENCES if self._sequences_help else _SMALLEST_BATCH

    def _missed(self, hands: Hands, tops: Sequence[Rank]) -> tuple[Numbers, Flags]:
        """By top card and hand: 1 for a claim not counted, and -1 for one counted wrongly.

        With them come the cases that there was no time to decide, which pass for no claim.
        """
        every = np.ones((len(tops), hands.count), bool)
        by_sets = self._any_ending.allow(hands, tops, every, sequences=False)
        somehow = by_sets | self._with_sequences(self._any_ending, hands, tops, ~by_sets)
        if self._staying is self._any_ending:
            return _less(somehow, by_sets), ~every

        # Most hands have cards that no meld could take, and so stay in whatever they lay.
        short = somehow & self._staying.may_run_short(hands, tops, sequences=self._sequences_help)
        staying = by_sets & ~short | self._staying.allow(
            hands, tops, by_sets & short, sequences=False
        )
        legal = somehow & ~short | staying
        legal |= self._with_sequences(self._staying, hands, tops, short & ~legal)
        undecided = short & ~legal & self._may_go_out
        with suppress(OverBudget):
            for top, index in np.argwhere(undecided) if self._for_engine.left > 0 else ():
                legal[top, index] = self._engine_allows(tops[top], hands[index])
                undecided[top, index] = False
        return _less(legal, staying if self._counted is self._staying else by_sets), undecided

    def _with_sequences(
        self, trials: Trials, hands: Hands, tops: Sequence[Rank], asked: Flags
    ) -> Flags:
        if not self._sequences_help:
            return np.zeros_like(asked)
        return trials.allow(hands, tops, asked, sequences=True)


def _less(legal: Flags, counted: Flags) -> Numbers:
    return legal.astype(np.int8) - counted
