"""A game's running totals, and who has won."""

from dataclasses import dataclass, replace
from operator import add

from trainer.engine.rulebook import Rules

# One figure for each side.
Totals = tuple[int, ...]

_HUNDRED = 100


@dataclass(frozen=True, slots=True)
class Standings:
    rules: Rules
    # What each side scored in each deal.
    deals: tuple[Totals, ...] = ()

    def after(self, deal: Totals) -> "Standings":
        return replace(self, deals=(*self.deals, deal))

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
        return tuple(map(self.rules.minimum, self.totals))

    @property
    def deciding_deal(self) -> int | None:
        """The index of the deal that ended the game. A corrected score pad may have later ones."""
        reached = False
        for index, totals in enumerate(self.running):
            reached = reached or max(totals) >= self.rules.target
            if reached and totals.count(max(totals)) == 1:
                return index
        return None

    @property
    def final(self) -> Totals | None:
        """The totals on which the game ended."""
        index = self.deciding_deal
        return None if index is None else self.running[index]

    @property
    def winner(self) -> int | None:
        final = self.final
        return None if final is None else final.index(max(final))

    @property
    def tied(self) -> bool:
        """The target has been reached, but the leaders are level and play another deal."""
        reached = any(max(totals) >= self.rules.target for totals in self.running)
        return reached and self.winner is None

    @property
    def settlement(self) -> Totals | None:
        """What each side owes the winner, in hundreds, where the rules settle a finished game."""
        final = self.final
        if final is None or not self.rules.settlement:
            return None
        return tuple(hundreds(max(final)) - hundreds(total) for total in final)


def hundreds(total: int) -> int:
    """To the nearest hundred, with 50 going up."""
    return (total + _HUNDRED // 2) // _HUNDRED
