"""The lay-downs that are worth a forecast: a few openings, and steps of one rank each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trainer.bots.additions import Addition, Site, additions
from trainer.bots.estimates.books import cards_short
from trainer.bots.master.hand_features import PLACE, count
from trainer.engine.cards import NATURAL_RANKS, Cards, Rank
from trainer.engine.melds import SHORTEST_MELD
from trainer.engine.play import Groups
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import ALIKE, meld_to_join, shape_to_join, wilds_are_owed

_MOST_OPENINGS = 16
_MOST_WILDS = 3
_JOKER, _TWO = PLACE[Rank.JOKER], PLACE[Rank.TWO]


class RankStep(NamedTuple):
    """Cards for one rank. No rank means the wild meld."""

    rank: Rank | None
    way: Addition


def simplest(position: Position) -> list[Groups]:
    """Openings that stay in, or at stage `draw` claims of any kind."""
    return [play.groups for play in Plays(position).page(0, _MOST_OPENINGS, Order.SIMPLEST)]


def could_empty(position: Position) -> bool:
    """A quick look: whether all but the discard might be laid, to go out or into the foot."""
    rules, melds, held = position.rules, position.ours, count(position.hand)
    loose = [held[PLACE[rank]] for rank in NATURAL_RANKS if not meld_to_join(rules, melds, rank)]
    threes = held[PLACE[Rank.BLACK_THREE]]
    strays = loose.count(1) + held[PLACE[Rank.RED_THREE]] + threes * (threes < SHORTEST_MELD)
    if strays > 1 or loose.count(2) > held[_JOKER] + held[_TWO]:
        return False
    short = 0 if position.foot_waiting else sum(cards_short(rules, melds))
    return short <= len(position.hand)


def steps(position: Position, *, opening: bool) -> Iterator[RankStep]:
    """Each rank lays all its cards, all but one or two, or just enough to finish a canasta."""
    rules, melds, held = position.rules, position.ours, count(position.hand)
    wilds, dead = held[_JOKER] + held[_TWO], position.dead_ranks
    wild_meld = shape_to_join(rules, melds, None)
    spare = 0 if wilds_are_owed(rules, wild_meld.size) else min(wilds, _MOST_WILDS)
    for rank, cards in zip(NATURAL_RANKS, held, strict=False):
        before = shape_to_join(rules, melds, rank)
        if (cards or spare) if before.size else cards + bool(spare) >= SHORTEST_MELD:
            site = Site(rules, ALIKE[rank], before, opening, rank in dead)
            ways = additions(site, cards, spare)[1:]
            yield from (RankStep(rank, way) for way in ways if _is_sensible(way, cards))
    if wilds:
        ways = additions(Site(rules, None, wild_meld, opening), 0, wilds)[1:]
        yield from (RankStep(None, way) for way in ways)


def _is_sensible(way: Addition, held: int) -> bool:
    kept = held - way.naturals
    if way.wilds:
        return kept in (0, pile.PAIR) and (way.wilds == 1 or way.finished > 0)
    return kept <= pile.PAIR or way.finished > 0 or way.naturals == SHORTEST_MELD


def groups_of(hand: Cards, chosen: Iterable[RankStep]) -> Groups:
    """Jokers go down before twos."""
    wilds = iter(sorted((c for c in hand if c.is_wild), key=lambda c: c.rank is Rank.TWO))
    return tuple(
        group
        for rank, way in chosen
        for group in way.groups(rank, (card for card in hand if card.rank is rank), wilds)
    )
