"""Match the cards written in a play to the cards that the player holds."""

from collections import Counter
from collections.abc import Iterable

from trainer.engine.cards import SUITS, Card, Cards
from trainer.engine.play import Group, Groups
from trainer.engine.rulebook import Rules


def may_mean(rules: Rules, written: Card, held: Card) -> bool:
    """Suits tell two naturals apart only in a rulebook with sequences."""
    if written.rank is not held.rank:
        return False
    told_apart = rules.sequences and written.is_natural and written.suit and held.suit
    return not told_apart or written.suit == held.suit


def take_from(
    rules: Rules, held: Cards, groups: Groups, wanted_later: Iterable[Card] = ()
) -> tuple[Groups, Cards, list[tuple[int, Card]]]:
    """The groups in the very cards held, the cards left, and each card missing with its group."""
    if rules.sequences:
        groups = tuple(_with_suit(group, held) for group in groups)
    left = list(held)
    found = [list(group.cards) for group in groups]
    loose = []
    for index, group in enumerate(groups):
        for place, card in enumerate(group.cards):
            if card in left:
                left.remove(card)
            else:
                loose.append((index, place, card))

    missing = []
    later = Counter(wanted_later)
    for index, place, card in loose:
        matches = [mine for mine in left if may_mean(rules, card, mine)]
        if matches:
            found[index][place] = max(matches, key=lambda mine: left.count(mine) - later[mine])
            left.remove(found[index][place])
        else:
            missing.append((index, card))
    taken = tuple(Group(tuple(cards), g.on) for cards, g in zip(found, groups, strict=True))
    return taken, tuple(left), missing


def _with_suit(group: Group, held: Cards) -> Group:
    """A sequence written without suits is in whichever suit the hand has it."""
    naturals = [card for card in group.cards + group.on if card.is_natural]
    if len({card.rank for card in naturals}) < 2 or all(card.suit for card in group.cards):
        return group
    for suit in sorted({card.suit for card in naturals} - {""}) or SUITS:
        cards = tuple(Card(c.rank, c.suit or suit) if c.is_natural else c for c in group.cards)
        if not Counter(card for card in cards if card.is_natural) - Counter(held):
            return Group(cards, group.on)
    return group
