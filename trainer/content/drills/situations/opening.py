"""Hands whose melds come to about the minimum."""

from collections.abc import Callable, Iterator
from itertools import combinations

from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, claiming, laying
from trainer.content.drills.pack import MisdealError
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.melds import Shape, is_set
from trainer.engine.rules.opening import counts_the_pair, counts_top_card

_ADD_UP = "Find what you need to open, then add up each meld that the hand could make."
_MOST_MELDS = 3
_SHAPES = [Shape(*shape) for shape in ((3, 0), (3, 0), (4, 0), (2, 1), (2, 1), (3, 1), (2, 2))]
# Melds are tried on paper, which is cheap, until they come to the right total.
_MOST_SKETCHES = 25


def near_the_minimum(least: int, most: int) -> Callable[[Dealer], Situation]:
    """The hand's melds are worth from `least` to `most` more than it needs."""

    def situation(deal: Dealer) -> Situation:
        need = deal.minimum
        melds = _melds_worth(deal, need + least, need + most)
        position = deal.position(opened=False)
        tries = [laying(*groups) for groups in _ways(deal.rules, melds, position.hand, need)]
        return Situation(position, tries, _ADD_UP)

    return situation


def with_the_pile(least: int, most: int) -> Callable[[Dealer], Situation]:
    """The same, where one of the melds needs the top card."""

    def situation(deal: Dealer) -> Situation:
        rules, rng, need = deal.rules, deal.rng, deal.minimum
        rank = deal.rank()
        deal.top = deal.naturals(rank, 1)
        # Enough points, but no natural pair.
        no_pair = least < 0 and rng.chance(0.3)
        pair = deal.naturals(rank, 1) + deal.wilds(1) if no_pair else deal.naturals(rank, 2)
        first = deal.top + deal.hold(pair)
        counted = first if counts_top_card(rules) else pair * counts_the_pair(rules)
        rest = need - rules.points(counted) + (-least if no_pair else 0)
        melds = _melds_worth(deal, rest + least, rest + most)
        position = deal.position(Stage.DRAW, opened=False)
        tries = [claiming(first, *groups) for groups in _ways(rules, melds, (), rest)]
        hint = "To open with the pile, what must you hold, and which cards count?"
        return Situation(position, [*tries, claiming(first)], hint)

    return situation


def _melds_worth(deal: Dealer, least: int, most: int) -> list[Cards]:
    if least <= 0 <= most:
        return []
    points = deal.rules.points
    free = [rank for rank in deal.plain_ranks if rank not in deal.spoken_for]
    for _ in range(_MOST_SKETCHES if most > 0 else 0):
        sketches: list[Cards] = []
        for rank in deal.rng.shuffled(free)[:_MOST_MELDS]:
            if sum(map(points, sketches)) < least:
                sketches.append(_sketch(deal, rank))
        cards = [card for sketch in sketches for card in sketch]
        size, wilds = len(deal.hand) + len(cards), sum(card.is_wild for card in cards)
        fits = size < deal.rules.hand_size and wilds <= 2 + (least > 100)
        if fits and least <= points(cards) <= most:
            return [_held(deal, sketch) for sketch in sketches]
    raise MisdealError


def _sketch(deal: Dealer, rank: Rank) -> Cards:
    shape = deal.rng.pick(_SHAPES)
    # Where the rules forbid it, a pair with two wild cards stays in as a trap.
    if not is_set(deal.rules, rank, Shape(shape.naturals, min(shape.wilds, 1))):
        shape = Shape(shape.size)
    wilds = [deal.rng.pick((Rank.TWO, Rank.TWO, Rank.JOKER)) for _ in range(shape.wilds)]
    return tuple(map(Card, [rank] * shape.naturals + wilds))


def _held(deal: Dealer, sketch: Cards) -> Cards:
    deal.spoken_for.add(sketch[0].rank)
    return deal.hold(tuple(deal.naturals(card.rank, 1)[0] for card in sketch))


def _ways(rules: Rules, melds: list[Cards], hand: Cards, need: int) -> list[tuple[Cards, ...]]:
    """Lay-downs from these melds, the nearest to the minimum first."""
    ways = [way for n in range(len(melds)) for way in combinations(melds, n + 1)]
    ways += [less for way in ways for less in _one_card_less(way)]
    ways += _eked_out(rules, melds, hand, need)
    return sorted(ways, key=lambda way: abs(sum(map(rules.points, way)) - need + 2))


def _one_card_less(way: tuple[Cards, ...]) -> Iterator[tuple[Cards, ...]]:
    for place, cards in enumerate(way):
        if len(cards) > 3:
            yield (*way[:place], cards[:-1], *way[place + 1 :])


def _eked_out(rules: Rules, melds: list[Cards], hand: Cards, need: int) -> list[tuple[Cards, ...]]:
    """Where the melds fall short: with a bare pair thrown in to make up the points."""
    short = need - sum(map(rules.points, melds))
    used = {card.rank for cards in melds for card in cards}
    for card in hand:
        pair = tuple(other for other in hand if other.rank is card.rank)
        spare = card.is_natural and card.rank not in used
        if spare and len(pair) == 2 and 0 < short <= rules.points(pair):
            return [(*melds, pair)]
    return []
