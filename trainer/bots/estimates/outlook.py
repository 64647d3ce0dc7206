"""What a seat makes of the table: the cards still to come, the time left and the pile at stake."""

from collections import Counter
from copy import copy

from trainer.bots.estimates import weights
from trainer.bots.estimates.books import cards_short
from trainer.bots.levels import Style
from trainer.engine.cards import RANKS, Card, Cards, Rank, copies
from trainer.engine.game import Happened, View
from trainer.engine.melds import CANASTA
from trainer.engine.rules.discard import bars_wilds
from trainer.engine.rules.going_out import melds_to_finish, waits_for_partner
from trainer.engine.rules.opening import counts_top_card
from trainer.engine.rules.pile import pair_only, pick_up

# The chance in one turn that a player whose side has its canastas goes out, by cards in hand.
_GOING_OUT = (1, 0.4, 0.33, 0.27, 0.22, 0.17, 0.13, 0.1, 0.08, 0.06, 0.05)
_HAVING_ASKED = 0.6
# Nobody counts on more turns than this.
_MOST_TURNS = 9
# The same from the foot. It is much less, since cards of a finished book's rank are left over.
_OUT_OF_THE_FOOT = (1, 0.13, 0.07, 0.05, 0.04, 0.03)
# With a foot, a deal lasts these turns, and one more for so many cards that a player has still to
# be rid of, or that a side's books still lack.
_LAST_TURNS = 4
_SHED = 3
_BUILT = 3
# Counted in cards of the pile, what a three there costs its taker where it can only be thrown.
_BLACK_BURDEN = 2
_RED_BURDEN = 3


class Outlook:
    def __init__(self, view: View, style: Style) -> None:
        table = view.table
        self.view = view
        self.style = style
        self.rules = rules = table.rules
        self.pile = table.pile
        # Where something better than counting is known: the chances that the next player holds at
        # least one of a rank, and a pair.
        self.next_holds: dict[Rank, tuple[float, float]] = {}
        self.dead = view.position.dead_ranks
        self.partners = table.partners_of(view.seat)
        self.opponents = [s for s in range(rules.seats) if table.side_of(s) != view.side]
        self.known = table.known if style.remembers else ((),) * rules.seats

        seen = [*view.hand, *(c for melds in table.melds for meld in melds for c in meld.cards)]
        seen += [card for threes in table.threes for card in threes]
        if style.remembers:
            seen += table.pile
            seen += [card for seat in self.partners + self.opponents for card in self.known[seat]]
        gone = Counter(card.rank for card in seen)
        self.unseen = {rank: copies(rank, rules.packs) - gone[rank] for rank in RANKS}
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
        soonest = map(self._turns_to_go_out, range(rules.seats))
        most = min(soonest) if rules.foot_size else _MOST_TURNS
        self.turns = min(rounds, most, 1 / max(self.ending, 0.01))
        self._share_out()

    def _share_out(self) -> None:
        """The shares of the unseen cards that will reach a meld on the table, and one in hand."""
        own = self.turns * self.rules.draw * weights.KEPT
        help_ = sum(own + self.hidden_in(seat) + self.foot(seat) for seat in self.partners)
        own += self.foot(self.view.seat)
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

    def foot(self, seat: int) -> int:
        return self.view.table.feet[seat]

    def copies_unseen(self, card: Card) -> int:
        return max(0, self.rules.packs - self.seen[card])

    @property
    def frozen(self) -> bool:
        """Whether even a side that has opened needs a natural pair."""
        return pair_only(self.rules, self.pile)

    @property
    def stake(self) -> float:
        """What the pile will be worth to its taker, with one more card on it."""
        picked = pick_up(self.rules, (*self.pile, Card(Rank.KING)))
        cards = picked.taken + 0.5 + sum(card.is_wild for card in picked.to_hand)
        ranks = [card.rank for card in picked.to_hand]
        cards -= _RED_BURDEN * ranks.count(Rank.RED_THREE)
        cards -= _BLACK_BURDEN * ranks.count(Rank.BLACK_THREE) * bool(self.rules.foot_size)
        return weights.PILE_CARD * max(0, cards) * min(1, 0.4 + self.turns / 6)

    @property
    def coming_stake(self) -> float:
        grown = pick_up(self.rules, self.pile + (Card(Rank.KING),) * (weights.PILE_TO_COME + 1))
        return self.stake + max(0, weights.PILE_TO_COME - len(grown.left)) * weights.PILE_CARD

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
        if not melds or any(map(self.foot, self._feet_awaited(seat))):
            return 0
        if self.style.remembers and table.has_asked[table.side_of(seat)]:
            asked = (e.seat == seat and e.kind is Happened.ASKED for e in self.view.events)
            if any(asked):
                return _HAVING_ASKED
        cards = self.view.counts[seat]
        chances = _OUT_OF_THE_FOOT if self.rules.foot_size else _GOING_OUT
        chance = chances[min(cards, len(chances) - 1)]
        barring = [CANASTA - len(meld) for meld in melds_to_finish(self.rules, melds)]
        for short in max(cards_short(self.rules, melds), barring, key=sum):
            chance *= 0.5 ** min(4, short)
        return chance

    def _feet_awaited(self, seat: int) -> list[int]:
        """The seats that must be in the foot before this one goes out."""
        table = self.view.table
        return [*table.seats_of(table.side_of(seat))] if waits_for_partner(self.rules) else [seat]

    def _turns_to_go_out(self, seat: int) -> float:
        view = self.view
        cards = view.counts[seat] + max(map(self.foot, self._feet_awaited(seat)))
        short = sum(cards_short(self.rules, view.table.melds[view.table.side_of(seat)]))
        return _LAST_TURNS + max(cards / _SHED, short / _BUILT)
