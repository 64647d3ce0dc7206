"""What a seat makes of the table: the cards still to come, the time left and the pile at stake."""

from collections import Counter
from copy import copy
from functools import cache

from trainer.bots import weights
from trainer.bots.levels import Style
from trainer.engine.cards import Card, Cards, Rank, full_pack
from trainer.engine.game import Happened, View
from trainer.engine.melds import CANASTA, Melds
from trainer.engine.rulebook import Rules
from trainer.engine.rules.discard import bars_wilds
from trainer.engine.rules.going_out import canastas_lacking
from trainer.engine.rules.opening import counts_top_card
from trainer.engine.rules.pile import pair_only

# The chance in one turn that a player whose side has its canastas goes out, by cards in hand.
_GOING_OUT = (1, 0.4, 0.33, 0.27, 0.22, 0.17, 0.13, 0.1, 0.08, 0.06, 0.05)
_HAVING_ASKED = 0.6
# Nobody counts on more turns than this.
_MOST_TURNS = 9


class Outlook:
    def __init__(self, view: View, style: Style) -> None:
        table = view.table
        self.view = view
        self.style = style
        self.rules = rules = table.rules
        self.pile = table.pile
        self.dead = view.position.dead_ranks
        self.partners = [seat for seat in table.seats_of(view.side) if seat != view.seat]
        self.opponents = [s for s in range(rules.seats) if table.side_of(s) != view.side]
        self.known = table.known if style.remembers else ((),) * rules.seats

        seen = [*view.hand, *(c for melds in table.melds for meld in melds for c in meld.cards)]
        seen += [card for threes in table.threes for card in threes]
        if style.remembers:
            seen += table.pile
            seen += [card for seat in self.partners + self.opponents for card in self.known[seat]]
        self.unseen = dict(_ranks_in(rules.packs))
        for card in seen:
            self.unseen[card.rank] -= 1
        self.seen = Counter(seen if rules.sequences else ())
        self.hidden = max(1, sum(self.unseen.values()))
        self.partners_hold = Counter(c.rank for seat in self.partners for c in self.known[seat])

        staying = 1.0
        for seat in self.partners + self.opponents:
            # A partner who is waiting for this seat's answer does not play again before it does.
            if seat != table.turn.seat:
                staying *= 1 - self._going_out(seat)
        rounds = view.stock / (rules.seats * rules.draw)
        # The chance that the deal ends before this seat's next turn, and the turns that it expects.
        self.ending = 1 - staying * (1 if rounds > 1 else 0.8 if rounds == 1 else 0.1 * rounds)
        self.turns = min(rounds, _MOST_TURNS, 1 / max(self.ending, 0.01))
        self._share_out()

    def _share_out(self) -> None:
        """The shares of the unseen cards that will reach a meld on the table, and one in hand."""
        own = self.turns * self.rules.draw * weights.KEPT
        help_ = sum(own + self.hidden_in(seat) for seat in self.partners)
        self.own_share = self.share(own)
        self.table_share = self.share(own + help_)
        # Where wild cards may not be thrown, partner has kept any that came.
        draws = (event for event in self.view.events if event.kind is Happened.DREW)
        drawn = sum(event.count for event in draws if event.seat in self.partners)
        self.wild_share = self.share(own + help_ + drawn * bars_wilds(self.rules) / 2)
        self.hand_share = self.share(own + help_ * weights.HIDDEN_HELP)

    def share(self, cards: float) -> float:
        return round(min(0.7, cards / self.hidden) * 50) / 50

    def hidden_in(self, seat: int) -> int:
        return self.view.counts[seat] - len(self.known[seat])

    def copies_unseen(self, card: Card) -> int:
        return max(0, self.rules.packs - self.seen[card])

    @property
    def frozen(self) -> bool:
        """Whether even a side that has opened needs a natural pair."""
        return pair_only(self.rules, self.pile)

    @property
    def stake(self) -> float:
        """What the pile will be worth to its taker, with one more card on it."""
        cards = len(self.pile) + 0.5 + sum(card.is_wild for card in self.pile)
        return weights.PILE_CARD * cards * min(1, 0.4 + self.turns / 6)

    @property
    def coming_stake(self) -> float:
        return self.stake + weights.PILE_TO_COME * weights.PILE_CARD

    def opening_with_pile(self, side: int) -> float:
        """The chance that a player with the right pair can also make the side's opening."""
        minimum = self.view.table.minimum(side)
        return max(0.15, 1 - minimum / 150) * (1 if counts_top_card(self.rules) else 0.6)

    def with_pile(self, pile: Cards) -> "Outlook":
        after = copy(self)
        after.pile = pile
        return after

    def at_the_end(self) -> "Outlook":
        """The outlook when no turn is to come."""
        last = self.with_pile(())
        last.ending, last.turns = 1, 0
        last.own_share = last.table_share = last.hand_share = last.wild_share = 0
        return last

    def _going_out(self, seat: int) -> float:
        table = self.view.table
        melds = table.melds[table.side_of(seat)]
        if not melds:
            return 0
        if self.style.remembers and table.has_asked[table.side_of(seat)]:
            asked = (e.seat == seat and e.kind is Happened.ASKED for e in self.view.events)
            if any(asked):
                return _HAVING_ASKED
        cards = self.view.counts[seat]
        chance = _GOING_OUT[min(cards, len(_GOING_OUT) - 1)]
        for short in cards_short(self.rules, melds):
            chance *= 0.5 ** min(4, short)
        return chance


def cards_short(rules: Rules, melds: Melds) -> list[int]:
    """For each canasta that a side still needs for going out, the cards that it lacks at best."""
    lacking = max(canastas_lacking(rules, melds))
    unfinished = sorted(CANASTA - len(meld) for meld in melds if not meld.is_canasta)
    return [*unfinished, *[CANASTA] * lacking][:lacking]


@cache
def _ranks_in(packs: int) -> Counter[Rank]:
    return Counter(card.rank for card in full_pack(packs))
