"""A game of several deals. It is wholly decided by its rules, its seed and its actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from trainer.engine.game.actions import Action, NextDeal, Refusal, Why
from trainer.engine.game.deal import Deal
from trainer.engine.game.flow import act
from trainer.engine.game.start import Seed, new_deal
from trainer.engine.game.table import GameStage
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Standings


@dataclass(frozen=True, slots=True)
class Game:
    seed: Seed
    deal: Deal
    # With this deal's score in them as soon as it is over.
    standings: Standings
    # The deals before this one, as they ended.
    earlier: tuple[Deal, ...] = ()
    actions: tuple[Action, ...] = ()

    @classmethod
    def start(cls, rules: Rules, seed: Seed) -> "Game":
        return cls(seed, new_deal(rules, seed), Standings(rules))._scored()

    @property
    def rules(self) -> Rules:
        return self.standings.rules

    @property
    def winner(self) -> int | None:
        """The side that has won."""
        return self.standings.winner

    def act(self, *actions: Action) -> "Game | Refusal":
        """Each action in order, by whichever seat is then to act: all of them, or none."""
        game = self
        for action in actions:
            after = game._after(action)
            if isinstance(after, Refusal):
                return after
            game = replace(after, actions=(*game.actions, action))._scored()
        return game

    def _after(self, action: Action) -> "Game | Refusal":
        if self.deal.stage is GameStage.OVER:
            if self.winner is not None:
                return Refusal(Why.GAME_OVER)
            if isinstance(action, NextDeal):
                earlier = (*self.earlier, self.deal)
                deal = new_deal(self.rules, self.seed, len(earlier), self.standings.totals)
                return replace(self, deal=deal, earlier=earlier)
        after = act(self.deal, action)
        return after if isinstance(after, Refusal) else replace(self, deal=after)

    def _scored(self) -> "Game":
        if self.deal.stage is not GameStage.OVER:
            return self
        return replace(self, standings=self.standings.after_scores(self.deal.scores))


def replay(rules: Rules, seed: Seed, actions: Iterable[Action]) -> Game | Refusal:
    """The game that these actions make. Leave off the last few to undo them."""
    return Game.start(rules, seed).act(*actions)
