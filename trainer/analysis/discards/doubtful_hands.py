"""The hands whose claims a count may have missed, for when they are few enough to try."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import product

from trainer.analysis.discards.claims import throwable
from trainer.analysis.discards.hidden_hand import HiddenHand, handfuls
from trainer.analysis.discards.reach import Needs, Throwable
from trainer.engine.cards import HEIGHT, WILDS, Card, Cards, Rank
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.position import Position
from trainer.engine.rules.going_out import bars_going_out
from trainer.engine.rules.melds import Shape, has_several_sets, set_faults, shape_to_join


def doubtful_hands(
    seat: Position, hand: HiddenHand, goal: Needs, top: Rank
) -> Iterator[tuple[Cards, int]]:
    """The hidden part of each, with the ways to draw it.

    A side that has opened is in doubt only with one card at most to spare, or with no discard.
    """
    if not seat.opened:
        yield from handfuls(list(Counter(hand.pool).items()), hand.drawn)
        return
    sequences = [meld.cards for meld in seat.ours if meld.kind is MeldKind.SEQUENCE]

    def alike(card: Card) -> Card:
        if card.is_wild and top not in WILDS:
            return Card(Rank.TWO)
        return card if goal.discard or _is_near(card, sequences) else Card(card.rank)

    pool = Counter(map(alike, hand.pool))
    used = {card: n for card, n in pool.items() if card.is_wild or card.rank is top}
    barred = {
        c: n for c, n in pool.items() if goal.discard and throwable(seat, c.rank) is Throwable.NEVER
    }
    others = {card.rank for card in barred if card.is_natural} - {top}
    known = Counter(card.rank for card in hand.known)
    may_shed = cache(partial(_may_shed, seat))
    for cards, ways in handfuls(list((barred | used).items()), hand.drawn):
        ranks = [card.rank for card in cards]
        if all(may_shed(rank, known[rank] + ranks.count(rank)) for rank in others):
            yield cards, ways
    if hand.drawn:
        spare = [(card, n) for card, n in pool.items() if card not in used and card not in barred]
        parts = handfuls(list(used.items()), hand.drawn - 1), handfuls(spare, 1)
        yield from ((one + other, n * m) for (one, n), (other, m) in product(*parts))


def _may_shed(seat: Position, rank: Rank, held: int) -> bool:
    """False only if so many cards of a rank are sure to keep the player from going out."""
    rules = seat.rules
    if held <= 1 or rules.sequences or has_several_sets(rules) or seat.foot_waiting:
        return True
    down = shape_to_join(rules, seat.ours, rank)
    # One card may be left to throw, or one picked up to meld.
    each = product(range(held - 1, held + 2), range(CANASTA))
    return any(
        not bars_going_out(rules, rank, after)
        and not any(set_faults(rules, rank, down, after, opening=False))
        for after in (Shape(down.naturals + n, down.wilds + wilds) for n, wilds in each)
    )


def _is_near(card: Card, sequences: list[Cards]) -> bool:
    """Whether its suit can matter to a hand of two ranks, which can only add to a sequence."""
    return card.is_natural and any(
        end.suit == card.suit and abs(HEIGHT[end.rank] - HEIGHT[card.rank]) <= 2
        for sequence in sequences
        for end in (sequence[0], sequence[-1])
    )
