"""What the form for a deal sends, applied to a game that another tab may have changed."""

from pydantic import BaseModel, StrictBool

from trainer.ui.pad import sums
from trainer.ui.pad.game import PadDeal, PadGame, SideEntries


class FormMessage(BaseModel):
    game: str
    # Of the deal.
    id: int
    correcting: StrictBool = False
    sides: tuple[SideEntries, ...]
    # For each side, the fields changed since the last answer. Without it, all of them.
    touched: tuple[frozenset[str], ...] | None = None
    save: StrictBool = False

    def fits(self, game: PadGame) -> bool:
        return len(self.sides) == len(self.touched or self.sides) == len(game.names)

    def applied_to(self, game: PadGame) -> PadGame:
        """Entries for a deal that another tab has saved meanwhile wait as a correction."""
        if not (deal := self._deal(game)):
            return game
        entered = game.entering(deal)
        if not self.save or self.problems(game):
            return entered
        return entered.corrected(deal) if self.correcting else entered.saving(deal)

    def problems(self, game: PadGame) -> list[str]:
        deal = self._deal(game)
        return sums.problems(game.rules, deal, game.names) if deal and self.save else []

    def _deal(self, game: PadGame) -> PadDeal | None:
        draft = game.draft(self.id)
        if not (draft and self.fits(game)):
            return None
        if not self.touched:
            return PadDeal(id=self.id, sides=self.sides)
        merged = map(SideEntries.taking, draft.sides, self.sides, self.touched)
        return PadDeal(id=self.id, sides=tuple(merged))
