"""Weigh each card that could be thrown: what the hand loses, and what the next player may gain."""

from collections import Counter

from trainer.bots.estimates import weights
from trainer.bots.estimates.danger import Danger
from trainer.bots.estimates.sequences import sequences_in
from trainer.bots.estimates.worth import Worth
from trainer.bots.options import Option, Reason
from trainer.engine.cards import Card, Rank, without
from trainer.engine.game import Discard
from trainer.engine.melds import Melds
from trainer.engine.position import Position
from trainer.engine.rules import pile
from trainer.engine.rules.discard import is_barred
from trainer.engine.scoring.side import holding_penalty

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
        alike = {card: card if rules.sequences else card.rank for card in linked}
        once = {kind: card for card, kind in alike.items()}
        left = {kind: worth.of(without(hand, [card]), melds) for kind, card in once.items()}
        changes = {card: left[kind] - whole for card, kind in alike.items()}
    if not special:
        for card in {card.rank: card for card in rest}.values():
            changes[card] = worth.one_more(card.rank, held, melds, -1)

    options = []
    for card, change in changes.items():
        if is_barred(position, card):
            continue
        risk = danger.risk_of(card)
        value = change - risk * danger.loss(card.rank)
        if card.is_wild and pile.freezes(rules, worth.outlook.pile, card):
            value += _freezing(worth, danger, melds)
        options.append(Option((Discard(card),), value, discard_reason(position, card, risk), risk))
    return options


def _freezing(worth: Worth, danger: Danger, melds: Melds) -> float:
    """Freezing hurts the side with more melds for a discard to fall on."""
    theirs, ours = (sum(meld.rank is not None for meld in side) for side in (danger.melds, melds))
    stake = worth.outlook.stake + 3 * weights.PILE_CARD
    return worth.style.freezing * worth.staying * (theirs - ours) * stake


def discard_reason(position: Position, card: Card, risk: float) -> Reason:
    if position.foot_waiting and len(position.hand) == 1:
        return Reason.INTO_FOOT
    if card.is_wild and pile.freezes(position.rules, position.pile, card):
        return Reason.FREEZE
    if card.rank is Rank.RED_THREE:
        return Reason.AVOID_PENALTY
    if card.is_three:
        return Reason.BLOCK
    held = sum(other.rank is card.rank for other in position.hand)
    if holding_penalty(position.rules, card.rank, held):
        return Reason.AVOID_PENALTY
    return Reason.SAFE_DISCARD if risk < _SAFE else Reason.SPARE_CARD
