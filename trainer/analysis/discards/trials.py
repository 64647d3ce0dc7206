"""Tries many hands for a claim at once, in arrays whose last axis runs through the hands.

A reach stands in an array as its number. The sums are those of `reach`, each asked for once.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.analysis.discards.arrays import Flags, Lookup, Numbering, Numbers
from trainer.analysis.discards.claims import Claims
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.analysis.discards.reach import NO_WAY, NOTHING, Reach, fewest_kept, leaves_a_discard
from trainer.analysis.discards.sequence_uses import WITH_SAMBA, SequenceUses
from trainer.engine.budget import Budget
from trainer.engine.cached import cached_property
from trainer.engine.cards import HEIGHT, RANKS, SUITS, Card, Cards, Rank
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays.choices import PURE, MeldChoice
from trainer.engine.plays.sequences import USE_BITS, USE_MASK
from trainer.engine.rules import opening, pile
from trainer.engine.rules.melds import Shape

# The natural ranks come first, each at its height.
_RANKS = (*sorted(HEIGHT, key=HEIGHT.__getitem__), *(r for r in RANKS if r not in HEIGHT))
_PLACE = {rank: place for place, rank in enumerate(_RANKS)}
_PLACES = np.arange(len(_RANKS))[:, None]
_WILD_TOPS = (None, Rank.JOKER, Rank.TWO)
# Above any minimum, and any suit's cards.
_MOST_POINTS = 1_000
_SUITS = (*SUITS, None)
_CARDS = [Card(rank, suit) if suit else Card(rank) for suit in _SUITS for rank in _RANKS]
_CODE = {card: code for code, card in enumerate(_CARDS)}
# Bounds the memory, and lets a hand with very many ways to lay a suit stop at its best few.
_TRIES_AT_ONCE = 20_000


class Hands:
    """Hands of one size. `by_rank` counts their cards by rank and hand."""

    def __init__(self, codes: Numbers) -> None:
        self._codes = codes
        self.count = len(codes)
        cells = codes * self.count + np.arange(self.count)[:, None]
        held = np.bincount(cells.ravel(), minlength=len(_CARDS) * self.count)
        self._held = held.astype(np.int8).reshape(len(_SUITS), len(_RANKS), self.count)
        self.by_rank = self._held.sum(axis=0, dtype=np.int8)

    @classmethod
    def of(cls, hands: Sequence[Cards]) -> "Hands":
        return cls(np.array([_codes(cards) for cards in hands]))

    @classmethod
    def dealt(cls, hand: HiddenHand, count: int, random: np.random.RandomState) -> "Hands":
        """Fair hands. Those cut from one shuffle even each other out a little."""
        pool, each = _codes(hand.pool), len(hand.pool) // hand.drawn
        shuffles = random.random_sample((count // each + 1, len(pool))).argsort()
        drawn = shuffles[:, : each * hand.drawn].reshape(-1, hand.drawn)[:count]
        return cls(np.hstack([np.tile(_codes(hand.known), (count, 1)), pool[drawn]]))

    @cached_property
    def in_sequences(self) -> Numbers:
        """The cards that could be in a sequence, counted by suit, height and hand."""
        held = self._held[: len(SUITS), : len(HEIGHT)]
        spans = [slice(n, len(HEIGHT) - SHORTEST_MELD + 1 + n) for n in range(SHORTEST_MELD)]
        starts = np.all([held[:, span] > 0 for span in spans], axis=0)
        inside = np.zeros(held.shape, bool)
        for span in spans:
            inside[:, span] |= starts
        # A second copy is of use only in a second sequence.
        cards = (held * inside).sum(axis=1, keepdims=True, dtype=np.int8)
        return np.where(cards < 2 * SHORTEST_MELD, inside, held * inside)

    def __getitem__(self, index: int) -> Cards:
        return tuple(sorted(_CARDS[code] for code in self._codes[index]))


def _codes(cards: Cards) -> Numbers:
    return np.array([_CODE[card] for card in cards], np.intp)


def _places(ranks: Sequence[Rank]) -> Numbers:
    return np.array([_PLACE[rank] for rank in ranks])


class _Suit(NamedTuple):
    """The ways to lay sequences in one suit, the longest first and none last, for many hands."""

    # For each hand: where its ways start in the list, how many it has, and their reach at best.
    first: Numbers
    ways: Numbers
    best: Numbers
    # For each way: the cards of each rank that it uses, and its reach.
    uses: Numbers
    parts: Numbers


class _Tries(NamedTuple):
    """Hands, each with a top card, that have laid some sequences or none."""

    # Counts through the hands for the first top card, then for the second.
    case: Numbers
    hand: Numbers
    top: Numbers
    left: Numbers
    # The sequences' reach.
    laid: Numbers

    def at(self, places: Numbers) -> "_Tries":
        return _Tries(*(column.take(places, axis=-1) for column in self))


class Trials:
    """Answers have a row for each top card and a column for each hand."""

    def __init__(self, claims: Claims, budget: Budget | None = None) -> None:
        self._reaches = reaches = claims.reaches
        self._budget = budget = budget or Budget()
        rules = reaches.occasion.rules
        self._values = np.array([rules.values[rank] for rank in _RANKS], np.int16)
        waives = opening.waives_minimum(rules, Shape(CANASTA))
        self._sequence_uses = SequenceUses(budget, mark_sambas=waives)
        # Parts are numbered apart from their sums, which are many, so that the tables stay narrow.
        self._parts = parts = Numbering[Reach](NOTHING)
        sums = Numbering[Reach](NOTHING)
        self._top = Lookup(lambda place, held: parts[claims.top(_RANKS[place], held)])
        self._other = Lookup(lambda place, held: parts[claims.other(_RANKS[place], held)])
        together = reaches.charging(budget)
        self._sum = Lookup(lambda one, part: sums[together(sums.at[one], parts.at[part])])

        def sequence(points: int, _: int) -> int:
            return parts[reaches.of([MeldChoice(counted=points, marks=PURE if points else 0)])]

        def needed(one: int, jokers_and_top: int) -> int:
            jokers, top = divmod(jokers_and_top, len(_WILD_TOPS))
            return reaches.wilds_needed(sums.at[one], _WILD_TOPS[top])[jokers]

        self._sequence = Lookup(sequence)
        self._needed = Lookup(needed)
        self._discard = Lookup(lambda place, n: leaves_a_discard(claims.other(_RANKS[place], n)))
        self._spare = Lookup(lambda place, held: fewest_kept(claims.other(_RANKS[place], held)))

    def allow(self, hands: Hands, tops: Sequence[Rank], asked: Flags, *, sequences: bool) -> Flags:
        """Which of those asked about have a claim, with sequences or by sets alone."""
        self._budget.spend(hands.count // 4)
        places = _places(tops)
        can_take = self._top(places[:, None], hands.by_rank[places]) != self._parts[NO_WAY]
        wanted = asked & can_take
        case = np.flatnonzero(wanted)
        top, hand = np.divmod(case, hands.count)
        tries = _Tries(case, hand, places[top], hands.by_rank[:, hand], np.zeros_like(case))
        by_suit = hands.in_sequences if sequences else ()
        suits = [self._suit(held * wanted.any(axis=0)) for held in by_suit]
        found = np.zeros(asked.size, bool)
        self._search(tries, suits, found)
        return found.reshape(asked.shape)

    def may_run_short(self, hands: Hands, tops: Sequence[Rank], *, sequences: bool) -> Flags:
        """Which hands might have too few cards or no discard, were they to lay all they can."""

        def besides_top(lookup: Lookup) -> Numbers:
            spare = lookup(_PLACES, hands.by_rank)
            if sequences:
                # A rank that may give cards to a sequence has fewer to spare.
                spare[: len(HEIGHT)] *= ~hands.in_sequences.any(axis=0)
            return np.asarray(spare.sum(axis=0) - spare[_places(tops)])

        goal = self._reaches.goal
        short = besides_top(self._spare) < goal.keep
        return short | (besides_top(self._discard) == 0) if goal.discard else short

    def _search(self, tries: _Tries, suits: list[_Suit], found: Flags) -> None:
        """Lays the suits in turn, and marks the cases that meet the goal."""
        tries = tries.at(np.flatnonzero(self._might_meet(tries, suits)))
        if not suits or not len(tries.case):
            found[tries.case] = True
            return
        suit = suits[0]
        ways = suit.ways[tries.hand]
        most = int(ways.max())
        step = _TRIES_AT_ONCE // len(ways) + 1
        for done in range(0, most, step):
            left_to_try = np.where(found[tries.case], 0, ways - done)
            source, nth = np.nonzero(left_to_try[:, None] > np.arange(min(step, most)))
            case, hand, top, left, laid = tries.at(source)
            way = suit.first[hand] + done + nth
            left, laid = left - suit.uses[:, way], self._sum(laid, suit.parts[way])
            self._search(_Tries(case, hand, top, left, laid), suits[1:], found)

    def _might_meet(self, tries: _Tries, suits: list[_Suit]) -> Flags:
        """Whether the goal would be met if the suits still to be laid took nothing from sets."""
        self._budget.spend(100 + len(tries.case) // 6)
        each = np.arange(len(tries.case))
        parts = self._other(_PLACES, tries.left)
        parts[tries.top, each] = self._top(tries.top, tries.left[tries.top, each])
        whole = tries.laid
        for part in (*parts, *(suit.best[tries.hand] for suit in suits)):
            if part.any():
                whole = self._sum(whole, part)
        joker_top, two_top = tries.top == _PLACE[Rank.JOKER], tries.top == _PLACE[Rank.TWO]
        jokers: Numbers = tries.left[_PLACE[Rank.JOKER]] - pile.PAIR * joker_top
        twos: Numbers = tries.left[_PLACE[Rank.TWO]] - pile.PAIR * two_top
        column = jokers * len(_WILD_TOPS) + joker_top + 2 * two_top
        return jokers + twos >= self._needed(whole, column)

    def _suit(self, held: Numbers) -> _Suit:
        shifts = USE_BITS * np.arange(len(HEIGHT), dtype=np.int64)[:, None]
        holdings, holding = np.unique((held << shifts).sum(axis=0), return_inverse=True)
        each = [self._sequence_uses.of(one) for one in holdings.tolist()]
        sizes, ways = np.array([len(some) for some in each]), np.concatenate(each)
        self._budget.spend(len(ways) // 8)
        uses = np.zeros((len(_RANKS), len(ways)), np.int8)
        for height in range(len(HEIGHT)):
            uses[height] = ways >> height * USE_BITS & USE_MASK
        points = np.where(ways & WITH_SAMBA, _MOST_POINTS, self._values @ uses)
        order = np.lexsort((-points, np.repeat(np.arange(len(each)), sizes)))
        parts, first = self._sequence(points[order], np.zeros_like(points)), sizes.cumsum() - sizes
        return _Suit(first[holding], sizes[holding], parts[first][holding], uses[:, order], parts)
