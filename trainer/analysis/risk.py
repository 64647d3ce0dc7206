"""The chance that the next player can take the pile, for each natural card that we might throw.

Claims of sets that stay in are counted exactly. That leaves claims that must go out, and openings
that need a sequence: those hands are tried one by one if they are few, and otherwise sampled.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from math import comb
from random import Random
from typing import NamedTuple

from trainer.analysis.claims import Claims, next_seat
from trainer.analysis.drawing import Draws, HiddenHand, handfuls
from trainer.analysis.reach import Goal
from trainer.engine import pile
from trainer.engine.cards import HEIGHT, SUITS, Card, Cards, Rank
from trainer.engine.going_out import NO_CANASTA, cards_to_keep, going_out_faults
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.plays import Plays
from trainer.engine.plays.choices import Choice, Occasion
from trainer.engine.plays.listing import MOST_RUNS
from trainer.engine.plays.runs import RANK_AT, USE_BITS, USE_MASK, run_choices
from trainer.engine.position import Position

# An estimate is promised to within 0.01. Sampling stops at a quarter of that in standard error.
STANDARD_ERROR = 0.0025
# Hands in doubt that are rarer than this are left out rather than sampled.
NEGLIGIBLE = 0.005
_BATCH = 250
# The most different hands to try one by one.
_FEW = 1_500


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
        self._any_ending = Claims(seat, draws, goal._replace(keep=0))
        self._needs_canastas = pile.claim_needs_canastas(seat)
        self._runs_help = rules.sequences and bool(goal.points or goal.pure)
        cards = hand.size + len(seat.pile) + sum(map(len, seat.ours))
        self._may_go_out = (
            bool(keep or self._needs_canastas)
            and cards >= CANASTA * rules.canastas_to_go_out
            and not any(going_out_faults(seat, NO_CANASTA, 1))
        )
        self._judged: dict[tuple[Rank, Cards], bool] = {}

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
            return {rank: (self._share_of_all(rank, self._engine_allows), True) for rank in ranks}
        sure = self._staying.chances(ranks)
        most = sure
        if self._runs_help:
            most = matches
        elif self._may_go_out:
            most = self._any_ending.chances(ranks)
        doubt = {rank: most[rank] - sure[rank] for rank in ranks}

        found = {rank: (sure[rank], not doubt[rank]) for rank in ranks}
        doubtful = [rank for rank in ranks if doubt[rank]]
        if self._seat.opened or self._are_few():
            return found | {
                r: (sure[r] + self._share_of_all(r, self._adds), True) for r in doubtful
            }
        shares = self._sampled([rank for rank in doubtful if doubt[rank] > NEGLIGIBLE])
        return found | {rank: (sure[rank] + share, False) for rank, share in shares.items()}

    def _are_few(self) -> bool:
        kinds = len(set(self._hand.pool))
        return not kinds or comb(kinds + self._hand.drawn - 1, self._hand.drawn) <= _FEW

    def _share_of_all(self, top: Rank, test: Callable[[list[Rank], Cards], list[Rank]]) -> float:
        hand = self._hand
        ways = sum(n for drawn, n in self._hands(top) if test([top], hand.known + drawn))
        return ways / comb(len(hand.pool), hand.drawn)

    def _hands(self, top: Rank) -> Iterator[tuple[Cards, int]]:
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

    def _sampled(self, ranks: list[Rank]) -> dict[Rank, float]:
        deals = self._hand.deals(Random(0))
        hits: Counter[Rank] = Counter()
        shares: dict[Rank, float] = {}
        tried = 0
        while ranks:
            for cards in islice(deals, _BATCH):
                if more := self._adds(ranks, cards):
                    hits.update(more)
            tried += _BATCH
            shares |= {rank: hits[rank] / tried for rank in ranks}
            ranks = [rank for rank in ranks if not _is_settled(hits[rank], tried)]
        return shares

    def _adds(self, tops: list[Rank], cards: Cards) -> list[Rank]:
        """The top cards that this hand can claim, though not with sets alone and staying in."""
        runs = _runs(self._staying.reaches.occasion, cards) if self._runs_help else []
        if not runs and not self._may_go_out:
            return []
        held = Counter(sorted([card.rank for card in cards]))
        staying = self._staying
        added = []
        for top in tops:
            if not staying.top(top, held[top]) or staying.allows(top, held):
                continue
            if _allows_with_runs(staying, top, held, runs) or (
                self._may_go_out
                and (
                    self._any_ending.allows(top, held)
                    or _allows_with_runs(self._any_ending, top, held, runs)
                )
                and self._engine_allows([top], cards)
            ):
                added.append(top)
        return added

    def _engine_allows(self, tops: list[Rank], cards: Cards) -> list[Rank]:
        seat, cards = self._seat, tuple(sorted(cards))
        for top in tops:
            if (top, cards) not in self._judged:
                claimer = replace(seat, hand=cards, pile=(*seat.pile[:-1], Card(top)))
                self._judged[top, cards] = bool(Plays(claimer))
        return [top for top in tops if self._judged[top, cards]]


def _is_near(card: Card, runs: list[Cards]) -> bool:
    """Whether its suit can matter to a hand of two ranks, which can only add to a sequence."""
    return card.is_natural and any(
        end.suit == card.suit and abs(HEIGHT[end.rank] - HEIGHT[card.rank]) <= 2
        for run in runs
        for end in (run[0], run[-1])
    )


def _is_settled(hits: int, tried: int) -> bool:
    """The hits are padded, so that a rare event not yet seen does not pass for a sure thing."""
    share = (hits + 4) / (tried + 8)
    return share * (1 - share) / tried <= STANDARD_ERROR**2


_BIT = {
    Card(rank, suit): 1 << place * (len(HEIGHT) + 1) + height
    for place, suit in enumerate(SUITS)
    for rank, height in HEIGHT.items()
}


def _runs(occasion: Occasion, cards: Cards) -> list[Choice]:
    """Each way to lay one sequence or more."""
    held = sum(set(filter(None, map(_BIT.get, cards))))
    starts = held & held >> 1 & held >> 2
    if not starts:
        return []
    in_runs = starts | starts << 1 | starts << 2
    return _runs_of(occasion, tuple(sorted(c for c in cards if _BIT.get(c, 0) & in_runs)))


@lru_cache(maxsize=4_096)
def _runs_of(occasion: Occasion, cards: Cards) -> list[Choice]:
    ways = [Choice()]
    for suit in {card.suit for card in cards}:
        held = tuple(cards.count(Card(RANK_AT[height], suit)) for height in range(len(HEIGHT)))
        choices, _ = run_choices(occasion, held, (), None, MOST_RUNS)
        ways = [
            Choice(
                counted=way.counted + more.counted,
                waives=way.waives or more.waives,
                marks=way.marks | more.marks,
                uses=way.uses + more.uses,
            )
            for way in ways
            for more in choices.all
        ]
    return [way for way in dict.fromkeys(ways) if way.uses]


def _allows_with_runs(claims: Claims, top: Rank, held: Counter[Rank], runs: list[Choice]) -> bool:
    for run in reversed(runs):
        left = dict(held)
        for rank, used in _ranks_used(run.uses):
            left[rank] -= used
        if claims.allows(top, left, claims.reaches.of_one(run)):
            return True
    return False


@lru_cache(maxsize=1_024)
def _ranks_used(uses: int) -> list[tuple[Rank, int]]:
    counts = ((rank, uses >> height * USE_BITS & USE_MASK) for rank, height in HEIGHT.items())
    return [(rank, used) for rank, used in counts if used]
