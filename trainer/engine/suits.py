"""Give suits to cards that were written without them."""

from collections import Counter
from dataclasses import replace

from trainer.engine.cards import HEIGHT, Card, Cards, suits_of
from trainer.engine.melds import Meld, MeldKind, Melds, makes_a_sequence
from trainer.engine.position import Position


class SuitChooser:
    """Hands out suits within what the packs hold, the same ones every time."""

    def __init__(self, packs: int, suited: Cards = ()) -> None:
        self._packs = packs
        self._used = Counter(card for card in suited if card.suit)

    def cards(self, cards: Cards, apart_from: Cards = ()) -> Cards:
        """Neighbouring ranks get different suits where they can, so as to suggest no sequence."""
        suited: list[Card] = []
        near = [card for card in cards + apart_from if card.suit]
        for card in cards:
            if not card.suit and suits_of(card.rank):
                suited.append(self._suited(card, near))
                near.append(suited[-1])
            else:
                suited.append(card)
        return tuple(suited)

    def melds(self, melds: Melds) -> Melds:
        return tuple(Meld.of(self.cards(meld.cards)) for meld in melds)

    def _suited(self, card: Card, near: list[Card]) -> Card:
        suits = suits_of(card.rank)
        height = HEIGHT.get(card.rank, 0)

        def drawbacks(suit: str) -> tuple[bool, bool, int, int, int]:
            mine = Card(card.rank, suit)
            beside = {HEIGHT[c.rank] - height for c in near if c.suit == suit and c.is_natural}
            sequence = makes_a_sequence(mine, near)
            turn = (suits.index(suit) - height) % len(suits)
            gone = self._used[mine] >= self._packs
            return gone, sequence, near.count(mine), len(beside & {-1, 1}), turn

        chosen = Card(card.rank, min(suits, key=drawbacks))
        self._used[chosen] += 1
        return chosen


def add_suits(position: Position) -> Position:
    """The position with a suit on every card but the jokers, each in its old place."""
    if all(card.suit or not suits_of(card.rank) for card in position.seen):
        return position
    suits = SuitChooser(position.rules.packs, position.seen)
    sequences = (meld for meld in position.ours if meld.kind is MeldKind.SEQUENCE)
    hand = suits.cards(position.hand, tuple(card for meld in sequences for card in meld.cards))
    return replace(
        position,
        hand=hand,
        pile=suits.cards(position.pile, hand),
        ours=suits.melds(position.ours),
        theirs=suits.melds(position.theirs),
        others=suits.melds(position.others),
        next_holds=suits.cards(position.next_holds),
        our_threes=suits.cards(position.our_threes),
        their_threes=suits.cards(position.their_threes),
    )
