"""Each possible discard: whether it is legal, its risk, what is at stake and what it costs."""

from collections.abc import Iterable

from trainer.analysis.discards.claims import joins_a_sequence, next_seat
from trainer.analysis.discards.findings import Cost, DiscardRisk, Stake, Threat
from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.network import with_likely
from trainer.analysis.discards.risk import Chance, claim_chances
from trainer.engine.cards import Card, Cards, Rank, in_order
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld, MeldKind, Melds, makes_a_sequence
from trainer.engine.places import lay_out
from trainer.engine.play import Group, Play
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import (
    Shape,
    books_to_grow,
    has_room,
    has_several_sets,
    is_set,
    meld_to_join,
    shape_to_join,
)
from trainer.engine.rules.opening import TOP_CARD_AND_PAIR
from trainer.engine.rules.stock import is_last_discard

__all__ = [
    "Cost",
    "DiscardRisk",
    "Stake",
    "Threat",
    "analyse_discards",
    "meld_that_takes",
    "safest",
]

_LIVE = (Threat.THEIR_MELD, Threat.PAIR_OR_WILD, Threat.PAIR, Threat.PAIR_AND_MORE)


def analyse_discards(position: Position, *, claimed: bool = False) -> tuple[DiscardRisk, ...]:
    """One for each rank held, aces first. An illegal discard has the risk that it would have.

    `claimed` says that this turn began by taking the pile, which may make it the deal's last.
    """
    hand = HiddenHand.of_next_player(position)
    draws = Draws(hand)
    costs = {card: _cost(position, card) for card in in_order(position.hand)}
    seats = {card: next_seat(position, hand, card) for card in costs}

    def merit(card: Card) -> tuple[bool, int]:
        return not joins_a_sequence(seats[card]), list(Cost).index(costs[card])

    chosen: dict[Rank, Card] = {}
    for card in costs:
        chosen[card.rank] = max(chosen.get(card.rank, card), card, key=merit)

    verdicts = {rank: judge(position, Play(discard=card)) for rank, card in chosen.items()}
    last = (
        Threat.DEAL_ENDS
        if is_last_discard(position.rules, position.stock, claimed=claimed)
        else None
    )
    threats = {
        rank: Threat.WE_GO_OUT if verdicts[rank].goes_out else last or _threat(seats[card])
        for rank, card in chosen.items()
    }
    live = [rank for rank, threat in threats.items() if threat in _LIVE]
    chances = claim_chances(position, hand, live, tuple(chosen.values()))
    counted = [
        DiscardRisk(
            card=card,
            faults=verdicts[rank].faults,
            risk=(chance := chances.get(rank, Chance(0.0, True, 0.0))).claim,
            exact=chance.exact,
            threat=threats[rank],
            match=chance.match,
            unseen=draws.unseen[rank],
            known=draws.known[rank],
            held=sum(mine.rank is rank for mine in position.hand),
            unseen_wilds=draws.unseen[Rank.JOKER] + draws.unseen[Rank.TWO],
            stake=_stake(position, (*position.pile, card)),
            cost=costs[card],
            error=chance.error,
        )
        for rank, card in chosen.items()
    ]
    return with_likely(position, hand, counted)


def safest(risks: Iterable[DiscardRisk], within: float = 0.0) -> tuple[DiscardRisk, ...]:
    """The legal discards whose risk may be the least, or no more than `within` above it."""
    legal = [risk for risk in risks if risk.legal]
    least = min((risk.most for risk in legal), default=0.0)
    return tuple(risk for risk in legal if risk.least <= least + within)


def meld_that_takes(position: Position, melds: Melds, card: Card) -> Meld | None:
    """One of these melds that would take a natural card as it stands, a set for choice."""
    rules = position.rules
    candidates = [
        meld_to_join(rules, melds, card.rank),
        *books_to_grow(rules, melds, card.rank),
        *(meld for meld in melds if meld.kind is MeldKind.SEQUENCE),
    ]
    for meld in filter(None, candidates):
        places = lay_out(rules, (meld,), (Group((card,), meld.cards),), dead=position.dead_ranks)
        if not any(place.faults for place in places):
            return meld
    return None


def _threat(seat: Position) -> Threat:
    rank = seat.pile[-1].rank
    barred = pile.barring_fault(seat)
    if barred and barred.rule is not Rule.ONE_CARD_HAND:
        return Threat.BLOCKED
    on_sequence = joins_a_sequence(seat)
    if rank in seat.dead_ranks and not on_sequence:
        return Threat.DEAD_RANK
    if barred:
        return Threat.ONE_CARD_HAND
    fewest = 0 if on_sequence else pile.fewest_naturals(seat, rank)
    if fewest is None:
        return Threat.SET_FULL
    if fewest >= pile.PAIR and not _room_for_three(seat):
        return Threat.PAIR_AND_MORE if has_several_sets(seat.rules) else Threat.SET_FULL
    return (Threat.THEIR_MELD, Threat.PAIR_OR_WILD, Threat.PAIR)[min(fewest, pile.PAIR)]


def _room_for_three(seat: Position) -> bool:
    """Whether the meld that the top card would join can take a pair as well."""
    rules, top = seat.rules, seat.pile[-1]
    if top.is_wild:
        return shape_to_join(rules, seat.ours, None).size + TOP_CARD_AND_PAIR <= CANASTA
    return has_room(rules, top.rank, shape_to_join(rules, seat.ours, top.rank), TOP_CARD_AND_PAIR)


def _stake(position: Position, cards: Cards) -> Stake:
    taken = cards[len(pile.pick_up(position.rules, cards).left) :]
    naturals = (card for card in taken if card.is_natural)
    fitting = sum(bool(meld_that_takes(position, position.theirs, card)) for card in naturals)
    wilds = sum(card.is_wild for card in taken)
    return Stake(len(taken), position.rules.points(taken), wilds, fitting)


def _cost(position: Position, card: Card) -> Cost:
    if not card.is_natural:
        return Cost.WILD if card.is_wild else Cost.NOTHING
    if meld_that_takes(position, position.ours, card):
        return Cost.OUR_MELD
    held = sum(mine.rank is card.rank for mine in position.hand)
    melded = meld_to_join(position.rules, position.ours, card.rank)
    alive = card.rank not in position.dead_ranks and not melded
    if alive and is_set(position.rules, card.rank, Shape(min(held, SHORTEST_MELD))):
        return Cost.SET
    only_copy = position.hand.count(card) == 1
    if position.rules.sequences and only_copy and makes_a_sequence(card, position.hand):
        return Cost.SEQUENCE
    return Cost.PAIR if alive and held == pile.PAIR else Cost.NOTHING
