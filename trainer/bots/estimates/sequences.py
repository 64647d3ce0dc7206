"""Which cards of a hand are being saved for sambas, and what those hopes are worth."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from trainer.bots.estimates import weights
from trainer.bots.estimates.outlook import Outlook
from trainer.engine.cards import HEIGHT, SUITS, Card, Cards, without
from trainer.engine.melds import CANASTA, SHORTEST_MELD, Meld, MeldKind, Melds
from trainer.engine.play import Group
from trainer.engine.plays.sequences import RANK_AT

_LADDERS = {suit: tuple(Card(RANK_AT[h], suit) for h in range(len(HEIGHT))) for suit in SUITS}
# A card is saved for a new sequence only if the hope is worth this much for each card saved.
_WORTH_SAVING = 30


class SequenceHope(NamedTuple):
    """A sequence on the table, or one hoped for."""

    meld: Meld | None
    # The cards in hand that belong in it, and those of them that can be laid now.
    saved: Cards
    ready: Cards
    value: float

    @property
    def group(self) -> Group:
        return Group(self.ready, self.meld.cards if self.meld else ())


def sequences_in(outlook: Outlook, hand: Cards, melds: Melds) -> tuple[list[SequenceHope], Cards]:
    """The hopes, and the cards that are left for sets."""
    hopes: list[SequenceHope] = []
    if not outlook.rules.sequences:
        return hopes, hand
    growing = (m for m in melds if m.kind is MeldKind.SEQUENCE and not m.is_canasta)
    for meld in sorted(growing, key=len, reverse=True):
        hopes.append(_best(outlook, meld.cards[0].suit, hand, meld))
        hand = without(hand, hopes[-1].saved)
    for suit in SUITS:
        while sum(card.suit == suit for card in hand) >= SHORTEST_MELD:
            hope = _best(outlook, suit, hand, None)
            worthwhile = hope.value >= _WORTH_SAVING * len(hope.saved)
            if not worthwhile and hope.ready and outlook.turns < 2:
                hope = hope._replace(saved=hope.ready)
            elif not worthwhile or len(hope.saved) < SHORTEST_MELD:
                break
            hopes.append(hope)
            hand = without(hand, hope.saved)
    return hopes, hand


def _best(outlook: Outlook, suit: str, hand: Cards, meld: Meld | None) -> SequenceHope:
    """The likeliest seven cards. The other sevens that would do add a little to its chance."""
    ladder = _LADDERS[suit]
    laid = range(0)
    if meld:
        laid = range(HEIGHT[meld.cards[0].rank], HEIGHT[meld.cards[-1].rank] + 1)
    held = {HEIGHT[card.rank] for card in hand if card.suit == suit and card.rank in HEIGHT}
    share = outlook.table_share if meld else outlook.hand_share
    odds = [
        1 if height in held or height in laid else _coming(outlook, card, share)
        for height, card in enumerate(ladder)
    ]
    windows = [
        (prod(odds[window.start : window.stop]), len(held.intersection(window)), window.start)
        for window in _windows(laid)
    ]
    chance, _, start = max(windows)
    chance += (1 - chance) * min(0.5, 0.3 * (sum(each for each, _, _ in windows) - chance))
    saved = [h for h in range(start, start + CANASTA) if h in held and h not in laid]
    value = chance * outlook.rules.samba_bonus * weights.PATIENCE * (1 - outlook.ending)
    ready = _ready(saved, laid)
    return SequenceHope(
        meld, tuple(ladder[h] for h in saved), tuple(ladder[h] for h in ready), value
    )


def _coming(outlook: Outlook, card: Card, share: float) -> float:
    if any(card in outlook.known[seat] for seat in outlook.partners):
        return 0.9
    return 1 - (1 - share) ** outlook.copies_unseen(card)


def _windows(laid: range) -> Iterator[range]:
    for start in range(len(HEIGHT) - CANASTA + 1):
        if not laid or (start <= laid.start and laid.stop <= start + CANASTA):
            yield range(start, start + CANASTA)


def _ready(saved: list[int], laid: range) -> list[int]:
    """The heights that join what is laid, or else the longest stretch that is a meld."""
    stretches: list[list[int]] = []
    for height in sorted([*saved, *laid]):
        if stretches and stretches[-1][-1] == height - 1:
            stretches[-1].append(height)
        else:
            stretches.append([height])
    if laid:
        return [h for s in stretches if laid.start in s for h in s if h not in laid]
    longest = max(stretches, key=len, default=[])
    return longest if len(longest) >= SHORTEST_MELD else []
