"""What a discard is likely to give the next player."""

from collections import Counter
from dataclasses import replace

from trainer.bots.estimates.chances import at_least
from trainer.bots.estimates.outlook import Outlook
from trainer.engine.cards import Card, Rank
from trainer.engine.game import Happened
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.plays import Plays
from trainer.engine.rules import pile
from trainer.engine.rules.melds import Shape, has_room, meld_to_join, shape_to_join
from trainer.engine.rules.stock import is_last_discard

# How much less likely a player is to hold a rank that they have just thrown or passed over.
_THROWN = 0.35
_PASSED = 0.3
# How much of that is left after each of their draws.
_FADING = 0.85
# A frozen pile costs more to lose, and one that they must open with costs less.
_FROZEN = 1.4
_UNOPENED = 0.75
# A risky card must go some time, and best while the pile is small.
_EARLY = -20
# The chance that they can first finish a set that has no room for the top card and a pair.
_MAKING_ROOM = 0.35
# What one more card is worth to a set of each length.
_GIFT = (0, 0, 0, 30, 50, 80, 120)


class Danger:
    def __init__(self, outlook: Outlook) -> None:
        view = outlook.view
        self._outlook = outlook
        self._seat = seat = view.table.left_of(view.seat)
        self._side = view.table.side_of(seat)
        self.melds = view.table.melds[self._side]
        self._sequences = [meld for meld in self.melds if meld.kind is MeldKind.SEQUENCE]
        self._known = Counter(card.rank for card in outlook.known[seat])
        self._doubts = self._read_discards() if outlook.style.remembers else {}
        weight = (_FROZEN if outlook.frozen else 1) * (1 if self.melds else _UNOPENED)
        self._stake = outlook.stake * weight + _EARLY
        self._risks: dict[Rank, float] = {}
        self._ours = replace(view.position, pile=outlook.pile)
        # Red threes stand in for the cards that we can't see, since they fit no meld.
        self._hand = outlook.known[seat] + (Card(Rank.RED_THREE),) * outlook.hidden_in(seat)
        self._theirs = self._ours.next_seat(self._hand, Card(Rank.KING))
        last = is_last_discard(outlook.rules, view.stock)
        self._barred = last or bool(pile.barring_fault(self._theirs))

    def risk_of(self, card: Card) -> float:
        """The chance that they can take the pile with this card on top."""
        sequences = () if self._barred else self._sequences
        if any(pile.extends_sequence(self._theirs, meld, card) for meld in sequences):
            return 1
        return self.risk(card.rank)

    def risk(self, rank: Rank) -> float:
        """The same for a card of this rank that joins no sequence."""
        if rank not in self._risks:
            self._risks[rank] = self._risk(rank)
        return self._risks[rank]

    def loss(self, rank: Rank) -> float:
        """What their taking it would cost us."""
        theirs = shape_to_join(self._outlook.rules, self.melds, rank).size
        gift = _GIFT[theirs] if theirs < CANASTA else 0
        return self._outlook.style.caution * (self._stake + gift)

    def _risk(self, rank: Rank) -> float:
        outlook = self._outlook
        needed = None if self._barred else pile.fewest_naturals(self._theirs, rank)
        if needed is None:
            return 0
        if len(self._hand) == 1 and not (needed and outlook.pile):
            # So short a hand must also be able to finish the turn.
            return float(bool(Plays(self._ours.next_seat(self._hand, Card(rank)))))
        if not needed:
            return 1
        share = outlook.hidden_in(self._seat) / outlook.hidden
        melded = meld_to_join(outlook.rules, self.melds, rank)
        likely = 1.2 * (1 - self._doubts.get(rank, 0)) * (0.6 if melded else 1)
        mine = round(min(1, share * likely), 2)
        known, unseen = self._known[rank], outlook.unseen[rank]
        risk = at_least(max(needed, pile.PAIR) - known, unseen, mine)
        one = at_least(1 - known, unseen, mine) if needed == 1 else 0
        one, risk = outlook.next_holds.get(rank, (one, risk))
        if needed == 1:
            risk += 0.7 * (one - risk) * self._holds_wild(round(min(1, share), 2))
        elif melded and not has_room(outlook.rules, rank, Shape.of(melded), 1 + pile.PAIR):
            risk *= _MAKING_ROOM
        if not self.melds:
            risk *= outlook.opening_with_pile(self._side)
        return risk

    def _holds_wild(self, share: float) -> float:
        if self._known[Rank.JOKER] or self._known[Rank.TWO]:
            return 1
        unseen = self._outlook.unseen
        return at_least(1, unseen[Rank.JOKER] + unseen[Rank.TWO], share)

    def _read_discards(self) -> dict[Rank, float]:
        """For each rank, how much reason they have given us to doubt that they hold it."""
        view = self._outlook.view
        doubts: dict[Rank, float] = {}
        fresh, drew = 1.0, False
        for event in reversed(view.events):
            if event.seat == self._seat and event.kind is Happened.DREW:
                fresh, drew = fresh * _FADING, True
            elif event.kind is Happened.DISCARDED and event.cards:
                rank = event.cards[0].rank
                doubt = _THROWN * (event.seat == self._seat)
                if event.seat == view.seat:
                    doubt, drew = _PASSED * drew, False
                doubts[rank] = 1 - (1 - doubts.get(rank, 0)) * (1 - doubt * fresh)
        return doubts
