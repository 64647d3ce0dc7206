"""Weigh each card that could be thrown: what the hand loses, and what the next player may gain."""

from collections import Counter

from trainer.bots import weights
from trainer.bots.danger import Danger
from trainer.bots.options import Option, Reason
from trainer.bots.sequences import sequences_in
from trainer.bots.worth import Worth
from trainer.engine.cards import ACES_AND_SEVENS, THREES, WILDS, Card, Rank, without
from trainer.engine.game import Discard
from trainer.engine.melds import Melds
from trainer.engine.position import Position
from trainer.engine.rules.discard import is_barred
from trainer.engine.rules.melds import shape_to_join
from trainer.engine.scoring.tally import CAUGHT_WITH

# A discard this unlikely to be taken is called safe.
_SAFE = 0.1


def discards(worth: Worth, danger: Danger, position: Position) -> list[Option]:
    """One option for each different card that may be thrown, valued as a change in worth."""
    rules, hand, melds = position.rules, position.hand, position.ours
    hopes, rest = sequences_in(worth.outlook, hand, melds)
    held = Counter(card.rank for card in rest)
    # Hopes of a samba or a special hand span several ranks, so these need the whole hand weighed.
    saved = [card for hope in hopes for card in hope.saved]
    special = rules.special_hands and not melds
    changes: dict[Card, float] = {}
    if linked := dict.fromkeys(hand if special else saved):
        whole = worth.of(hand, melds) - worth.reserve(len(hand)) + worth.reserve(len(hand) - 1)
        changes = {card: worth.of(without(hand, [card]), melds) - whole for card in linked}
    if not special:
        for card in {card.rank: card for card in rest}.values():
            changes[card] = _change(worth, card.rank, held, melds)

    options = []
    for card, change in changes.items():
        if is_barred(position, card):
            continue
        risk = danger.risk(card.rank) if card.is_natural else 0
        value = change - risk * danger.loss(card.rank)
        if card.is_wild and not worth.outlook.frozen:
            value += _freezing(worth, danger, melds)
        options.append(Option((Discard(card),), value, _reason(position, card, risk), risk))
    return options


def _change(worth: Worth, rank: Rank, held: Counter[Rank], melds: Melds) -> float:
    if rank in WILDS:
        laid = shape_to_join(worth.rules, melds, None).size
        jokers, twos = held[Rank.JOKER], held[Rank.TWO]
        after = worth.wilds(laid, jokers - (rank is Rank.JOKER), twos - (rank is Rank.TWO))
        return after - worth.wilds(laid, jokers, twos)
    if rank in THREES:
        return worth.black_threes(held[rank] - 1) - worth.black_threes(held[rank])
    shape = shape_to_join(worth.rules, melds, rank)
    return worth.rank(rank, shape, held[rank] - 1) - worth.rank(rank, shape, held[rank])


def _freezing(worth: Worth, danger: Danger, melds: Melds) -> float:
    """Freezing hurts the side with more melds for a discard to fall on."""
    theirs, ours = (sum(meld.rank is not None for meld in side) for side in (danger.melds, melds))
    pile = worth.outlook.stake + 3 * weights.PILE_CARD
    return worth.style.freezing * worth.staying * (theirs - ours) * pile


def _reason(position: Position, card: Card, risk: float) -> Reason:
    if card.is_wild:
        return Reason.SAFE_DISCARD if position.freezing_card else Reason.FREEZE
    if card.is_three:
        return Reason.BLOCK
    fined = position.rules.held_aces_or_sevens_penalty and card.rank in ACES_AND_SEVENS
    if fined and sum(held.rank is card.rank for held in position.hand) >= CAUGHT_WITH:
        return Reason.AVOID_PENALTY
    return Reason.SAFE_DISCARD if risk < _SAFE else Reason.SPARE_CARD
