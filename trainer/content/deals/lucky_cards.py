"""The cards that would be luckiest for the learner: to draw, or to find in the pile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainer.content.deals.hands import PLAIN_RANKS, awkwardness, by_rank, unfinished
from trainer.content.deals.hidden_cards import of_rank
from trainer.content.deals.layout import distance, with_pile
from trainer.content.deals.script import Aim, Twist
from trainer.content.deals.story import Story, turns
from trainer.engine.cards import Card, Cards, Rank, without
from trainer.engine.game import View
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.rules.pile import PAIR

# Of a hand, the number of cards that are to follow, and the next card. The lower the luckier.
_Luck = Callable[[Cards, int, Card], tuple[float, ...]]


def lucky_draw(story: Story, view: View, pool: Cards) -> Cards:
    cards = lucky_cards(story, view, view.hand, pool, view.table.rules.draw)
    if Twist.THREE in story.twists and not turns(view):
        return of_rank(pool, Rank.RED_THREE, 1) + cards[1:] + cards[:1]
    return cards


def lucky_cards(story: Story, view: View, hand: Cards, pool: Cards, count: int) -> Cards:
    """`hand` is what the learner will hold when these cards come."""
    wilds = [Rank.TWO] * story.reaches_the_foot(view.table.rules) + [Rank.JOKER]
    return _luckiest(pool, wilds, hand, count, partial(_luck, story, view))


def lucky_foot(story: Story, after: Position, pool: Cards) -> Cards:
    """`after` is the position once the hand is empty."""

    def luck(hand: Cards, more: int, card: Card) -> tuple[float, ...]:
        return distance(story, replace(after, hand=hand, foot=0), [Aim.GO_OUT], card, more)

    return _luckiest(pool, [Rank.TWO, Rank.JOKER], (), after.foot or 0, luck)


def _luckiest(pool: Cards, wilds: list[Rank], hand: Cards, count: int, luck: _Luck) -> Cards:
    """One at a time."""
    cards: Cards = ()
    for more in reversed(range(count)):
        left = without(pool, cards)
        choices = [card for rank in (*PLAIN_RANKS, *wilds) for card in of_rank(left, rank, 1)]
        cards += tuple(sorted(choices, key=partial(luck, hand + cards, more))[:1])
    return cards


def _luck(story: Story, view: View, hand: Cards, more: int, card: Card) -> tuple[float, ...]:
    pending, held = story.pending(view), by_rank((*hand, card))
    drawn = replace(view.position, hand=(*hand, card), stage=Stage.MELD, partner_says=None)
    if not drawn.opened and not Plays(replace(drawn, hand=hand)):
        worth = drawn.rules.values[card.rank]
        return not Plays(drawn), -worth * (card.is_wild or len(held[card.rank]) > 1)
    pairs = [rank for rank, cards in held.items() if len(cards) >= PAIR]
    if story.reaches_the_foot(drawn.rules):
        coming = with_pile(replace(drawn, hand=hand), pending)
        return Aim.TAKE_PILE in pending and not pairs, *distance(story, coming, pending, card, more)
    if card.is_wild:
        return (2,)
    if pending == [Aim.GO_OUT] and _goes_out_with_a_discard(drawn):
        return -1, len(held[card.rank]), card.rank in {meld.rank for meld in drawn.ours}
    sets = [rank for rank, cards in held.items() if len(cards) >= SHORTEST_MELD]
    return (
        pending[:1] == [Aim.MELD] and not sets,
        Aim.TAKE_PILE in pending and not pairs,
        Aim.OPEN in pending and card.rank in (story.pair, story.main),
        Aim.TAKE_PILE in pending and card.rank is story.pair and card.rank in sets,
        _short_of_canastas(story, view, drawn),
        card.rank is story.spare and not turns(view),
        Aim.CANASTA in pending and _steals_the_canasta(story, view, drawn.hand, card),
        awkwardness(view, drawn.hand) if Aim.GO_OUT in pending else len(held[card.rank]),
    )


def _steals_the_canasta(story: Story, view: View, hand: Cards, card: Card) -> bool:
    """Whether the card is one for partner to add, or would finish another meld first."""
    if card.rank is story.main:
        return True
    down = len(unfinished(view).get(card.rank, ()))
    return down + len(by_rank(hand)[card.rank]) >= CANASTA


def _goes_out_with_a_discard(position: Position) -> bool:
    simplest = Plays(position, goes_out=True).first()
    return bool(simplest and simplest.kept)


def _short_of_canastas(story: Story, view: View, position: Position) -> int:
    """The cards still wanted for the canastas that nobody else will make."""
    rules, held = position.rules, by_rank(position.hand)
    lacking = canastas_lacking(rules, position.ours)
    if not rules.has_partner and Aim.GO_OUT in story.aims:
        wanted = max(lacking.total, lacking != NO_CANASTA)
    else:
        wanted = int(story.pending(view)[:1] == [Aim.CANASTA])
    ranks = {story.main: 0, story.pair: 0} | {m.rank: len(m) for m in position.ours if m.rank}
    gaps = sorted(
        max(0, CANASTA - size - len(held[rank])) for rank, size in ranks.items() if size < CANASTA
    )
    spare = wanted > lacking.natural or rules.has_partner
    wilds = sum(card.is_wild for card in position.hand) if spare and rules.sets_take_wilds else 0
    return max(0, sum(gaps[:wanted]) - min(wilds, 1))
