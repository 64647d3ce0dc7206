"""The margin of a deal that ends now. The engine scores it, with stand-ins for hidden cards."""

from itertools import cycle, islice
from statistics import fmean

from trainer.bots.estimates.foot import red_threes_fine
from trainer.engine.cards import Card, Cards, Rank
from trainer.engine.game import View
from trainer.engine.melds import Melds
from trainer.engine.scoring import Side, score_side

# Worth what a card kept to the end of a deal is, on average.
_STAND_INS = (Card(Rank.KING), Card(Rank.TWO), Card(Rank.QUEEN))


class FinalMargin:
    def __init__(self, view: View) -> None:
        self._view, table = view, view.table
        others = (side for side in range(table.rules.sides) if side != view.side)
        self._theirs = fmean(self._score(side, table.melds[side]) for side in others)

    def margin(
        self, hand: Cards, melds: Melds, *, out: bool = False, concealed: bool = False
    ) -> float:
        return self._score(self._view.side, melds, hand, out, concealed) - self._theirs

    def special_hand(self, award: int) -> float:
        return award - self._theirs

    def _score(
        self, side: int, melds: Melds, own: Cards = (), out: bool = False, concealed: bool = False
    ) -> float:
        view, table = self._view, self._view.table
        hands, hidden = [own], 0
        for seat in table.seats_of(side):
            hidden += table.feet[seat]
            if seat != view.seat:
                hands.append(table.known[seat])
                hidden += view.counts[seat] - len(table.known[seat])
        hands.append(tuple(islice(cycle(_STAND_INS), hidden)))
        shown = Side(table.rules, melds, table.threes[side], tuple(hands), out, concealed)
        feet = sum(table.feet[seat] for seat in table.seats_of(side))
        return score_side(shown).total - feet * red_threes_fine(table.rules)
