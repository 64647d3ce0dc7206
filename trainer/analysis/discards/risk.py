"""The chance that the next player can take the pile, for each card that we might throw.

Claims of sets are counted exactly. That leaves claims that must go out, openings that need a
sequence, and big openings that leave too few cards: those hands are tried one by one if they are
few, and otherwise sampled. Where that would take too long, the answer is rougher.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from math import comb
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from trainer.analysis.discards.claims import Claims, next_seat, throwable
from trainer.analysis.discards.doubtful_hands import doubtful_hands
from trainer.analysis.discards.estimates import CLOSE, Estimate, margin, variance
from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.reach import Needs, Throwable
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.melds import CANASTA
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import NO_CANASTA, canastas_needed
from trainer.engine.rules.lay_down import Demands

if TYPE_CHECKING:
    from trainer.analysis.discards.sampling import Correction

# Hands in doubt that are rarer than this are left out rather than sampled.
NEGLIGIBLE = 0.005
# The most different hands to try one by one.
_FEW = 1_500
# Past both of these, it takes too long to count the cards that each opening would leave.
_SHORT_HAND = 9
_LOW_MINIMUM = 50
# Each way of working a chance out has its budget. One that runs out gives way to the next.
_TO_COUNT, _TO_TRY, _TO_SAMPLE, _TO_GUESS = 200_000, 250_000, 300_000, 100_000


class Chance(NamedTuple):
    claim: float
    exact: bool
    # That they hold what the top card itself needs, whatever the minimum and the cards left.
    match: float
    # How far out the claim's chance may be.
    error: float = 0.0


def claim_chances(
    position: Position, hand: HiddenHand, ranks: Sequence[Rank], thrown: Cards = ()
) -> dict[Rank, Chance]:
    """`thrown` are the very cards, in case one would extend a sequence."""
    if not ranks:
        return {}
    return _Risks(next_seat(position, hand, Card(ranks[0])), hand, thrown).chances(ranks)


def _to_stay_in(demands: Demands) -> Needs:
    """What the hand must do, beyond what is picked up."""
    seat = demands.position
    goal = Needs(demands.minimum, max(0, demands.keep - len(seat.pick_up)), demands.pure_meld)
    if not demands.discard_left:
        return goal
    picked_up = [throwable(seat, rank) for rank in {card.rank for card in seat.pick_up}]
    # A side that has opened need make no canasta but that of the top card's rank.
    canastas = 1 if seat.opened else (len(seat.hand) + 1) // CANASTA
    if Throwable.ALWAYS in picked_up or picked_up.count(Throwable.UNLESS_A_CANASTA) > canastas:
        return goal
    return goal._replace(discard=True, wild_discard=throwable(seat, Rank.TWO) is Throwable.ALWAYS)


def _short_of_canastas(seat: Position) -> int:
    """The fewest cards with which the side could have enough of them to go out."""
    needed = canastas_needed(seat.rules).total
    longest = sorted((min(len(meld), CANASTA) for meld in seat.ours), reverse=True)[:needed]
    return CANASTA * needed - sum(longest)


class _Risks:
    def __init__(self, seat: Position, hand: HiddenHand, thrown: Cards) -> None:
        self._seat = seat
        self._hand = hand
        self._draws = draws = Draws(hand)
        rules = seat.rules
        demands = Demands.of(seat, claiming=True)
        self._goal = goal = _to_stay_in(demands)
        # With a foot waiting, a hand that has no discard may be laid to its last card.
        into_foot = goal.discard and not demands.keep and not seat.pick_up
        counting, self._trying = Budget(_TO_COUNT), Budget(_TO_TRY)
        self._matching = Claims(seat, draws, Needs(), thrown=thrown)
        self._staying = Claims(seat, draws, goal, counting, thrown)
        self._any_ending = self._staying
        from_pile = goal.discard and any(
            throwable(seat, card.rank) is not Throwable.NEVER for card in seat.pick_up
        )
        if goal.keep or (goal.discard and not from_pile):
            opening = Needs(goal.points, 0, goal.pure)
            self._any_ending = Claims(seat, draws, opening, counting, thrown)
        self._needs_canastas = demands.canastas
        self._sequences_help = rules.sequences and bool(goal.points or goal.pure)
        self._may_go_out = into_foot or (
            bool(goal.keep or self._needs_canastas)
            and hand.size + len(seat.pile) >= _short_of_canastas(seat)
            and any(not any(demands.ending_faults(NO_CANASTA, left)) for left in (0, 1))
        )
        self._all = comb(len(hand.pool), hand.drawn)

    def chances(self, ranks: Sequence[Rank]) -> dict[Rank, Chance]:
        matches = self._matching.chances(ranks)
        found = dict.fromkeys(ranks, Estimate(0.0))
        if self._hand.size and not pile.barring_fault(self._seat):
            possible = {rank: match for rank, match in matches.items() if match}
            try:
                found |= self._claims(possible)
            except OverBudget:
                found |= self._roughly(list(possible))
        held = {rank: claim.between(0.0, matches[rank]) for rank, claim in found.items()}
        return {
            rank: Chance(claim, not error, matches[rank], error)
            for rank, (claim, error) in held.items()
        }

    def _claims(self, matches: dict[Rank, float]) -> dict[Rank, Estimate]:
        ranks = list(matches)
        if self._needs_canastas:
            return {rank: Estimate(self._by_engine(rank)) for rank in ranks}
        all_tried = self._seat.opened or self._are_few()
        claims, counted = self._count(ranks, in_full=all_tried)
        sure = counted if claims is self._staying else dict.fromkeys(ranks, 0.0)
        most = counted
        if self._sequences_help:
            most = matches
        elif self._may_go_out and claims is not self._any_ending:
            most = self._any_ending.chances(ranks)
        doubt = {rank: most[rank] - sure[rank] for rank in ranks}

        found = {rank: Estimate(counted[rank], CLOSE if doubt[rank] else 0.0) for rank in ranks}
        doubtful = [rank for rank in ranks if doubt[rank] > (0 if all_tried else NEGLIGIBLE)]
        if doubtful:
            for rank, (missed, error) in self._missed(claims, doubtful, all_tried).items():
                found[rank] = Estimate(counted[rank] + missed, error)
                if error > CLOSE:
                    found[rank] = found[rank].between(sure[rank], most[rank])
        return found

    def _missed(self, counted: Claims, tops: list[Rank], all_tried: bool) -> dict[Rank, Estimate]:
        """What to add to each count."""
        if all_tried:
            correction = self._correction(counted, self._trying)
            with suppress(OverBudget):
                return {t: Estimate(correction.among(t, self._hands(t)) / self._all) for t in tops}
            if not self._hand.drawn:
                raise OverBudget
        budget = Budget(_TO_SAMPLE // (1 + all_tried))
        return self._correction(counted, budget).sampled(tops, self._hand)

    def _roughly(self, tops: list[Rank]) -> dict[Rank, Estimate]:
        """The last resort: ask the engine about as many fair hands as there is time for."""
        hand, random, budget = self._hand, Random(0), Budget(_TO_GUESS)
        answers: dict[Rank, list[bool]] = {top: [] for top in tops}
        with suppress(OverBudget):
            for _ in count() if hand.drawn else [0]:
                cards = hand.known + tuple(random.sample(hand.pool, hand.drawn))
                for top in tops:
                    answers[top].append(self._any_ending.engine_allows(top, cards, budget))
        found = dict.fromkeys(tops, Estimate(0.5, 1.0))
        for top, each in answers.items():
            if each:
                error = margin(variance(sum(each), sum(each), len(each)), len(each))
                found[top] = Estimate(sum(each) / len(each), error if hand.drawn else 0.0)
        return found

    def _count(self, ranks: list[Rank], *, in_full: bool) -> tuple[Claims, dict[Rank, float]]:
        """The claims that stay in or, where those are slow to count, those with any ending."""
        if not in_full and self._hand.drawn > _SHORT_HAND and self._seat.minimum > _LOW_MINIMUM:
            counted = self._any_ending.chances(ranks)
            # A certainty is worth proving, and so much is then known that it is quick.
            if 1 not in counted.values():
                return self._any_ending, counted
        return self._staying, self._staying.chances(ranks)

    def _correction(self, counted: Claims, budget: Budget) -> "Correction":
        # Imported late, as numpy takes longer to load than most positions take to count.
        from trainer.analysis.discards.sampling import Correction

        return Correction(
            self._staying,
            self._any_ending,
            counted,
            budget,
            sequences_help=self._sequences_help,
            may_go_out=self._may_go_out,
        )

    def _are_few(self) -> bool:
        kinds = len(set(self._hand.pool))
        return not kinds or comb(kinds + self._hand.drawn - 1, self._hand.drawn) <= _FEW

    def _by_engine(self, top: Rank) -> float:
        allows, hands = self._any_ending.engine_allows, self._hands(top)
        return sum(ways for cards, ways in hands if allows(top, cards, self._trying)) / self._all

    def _hands(self, top: Rank) -> list[tuple[Cards, int]]:
        each = doubtful_hands(self._seat, self._hand, self._goal, top)
        hands = [(self._hand.known + drawn, ways) for drawn, ways in each]
        self._trying.spend(len(hands) * (2 + self._hand.size // 10))
        return hands
