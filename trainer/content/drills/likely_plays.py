"""Plays that a learner might try. None is known to be right or wrong until it is judged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.engine.cards import Card, Cards, Rank, without
from trainer.engine.melds import SHORTEST_MELD, Meld, MeldKind
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules.melds import meld_to_join


@dataclass(frozen=True)
class Situation:
    """A position with some tries, the most tempting first, and a hint that gives none away."""

    position: Position
    tries: list[Play]
    hint: str


def onto(meld: Meld, cards: Cards) -> Group:
    return Group(cards, (Card(meld.rank),) if meld.rank else meld.cards)


def laying(*groups: Group | Cards) -> Play:
    return Play(lay=tuple(g if isinstance(g, Group) else Group(g) for g in groups if g))


def claiming(*groups: Group | Cards) -> Play:
    return Play(claim=laying(*groups).lay)


def to_the_end(position: Position, play: Play) -> Play:
    """With the last card thrown, if just one is left."""
    left = without(position.hand, cards_of(play.lay))
    return replace(play, discard=left[0]) if len(left) == 1 else play


def wilds_elsewhere(position: Position, play: Play) -> Iterator[Play]:
    """The lay-down with one wild card moved. A meld that can't do without it stays in the hand."""
    groups = play.lay
    for place, group in enumerate(groups):
        meld = group.named
        for wild in dict.fromkeys(card for card in group.cards if card.is_wild):
            rest = without(group.cards, [wild])
            joins = group.on or (
                meld.rank and meld_to_join(position.rules, position.ours, meld.rank)
            )
            stands = len(rest) >= (1 if joins else SHORTEST_MELD)
            left = (*groups[:place], *[replace(group, cards=rest)] * stands, *groups[place + 1 :])
            for moved in _with_wild(position, left, wild, meld.rank):
                yield replace(play, lay=moved)


def _with_wild(
    position: Position, groups: Groups, wild: Card, bar: Rank | None
) -> Iterator[Groups]:
    ranks = [group.named.rank for group in groups]
    for place, (group, rank) in enumerate(zip(groups, ranks, strict=True)):
        if rank and rank is not bar:
            more = replace(group, cards=(*group.cards, wild))
            yield (*groups[:place], more, *groups[place + 1 :])
    for meld in sorted(position.ours, key=lambda meld: (meld.is_canasta, -len(meld))):
        if meld.kind is MeldKind.SET and meld.rank is not bar and meld.rank not in ranks:
            yield (*groups, onto(meld, (wild,)))


def all_it_can(position: Position) -> Play:
    """The most cards that the hand can lay, were it free to go out, and any last one thrown."""
    assert position.stage is Stage.MELD
    # Two cards that meld with nothing lift the need to stay in, and neither has to be thrown.
    hand = (*position.hand, *[Card(Rank.RED_THREE)] * 2)
    padded = replace(position, hand=hand, may_discard=False)
    most = Plays(padded).first(Order.MOST_CARDS)
    return to_the_end(position, Play(lay=most.groups if most else ()))
