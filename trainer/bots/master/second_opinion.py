"""The networks' forecasts, tempered by the Expert's opinion of the same plays.

The Expert steadies them where they have had least practice. Training leaves this out.
"""

from dataclasses import replace
from math import copysign

from trainer.bots.estimates.outlook import Outlook
from trainer.bots.estimates.weights import DRAWN_CARD
from trainer.bots.master.models import TrainedModel
from trainer.bots.master.planner import MasterPlanner
from trainer.bots.options import Option, best_of
from trainer.bots.plans import Planner
from trainer.engine.cached import cached_property
from trainer.engine.cards import NATURAL_RANKS, Rank
from trainer.engine.game import Action, View
from trainer.engine.position import Position, Stage
from trainer.engine.rules.stock import is_last_discard

# Where the two differ by more points than this, the networks have most likely seen little like it,
# and the Expert has this much more say in the excess.
_FAR_APART, _MORE_SAY = 250, 0.3
# Where play can outlast the stock, the networks hold cards back for a turn that seldom comes.
_SAY_AFTER_LAST_DRAW = 0.7


class TemperedPlanner(MasterPlanner):
    def __init__(self, view: View, model: TrainedModel, *, thorough: bool = False) -> None:
        super().__init__(view, model.weights, thorough=thorough)
        rules = view.table.rules
        lingers = view.stock < rules.seats * rules.draw and not is_last_discard(rules, 0)
        self._say = _SAY_AFTER_LAST_DRAW if lingers else model.experts_say

    @cached_property
    def expert(self) -> Planner:
        """It is told the networks' guess at what the next player holds."""
        guesses = self._forecaster(self.view.position).guesses.tolist()
        outlook = Outlook(self.view, self.style)
        outlook.next_holds = {
            rank: (one + pair, pair)
            for rank, (_, one, pair, _) in zip(NATURAL_RANKS, guesses, strict=True)
        }
        return Planner(outlook, thorough=self.thorough)

    def _asks_expert(self, position: Position) -> bool:
        return True

    def drawing(self, position: Position) -> Option:
        option = super().drawing(position)
        return replace(option, value=self._blend(option.value, self.expert.drawing(position)))

    def finishes(self, position: Position) -> list[Option]:
        options = super().finishes(position)
        if self._is_last(position) or any(option.goes_out for option in options):
            return options
        opinions = self._opinions(position)
        return [replace(o, value=self._blend(o.value, opinions[_thrown(o)])) for o in options]

    def special_hand(self, award: int) -> float:
        return self._blend(super().special_hand(award), self.expert.special_hand(award))

    def _out(
        self, actions: tuple[Action, ...], after: Position, *, concealed: bool = False
    ) -> Option:
        option = super()._out(actions, after, concealed=concealed)
        if self._is_last(after):
            return option
        # The score of a deal that ends now is nearly known, so it needs no guard against flukes.
        opinion = self.expert.out((), after).value + self._offset
        return replace(option, value=option.value + self._say * (opinion - option.value))

    def _opinions(self, position: Position) -> dict[Rank | None, float]:
        talon = self._talon(position, opening=position.opened_this_turn) * DRAWN_CARD
        return {_thrown(o): o.value + talon for o in self._expert_for(position).finishes(position)}

    def _blend(self, forecast: float, opinion: float) -> float:
        apart = opinion + self._offset - forecast
        excess = copysign(max(0, abs(apart) - _FAR_APART), apart)
        return forecast + self._say * apart + _MORE_SAY * excess

    @cached_property
    def _offset(self) -> float:
        """The Expert's values have no zero. This lines them up on the turn's plainest play."""
        position = self.view.position
        if position.stage is Stage.DRAW and position.stock:
            return super().drawing(position).value - self.expert.drawing(position)
        stays = position.stage is Stage.MELD and len(position.hand) > 1
        best = best_of(super().finishes(position)) if stays else None
        if best is None or self._is_last(position):
            hand, melds = position.hand, position.ours
            return self._final.margin(hand, melds) - self.expert.ending(hand, melds)
        return best.value - self._opinions(position)[_thrown(best)]


def _thrown(option: Option) -> Rank | None:
    return option.thrown.rank if option.thrown else None
