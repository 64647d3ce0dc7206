"""A special hand's shape in plain words."""

from trainer.engine.cards import NATURAL_RANKS, WILDS, Rank
from trainer.engine.hand_shapes import Filling, HandGroup, HandShape, SpecialHandRule
from trainer.engine.options import Options
from trainer.engine.rules.special_hands import NearHand, Need
from trainer.wording.cards import (
    a_or_counted,
    counted,
    listed,
    number,
    rank_name,
    rank_plural,
)

_ACE_TO_KING = {
    *(HandGroup(1, rank) for rank in (*NATURAL_RANKS, Rank.TWO)),
    HandGroup(1, Filling.THREES),
}
_KINDS = {
    Filling.LIKE_WILDS: "like wild",
    Filling.WILDS: "wild card",
    Filling.THREES: "three",
}


def shape_in_words(hand: SpecialHandRule) -> str:
    """As in "groups of five, four, three and two; one group may be like wilds"."""
    said = "; or ".join(map(_shape, hand.shapes))
    return f"{said}; one group may be like wilds" if _may_use_like_wilds(hand) else said


def _may_use_like_wilds(hand: SpecialHandRule) -> bool:
    fillings = (group.filling for shape in hand.shapes for group in shape)
    return hand.wild_group and Filling.NATURALS in fillings


def names_of_special_hands(rules: Options) -> tuple[str, ...]:
    """A club may have typed them, so no table's words may alter them."""
    return tuple(hand.name for hand in rules.special_hand_list)


def has_like_wilds(hand: SpecialHandRule) -> bool:
    groups = (group for shape in hand.shapes for group in shape)
    named = any(group.filling is Filling.LIKE_WILDS and group.size > 1 for group in groups)
    return named or _may_use_like_wilds(hand)


def cards_lacking(near: NearHand) -> str:
    """As in "a king and two twos"."""
    return listed([_lacking(group) for group in near.groups if group.held < group.size])


def _lacking(group: Need) -> str:
    if len(group.ranks) == 1:
        name = rank_name(*group.ranks)
    else:
        name = "wild card" if group.ranks == WILDS else "three"
    return a_or_counted(group.size - group.held, name)


def _shape(shape: HandShape) -> str:
    run = ["one of each rank from ace to king"] if set(shape) >= _ACE_TO_KING else []
    groups = [group for group in shape if not (run and group in _ACE_TO_KING)]
    sizes = [group.size for group in groups if group.filling is Filling.NATURALS]
    pairs = [group.filling for group in groups if group.size == 2]
    ranks = [filling for filling in pairs if isinstance(filling, Rank)]
    paired = [f"a pair each of {listed(list(map(rank_plural, ranks)))}"] if len(ranks) > 1 else []
    named = [
        _named(group)
        for group in groups
        if group.filling is not Filling.NATURALS and not (paired and group.filling in ranks)
    ]
    if paired:
        *first, last = *paired, *named, *_of_any_rank(sizes, other=True)
    else:
        *first, last = *run, *_of_any_rank(sizes), *named
    return f"{', '.join(first)}, plus {last}" if first else last


def _of_any_rank(sizes: list[int], *, other: bool = False) -> list[str]:
    """The groups of naturals whose ranks the player chooses."""
    if len(set(sizes)) != 1:
        return [f"groups of {listed(list(map(number, sizes)))}"] if sizes else []
    size, more = sizes[0], "other " if other else ""
    if size <= 2:
        return [counted(len(sizes), more + ("pair" if size == 2 else "odd card"))]
    return [f"{counted(len(sizes), more + 'group')} of {number(size)}"]


def _named(group: HandGroup) -> str:
    filling = group.filling
    lone_wild = group.size == 1 and filling is Filling.LIKE_WILDS
    kind = rank_name(filling) if isinstance(filling, Rank) else _KINDS[filling]
    return a_or_counted(group.size, "wild card" if lone_wild else kind)
