"""Hands that are shown whole instead of melded, and how near some cards are to one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from trainer.engine.cards import NATURAL_RANKS, WILDS, Cards, Rank, copies
from trainer.engine.hand_shapes import (
    SPECIAL_HAND,
    Filling,
    HandGroup,
    HandShape,
    SpecialHand,
    SpecialHandRule,
)
from trainer.engine.options import Options

__all__ = [
    "NearHand",
    "Need",
    "SpecialHand",
    "award",
    "best_special_hand",
    "has_a_straight",
    "nearest_special_hands",
    "special_hand_named",
    "special_hands_of",
]


class Need(NamedTuple):
    """One group of a special hand, with its rank settled."""

    ranks: frozenset[Rank]
    size: int
    held: int


class NearHand(NamedTuple):
    rule: SpecialHandRule
    groups: tuple[Need, ...]

    @property
    def missing(self) -> int:
        """How many cards have yet to be drawn."""
        return sum(group.size - group.held for group in self.groups)


def special_hands_of(rules: Options) -> tuple[SpecialHandRule, ...]:
    """Those that the table plays."""
    return _listed(rules) if rules.special_hands else ()


def _listed(rules: Options) -> tuple[SpecialHandRule, ...]:
    return rules.special_hand_list or _usual(rules.garbage_hand_bonus)


@lru_cache(maxsize=16)
def _usual(garbage: int) -> tuple[SpecialHandRule, ...]:
    wild_pairs = "2 aces, 2 sevens, 2 twos, 2, 2, 2, 2"
    return (
        SpecialHandRule(name="Straight", shape="ace to king, 1 joker", award=3000),
        SpecialHandRule(name="Pairs", shape="2, 2, 2, 2, 2, 2, 2", award=2500),
        SpecialHandRule(name="Wild pairs", shape=wild_pairs, award=2000, wild_group=True),
        SpecialHandRule(name="Garbage", shape="4, 4, 3, 3", award=garbage),
    )


def special_hand_named(rules: Options, special: str) -> SpecialHandRule | None:
    """By its id, whether or not special hands are switched on."""
    return next((rule for rule in _listed(rules) if rule.id == special), None)


def award(rules: Options, special: str) -> int:
    rule = special_hand_named(rules, special)
    return rule.award if rule else 0


def has_a_straight(rules: Options) -> bool:
    """Whether any special hand has a use for a three."""
    shapes = (shape for rule in special_hands_of(rules) for shape in rule.shapes)
    return any(group.filling is Filling.THREES for shape in shapes for group in shape)


def best_special_hand(rules: Options, hand: Cards) -> SpecialHandRule | None:
    """What these cards make at this table. A hand of two kinds earns the higher award."""
    near = nearest_special_hands(rules, hand) if len(hand) == SPECIAL_HAND else []
    return near[0].rule if near and not near[0].missing else None


def nearest_special_hands(
    rules: Options, hand: Cards, unseen: Mapping[Rank, int] | None = None
) -> list[NearHand]:
    """Each that the table plays: the nearest first, and of equals the dearest.

    Between ranks that are held alike, it counts on those with most cards `unseen`.
    """
    held = Counter(card.rank for card in hand)
    longest = sorted(NATURAL_RANKS, key=lambda r: (-held[r], -unseen[r] if unseen else 0))
    nearest = []
    for rule in special_hands_of(rules):
        shapes = _settled(rule, rules.packs)
        ways = (NearHand(rule, _filled(shape, held, longest)) for shape in shapes)
        if near := min(ways, key=lambda way: way.missing, default=None):
            nearest.append(near)
    return sorted(nearest, key=lambda n: (n.missing, not n.rule.wins_game, -n.rule.award))


@lru_cache(maxsize=256)
def _settled(rule: SpecialHandRule, packs: int) -> tuple[HandShape, ...]:
    """Its shapes that the packs can hold, with each group of like wilds made twos or jokers."""
    shapes = (
        settled
        for shape in rule.shapes
        for one in (shape, *(_with_a_wild_group(shape) if rule.wild_group else ()))
        for settled in _with_wild_ranks(one)
        if all(group.size <= _most(group, packs) for group in settled)
    )
    return tuple({tuple(sorted(shape, reverse=True)): None for shape in shapes})


def _most(group: HandGroup, packs: int) -> int:
    each = [copies(rank, packs) for rank in group.ranks]
    return max(each) if group.filling is Filling.NATURALS else sum(each)


def _with_a_wild_group(shape: HandShape) -> Iterator[HandShape]:
    for at, group in enumerate(shape):
        if group.filling is Filling.NATURALS:
            yield (*shape[:at], HandGroup(group.size, Filling.LIKE_WILDS), *shape[at + 1 :])


def _with_wild_ranks(shape: HandShape) -> Iterator[HandShape]:
    like = [group for group in shape if group.filling is Filling.LIKE_WILDS]
    rest = [group for group in shape if group.filling is not Filling.LIKE_WILDS]
    free = sorted(WILDS.difference(*(group.ranks for group in rest)))
    for ranks in permutations(free, len(like)):
        yield (*rest, *(HandGroup(one.size, rank) for one, rank in zip(like, ranks, strict=True)))


def _filled(shape: HandShape, held: Counter[Rank], longest: list[Rank]) -> tuple[Need, ...]:
    """The shape lies largest group first, and each takes the longest rank left."""
    named = {group.filling for group in shape}
    spare = (rank for rank in longest if rank not in named)
    needs = []
    for group in shape:
        ranks = frozenset({next(spare)}) if group.filling is Filling.NATURALS else group.ranks
        needs.append(Need(ranks, group.size, min(group.size, sum(held[rank] for rank in ranks))))
    return tuple(needs)
