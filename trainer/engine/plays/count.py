"""Count the lay-downs without listing them.

The ways to reach a tally, by how many twos and jokers they use, are a polynomial. It is packed
into one integer, so that a single multiplication takes a step for every number of wilds at once.
"""

from collections import defaultdict
from functools import lru_cache
from math import gcd
from typing import NamedTuple, TypeVar

from trainer.engine.plays.choices import JOKER_EXTRA, WILDS_BARRED, MeldChoices
from trainer.engine.plays.sharings import Sharings, spreads
from trainer.engine.plays.space import Slot, Space
from trainer.engine.plays.tally import SearchTally, Terms, make_tally, steps
from trainer.engine.rules.opening import WAIVED

_Ways = dict[SearchTally, int]
# Ways that are short of the minimum, by how far. They share one tally, which is short by WAIVED,
# so that its steps are worked out once and show what each counts.
_Wanting = dict[SearchTally, dict[int, int]]
_Key = TypeVar("_Key")


class _Packing(NamedTuple):
    twos: int
    jokers: int
    # For one coefficient.
    bits: int

    def place(self, twos: int, jokers: int) -> int:
        """Leaves room for the product of two polynomials, before it is cut back."""
        return (twos * (2 * self.jokers + 1) + jokers) * self.bits


def count(space: Space) -> int:
    if space.start is None:
        return 0
    packing = _Packing(space.twos, space.jokers, _bits_enough(space))
    held = _held(packing)
    short = space.start.short
    ways: _Ways = {} if short else {space.start: 1}
    wanting: _Wanting = {_short_by(WAIVED, space.start): {short: 1}} if short else {}
    for slot, grain in zip(space.slots, _grains(space), strict=True):
        following: _Ways = defaultdict(int)
        for tally, here in ways.items():
            for after, more in _steps(*space.facing(slot, tally), space.terms, packing):
                following[after] += here * more
        if wanting:
            wanting = _towards_minimum(wanting, following, space, slot, packing, grain)
        ways = _cut_back(following, held)
    for tally, by_short in wanting.items():
        ways |= {_short_by(short, tally): here for short, here in by_short.items()}
    coefficient, places = (1 << packing.bits) - 1, _places(packing)
    return sum(
        here >> places[wilds][jokers] & coefficient
        for tally, here in ways.items()
        if not space.is_hopeless(tally)
        for wilds in range(space.terms.wilds + 1)
        for jokers in space.jokers_allowed(tally, wilds)
    )


def _towards_minimum(
    wanting: _Wanting, met: _Ways, space: Space, slot: Slot, packing: _Packing, grain: int
) -> _Wanting:
    """Takes one slot's steps, and adds to `met` the ways that reach the minimum by them."""
    following: _Wanting = defaultdict(lambda: defaultdict(int))
    for tally, by_short in wanting.items():
        for after, more in _steps(*space.facing(slot, tally), space.terms, packing):
            counted, enough = WAIVED - after.short, 0
            still = following[_short_by(WAIVED, after)]
            for short, here in by_short.items():
                if short > counted:
                    still[short - counted + (counted - short) % grain] += here * more
                else:
                    enough += here
            if enough:
                met[_short_by(0, after)] += enough * more
    held = _held(packing)
    return {tally: left for tally, every in following.items() if (left := _cut_back(every, held))}


def _short_by(points: int, tally: SearchTally) -> SearchTally:
    wilds, _, kept, marks, lacking, idle, uses = tally
    return make_tally((wilds, points, kept, marks, lacking, idle, uses))


def _cut_back(ways: dict[_Key, int], held: int) -> dict[_Key, int]:
    """Without the ways that take more twos or jokers than the hand has."""
    return {key: left for key, every in ways.items() if (left := every & held)}


def _grains(space: Space) -> list[int]:
    """For each slot, what the points still to come after it are all multiples of.

    Where only tens can follow, 35 short is the same as 40 short, and the two share a tally.
    """
    if space.position.opened:
        return [1] * len(space.slots)
    grain, grains = JOKER_EXTRA, []
    for slot in reversed(space.slots):
        grains.append(grain)
        grain = gcd(grain, slot.choices.grain)
    return grains[::-1]


def _bits_enough(space: Space) -> int:
    """For every choice at every slot with every split of the jokers. Rounded, to share steps."""
    most = 1
    for slot in space.slots:
        most *= len(slot.choices.all)
        if space.shares:
            most *= _most_sharings(slot.choices, space.terms.wilds)
    return ((most << 2 * space.jokers + len(space.slots)).bit_length() // 16 + 1) * 16


@lru_cache(maxsize=4_096)
def _most_sharings(choices: MeldChoices, wilds: int) -> int:
    """No choice is more plays than this, for a given number of jokers."""
    each = (choice.sharings for choice in choices.all if choice.wilds <= wilds)
    return max(
        (
            sum(map(spreads, sharings.plans))
            for sharings in each
            if sharings and not sharings.is_plain
        ),
        default=1,
    )


@lru_cache(maxsize=256)
def _places(packing: _Packing) -> list[list[int]]:
    """For each number of wilds, and of jokers among them."""
    every = range(packing.twos + packing.jokers + 1)
    return [
        [packing.place(wilds - jokers, jokers) for jokers in range(wilds + 1)] for wilds in every
    ]


@lru_cache(maxsize=256)
def _held(packing: _Packing) -> int:
    row = (1 << packing.place(0, packing.jokers + 1)) - 1
    return sum(row << packing.place(twos, 0) for twos in range(packing.twos + 1))


@lru_cache(maxsize=4_096)
def _steps(
    choices: MeldChoices, tally: SearchTally, terms: Terms, packing: _Packing
) -> list[tuple[SearchTally, int]]:
    """Moves that differ only in their wilds are one step, and its tally uses none."""
    merged: dict[SearchTally, int] = defaultdict(int)
    splits, spare = _splits(packing), 0 if tally.marks & WILDS_BARRED else terms.wilds
    for move, after in steps(choices, tally, terms, by_wilds=False):
        ways = 0
        for choice in move.choices:
            if choice.wilds <= spare:
                ways += splits[choice.wilds]
                if choice.sharings and not choice.sharings.is_plain:
                    ways += _other_sharings(choice.sharings, choice.wilds, packing)
        if ways:
            merged[after] += ways
    return list(merged.items())


def _other_sharings(sharings: Sharings, wilds: int, packing: _Packing) -> int:
    """The plays beyond one to a choice, which come of putting the jokers on different melds."""
    return sum(
        sharings.count(jokers) - 1 << packing.place(wilds - jokers, jokers)
        for jokers in range(max(0, wilds - packing.twos), min(wilds, packing.jokers) + 1)
    )


@lru_cache(maxsize=256)
def _splits(packing: _Packing) -> list[int]:
    """For each number of wilds, the ways to make it up."""
    splits = [0] * (packing.twos + packing.jokers + 1)
    for twos in range(packing.twos + 1):
        for jokers in range(packing.jokers + 1):
            splits[twos + jokers] += 1 << packing.place(twos, jokers)
    return splits
