"""The chance that the next player can take the pile, for each natural card that we might throw.

Claims of sets are counted exactly. That leaves claims that must go out, openings that need a
sequence, and big openings that leave too few cards: those hands are tried one by one if they are
few, and otherwise sampled.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from trainer.analysis.claims import Claims, next_seat
from trainer.analysis.drawing import Draws, HiddenHand, handfuls
from trainer.analysis.reach import Goal
from trainer.engine import pile
from trainer.engine.cards import HEIGHT, Card, Cards, Rank
from trainer.engine.going_out import NO_CANASTA, cards_to_keep, going_out_faults
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.position import Position

if TYPE_CHECKING:
    from trainer.analysis.doubts import Doubts

# Hands in doubt that are rarer than this are left out rather than sampled.
NEGLIGIBLE = 0.005
# The most different hands to try one by one.
_FEW = 1_500
# Past both of these, it takes too long to count the cards that each opening would leave.
_SHORT_HAND = 9
_LOW_MINIMUM = 50


class Chance(NamedTuple):
    claim: float
    exact: bool
    # That they hold what the top card itself needs, whatever the minimum and the cards left.
    match: float


def claim_chances(
    position: Position, hand: HiddenHand, ranks: Sequence[Rank]
) -> dict[Rank, Chance]:
    if not ranks:
        return {}
    return _Risks(next_seat(position, hand, Card(ranks[0])), hand).chances(ranks)


class _Risks:
    def __init__(self, seat: Position, hand: HiddenHand) -> None:
        self._seat = seat
        self._hand = hand
        self._draws = draws = Draws(hand)
        rules = seat.rules
        keep = max(0, cards_to_keep(seat) - len(seat.pick_up))
        goal = Goal(seat.minimum, keep, rules.opening_needs_pure_meld and not seat.opened)
        self._staying = Claims(seat, draws, goal)
        self._any_ending = Claims(seat, draws, goal._replace(keep=0)) if keep else self._staying
        self._needs_canastas = pile.claim_needs_canastas(seat)
        self._runs_help = rules.sequences and bool(goal.points or goal.pure)
        cards = hand.size + len(seat.pile) + sum(map(len, seat.ours))
        self._may_go_out = (
            bool(keep or self._needs_canastas)
            and cards >= CANASTA * rules.canastas_to_go_out
            and not any(going_out_faults(seat, NO_CANASTA, 1))
        )
        self._all = comb(len(hand.pool), hand.drawn)

    def chances(self, ranks: Sequence[Rank]) -> dict[Rank, Chance]:
        matches = Claims(self._seat, self._draws, Goal()).chances(ranks)
        found = dict.fromkeys(ranks, (0.0, True))
        if self._hand.size and not pile.one_card_fault(self._seat):
            found |= self._claims({rank: match for rank, match in matches.items() if match})
        return {
            rank: Chance(min(max(claim, 0.0), matches[rank]), exact, matches[rank])
            for rank, (claim, exact) in found.items()
        }

    def _claims(self, matches: dict[Rank, float]) -> dict[Rank, tuple[float, bool]]:
        ranks = list(matches)
        if self._needs_canastas:
            return {rank: (self._by_engine(rank), True) for rank in ranks}
        all_tried = self._seat.opened or self._are_few()
        claims, counted = self._count(ranks, in_full=all_tried)
        sure = counted if claims is self._staying else dict.fromkeys(ranks, 0.0)
        most = counted
        if self._runs_help:
            most = matches
        elif self._may_go_out and claims is not self._any_ending:
            most = self._any_ending.chances(ranks)
        doubt = {rank: most[rank] - sure[rank] for rank in ranks}

        found = {rank: (counted[rank], not doubt[rank]) for rank in ranks}
        doubtful = [rank for rank in ranks if doubt[rank] > (0 if all_tried else NEGLIGIBLE)]
        if not doubtful:
            return found
        doubts = self._doubts(claims)
        if all_tried:
            missed = {r: doubts.among(r, list(self._hands(r))) / self._all for r in doubtful}
        else:
            missed = doubts.sampled(doubtful, self._hand)
        return found | {rank: (counted[rank] + missed[rank], all_tried) for rank in doubtful}

    def _count(self, ranks: list[Rank], *, in_full: bool) -> tuple[Claims, dict[Rank, float]]:
        """The claims that stay in or, where those are slow to count, those with any ending."""
        if not in_full and self._hand.drawn > _SHORT_HAND and self._seat.minimum > _LOW_MINIMUM:
            counted = self._any_ending.chances(ranks)
            # A certainty is worth proving, and so much is then known that it is quick.
            if 1 not in counted.values():
                return self._any_ending, counted
        return self._staying, self._staying.chances(ranks)

    def _doubts(self, counted: Claims) -> "Doubts":
        # Imported late, as numpy takes longer to load than most positions take to count.
        from trainer.analysis.doubts import Doubts

        return Doubts(
            self._staying,
            self._any_ending,
            counted,
            runs_help=self._runs_help,
            may_go_out=self._may_go_out,
        )

    def _are_few(self) -> bool:
        kinds = len(set(self._hand.pool))
        return not kinds or comb(kinds + self._hand.drawn - 1, self._hand.drawn) <= _FEW

    def _by_engine(self, top: Rank) -> float:
        allows = self._any_ending.engine_allows
        return sum(ways for cards, ways in self._hands(top) if allows(top, cards)) / self._all

    def _hands(self, top: Rank) -> Iterator[tuple[Cards, int]]:
        return ((self._hand.known + drawn, ways) for drawn, ways in self._drawn(top))

    def _drawn(self, top: Rank) -> Iterator[tuple[Cards, int]]:
        """A side that has opened can be short of cards only with one at most to spare."""
        hand = self._hand
        if not self._seat.opened:
            yield from handfuls(list(Counter(hand.pool).items()), hand.drawn)
            return
        runs = [meld.cards for meld in self._seat.ours if meld.kind is MeldKind.SEQUENCE]
        pool = [card if _is_near(card, runs) else Card(card.rank) for card in hand.pool]
        used = Counter(card for card in pool if card.is_wild or card.rank is top)
        spare = Counter(pool) - used
        for size in range(min(1, hand.drawn) + 1):
            parts = (
                handfuls(list(used.items()), hand.drawn - size),
                handfuls(list(spare.items()), size),
            )
            yield from ((one + other, n * m) for (one, n), (other, m) in product(*parts))


def _is_near(card: Card, runs: list[Cards]) -> bool:
    """Whether its suit can matter to a hand of two ranks, which can only add to a sequence."""
    return card.is_natural and any(
        end.suit == card.suit and abs(HEIGHT[end.rank] - HEIGHT[card.rank]) <= 2
        for run in runs
        for end in (run[0], run[-1])
    )
