"""What a discard is likely to give the next player."""

from collections import Counter

from trainer.bots.chances import at_least
from trainer.bots.outlook import Outlook
from trainer.engine.cards import Rank
from trainer.engine.game import Happened
from trainer.engine.melds import CANASTA, set_of
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.rules.melds import Shape
from trainer.engine.rules.pile import PAIR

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
# What one more card is worth to a set of each length.
_GIFT = (0, 0, 0, 30, 50, 80, 120)


class Danger:
    def __init__(self, outlook: Outlook) -> None:
        view = outlook.view
        self._outlook = outlook
        self._seat = seat = view.table.left_of(view.seat)
        self._side = view.table.side_of(seat)
        self.melds = view.table.melds[self._side]
        self._known = Counter(card.rank for card in outlook.known[seat])
        self._frozen = outlook.frozen or not self.melds
        self._doubts = self._read_discards() if outlook.style.remembers else {}
        weight = (_FROZEN if outlook.frozen else 1) * (1 if self.melds else _UNOPENED)
        self._stake = outlook.stake * weight + _EARLY
        self._barred = self._cannot_take_any()

    def risk(self, rank: Rank) -> float:
        """The chance that they can take the pile with a natural card of this rank on top."""
        outlook, rules = self._outlook, self._outlook.rules
        theirs = Shape.of(set_of(self.melds, rank))
        needs_pair = self._frozen or (theirs.size >= CANASTA and not rules.top_card_onto_canasta)
        added = 1 + PAIR * needs_pair
        if rank in outlook.dead or (rules.closed_canastas and theirs.size + added > CANASTA):
            return 0
        if self._barred:
            return 0
        if theirs.size and not needs_pair:
            return 1
        share = outlook.hidden_in(self._seat) / outlook.hidden
        likely = 1.2 * (1 - self._doubts.get(rank, 0)) * (0.6 if theirs.size else 1)
        mine = round(min(1, share * likely), 2)
        risk = at_least(PAIR - self._known[rank], outlook.unseen[rank], mine)
        if not needs_pair and rules.natural_and_wild_take_pile:
            one = at_least(1 - self._known[rank], outlook.unseen[rank], mine)
            risk += 0.7 * (one - risk) * self._holds_wild(round(min(1, share), 2))
        if not self.melds:
            risk *= outlook.opening_with_pile(self._side)
        return risk

    def loss(self, rank: Rank) -> float:
        """What their taking it would cost us."""
        theirs = len(set_of(self.melds, rank) or ())
        gift = _GIFT[theirs] if theirs < CANASTA else 0
        return self._outlook.style.caution * (self._stake + gift)

    def _cannot_take_any(self) -> bool:
        view, rules = self._outlook.view, self._outlook.rules
        if not view.stock and rules.stock_gone == "deal-ends":
            return True
        if view.counts[self._seat] > 1 or self._outlook.pile:
            return False
        # Taking a one-card pile into a one-card hand is going out, where it is allowed at all.
        allowed = rules.one_card_hand in ("no-rule", "needs-canastas")
        return not allowed or canastas_lacking(rules, self.melds) != NO_CANASTA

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
