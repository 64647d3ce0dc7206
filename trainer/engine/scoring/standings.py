"""A game's running totals, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add

from trainer.engine.rulebook import Rules
from trainer.engine.scoring.items import Score, wins_game

# One figure for each side.
Totals = tuple[int, ...]

_HUNDRED = 100


@dataclass(frozen=True, slots=True)
class Standings:
    rules: Rules
    # What each side scored in each deal.
    deals: tuple[Totals, ...] = ()
    # The index of the first deal with a special hand that wins the game, and the side that had it.
    outright: tuple[int, int] | None = None

    def after(self, deal: Totals, won_by: int | None = None) -> "Standings":
        """`won_by` is a side whose special hand wins the game, whatever the totals."""
        outright = self.outright or (None if won_by is None else (len(self.deals), won_by))
        return replace(self, deals=(*self.deals, deal), outright=outright)

    def after_scores(self, scores: Sequence[Score]) -> "Standings":
        won = (side for side, score in enumerate(scores) if wins_game(self.rules, score))
        return self.after(tuple(score.total for score in scores), next(won, None))

    @property
    def running(self) -> tuple[Totals, ...]:
        """The totals after each deal."""
        running = [(0,) * self.rules.sides]
        for deal in self.deals:
            running.append(tuple(map(add, running[-1], deal)))
        return tuple(running[1:])

    @property
    def totals(self) -> Totals:
        return self.running[-1] if self.deals else (0,) * self.rules.sides

    @property
    def minimums(self) -> Totals:
        """What each side needs to open in the next deal."""
        return tuple(self.rules.minimum(total, len(self.deals) + 1) for total in self.totals)

    @property
    def deciding_deal(self) -> int | None:
        """The index of the deal that ended the game. A corrected score pad may have later ones."""
        reached = False
        for index, totals in enumerate(self.running):
            reached = reached or self._is_the_end(index, totals)
            outright = self.outright and self.outright[0] == index
            if outright or (reached and totals.count(max(totals)) == 1):
                return index
        return None

    def _is_the_end(self, index: int, totals: Totals) -> bool:
        return ends_game(self.rules, index + 1, max(totals))

    @property
    def won_outright(self) -> bool:
        """By a special hand, whatever the totals."""
        return self.outright is not None and self.outright[0] == self.deciding_deal

    @property
    def final(self) -> Totals | None:
        """The totals on which the game ended."""
        index = self.deciding_deal
        return None if index is None else self.running[index]

    @property
    def winner(self) -> int | None:
        if self.outright and self.won_outright:
            return self.outright[1]
        final = self.final
        return None if final is None else final.index(max(final))

    @property
    def tied(self) -> bool:
        """The game would be over, but the leaders are level and play another deal."""
        reached = any(self._is_the_end(*deal) for deal in enumerate(self.running))
        return reached and self.winner is None

    @property
    def settlement(self) -> Totals | None:
        """What each side owes the winner, in hundreds, where the rules settle a finished game."""
        final, winner = self.final, self.winner
        if final is None or winner is None or not self.rules.settlement:
            return None
        return tuple(max(0, hundreds(final[winner]) - hundreds(total)) for total in final)


def ends_game(rules: Rules, deal: int, highest: float) -> bool:
    """Whether the deal of this number, from 1, is the last if it leaves the leader this total."""
    return deal >= rules.deals if rules.deals else highest >= rules.target


def hundreds(total: int) -> int:
    """To the nearest hundred, with 50 going up."""
    return (total + _HUNDRED // 2) // _HUNDRED
