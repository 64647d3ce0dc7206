"""Each possible discard: whether it is legal, its risk, what is at stake and what it costs."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.analysis.discards.claims import next_seat
from trainer.analysis.discards.estimates import CLOSE
from trainer.analysis.discards.hidden_hand import Draws, HiddenHand
from trainer.analysis.discards.risk import Chance, claim_chances
from trainer.engine.cards import Card, Cards, Rank, in_order, points
from trainer.engine.faults import Fault, Rule
from trainer.engine.judge import judge
from trainer.engine.melds import SHORTEST_MELD, MeldKind, Melds, makes_a_sequence
from trainer.engine.places import lay_out
from trainer.engine.play import Group, Play
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.melds import Shape, is_set, meld_to_join
from trainer.engine.rules.stock import is_last_discard


class Threat(StrEnum):
    """The least that the next player needs for the top card, or why nothing will do."""

    WE_GO_OUT = "we-go-out"
    DEAL_ENDS = "deal-ends"
    BLOCKED = "blocked"
    DEAD_RANK = "dead-rank"
    SET_FULL = "set-full"
    ONE_CARD_HAND = "one-card-hand"
    THEIR_MELD = "their-meld"
    PAIR_OR_WILD = "pair-or-wild"
    PAIR = "pair"


class Cost(StrEnum):
    """The best use that our own hand had for the card, dearest first."""

    WILD = "wild"
    OUR_MELD = "our-meld"
    SET = "set"
    SEQUENCE = "sequence"
    PAIR = "pair"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Stake:
    """The pile, with the discard on it."""

    cards: int
    points: int
    wilds: int
    # How many of its cards could go straight onto the next player's melds.
    fitting: int


@dataclass(frozen=True, slots=True)
class DiscardRisk:
    card: Card
    faults: tuple[Fault, ...]
    # The chance that the next player then has a legal claim. Within `error` of the truth.
    risk: float
    exact: bool
    threat: Threat
    # The chance that they hold what the top card needs, before the minimum and the cards left.
    match: float
    # Cards of this rank: that we can't see, that they are known to hold, and in our own hand.
    unseen: int
    known: int
    held: int
    unseen_wilds: int
    stake: Stake
    cost: Cost
    # 0 where `exact`, and otherwise 0.01, unless there was no time to get so close.
    error: float = 0.0

    @property
    def legal(self) -> bool:
        return not self.faults

    @property
    def rough(self) -> bool:
        return self.error > CLOSE

    @property
    def least(self) -> float:
        """What a rough risk could be at its lowest. A close one is taken at its word."""
        return max(0.0, self.risk - self.error) if self.rough else self.risk

    @property
    def most(self) -> float:
        return min(self.match, self.risk + self.error) if self.rough else self.risk


def analyse_discards(position: Position) -> tuple[DiscardRisk, ...]:
    """One for each rank held, aces first. An illegal discard has the risk that it would have."""
    hand = HiddenHand.of_next_player(position)
    draws = Draws(hand)
    costs = {card: _cost(position, card) for card in in_order(position.hand)}
    cheapest: dict[Rank, Card] = {}
    for card in costs:
        rival = cheapest.setdefault(card.rank, card)
        cheapest[card.rank] = max(rival, card, key=lambda mine: list(Cost).index(costs[mine]))

    faults = {r: judge(position, Play(discard=card)).faults for r, card in cheapest.items()}
    threats = {
        rank: _ending(position, legal=not faults[rank]) or _threat(next_seat(position, hand, card))
        for rank, card in cheapest.items()
    }
    live = (Threat.THEIR_MELD, Threat.PAIR_OR_WILD, Threat.PAIR)
    chances = claim_chances(position, hand, [r for r in threats if threats[r] in live])
    return tuple(
        DiscardRisk(
            card=card,
            faults=faults[rank],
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
        for rank, card in cheapest.items()
    )


def safest(risks: Iterable[DiscardRisk], within: float = 0.0) -> tuple[DiscardRisk, ...]:
    """The legal discards whose risk may be the least, or no more than `within` above it."""
    legal = [risk for risk in risks if risk.legal]
    least = min((risk.most for risk in legal), default=0.0)
    return tuple(risk for risk in legal if risk.least <= least + within)


def _ending(position: Position, *, legal: bool) -> Threat | None:
    if legal and len(position.hand) == 1:
        return Threat.WE_GO_OUT
    if is_last_discard(position.rules, position.stock):
        return Threat.DEAL_ENDS
    return None


def _threat(seat: Position) -> Threat:
    rank = seat.pile[-1].rank
    barred = pile.barring_fault(seat)
    if barred and barred.rule is not Rule.ONE_CARD_HAND:
        return Threat.BLOCKED
    if rank in seat.dead_ranks:
        return Threat.DEAD_RANK
    if barred:
        return Threat.ONE_CARD_HAND
    fewest = pile.fewest_naturals(seat, rank)
    if fewest is None:
        return Threat.SET_FULL
    return (Threat.THEIR_MELD, Threat.PAIR_OR_WILD, Threat.PAIR)[min(fewest, pile.PAIR)]


def _stake(position: Position, cards: Cards) -> Stake:
    fitting = sum(_fits(position, position.theirs, card) for card in cards if card.is_natural)
    return Stake(len(cards), points(cards), sum(card.is_wild for card in cards), fitting)


def _fits(position: Position, melds: Melds, card: Card) -> bool:
    joined = meld_to_join(position.rules, melds, card.rank)
    homes = (meld for meld in melds if meld is joined or meld.kind is MeldKind.SEQUENCE)
    tries = (
        lay_out(position.rules, (meld,), (Group((card,), meld.cards),), dead=position.dead_ranks)
        for meld in homes
    )
    return any(not any(place.faults for place in places) for places in tries)


def _cost(position: Position, card: Card) -> Cost:
    if not card.is_natural:
        return Cost.WILD if card.is_wild else Cost.NOTHING
    if _fits(position, position.ours, card):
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
