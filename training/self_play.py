"""The Master plays itself, a little unsteadily, and notes what it saw at the end of each turn."""

from random import Random
from typing import NamedTuple

import numpy as np

from trainer.bots import Level, choose
from trainer.bots.lookahead import followed, margin
from trainer.bots.master.encoder import Numbers, numbers
from trainer.bots.master.hand_features import count
from trainer.bots.master.networks import HOLDINGS, Forecaster, Weights
from trainer.bots.master.planner import ForecastOption, MasterPlanner
from trainer.bots.player import allowed, options_of
from trainer.engine.cards import NATURAL_RANKS
from trainer.engine.game import Deal, GameStage, View
from trainer.engine.position import Position

# In points: how far a forecast wanders on most turns, and on the few that try something new.
_STEADY, _CURIOUS = 6, 50
_CURIOUS_TURNS = 0.12
# The share of the draws with no choice that are noted too, for judging those that have one.
_DRAWS_NOTED = 0.2


class Notes(NamedTuple):
    """A row for each moment of one seat's deal."""

    ranks: Numbers
    table: Numbers
    guesses: Numbers
    vector: Numbers
    # For each rank, the next player's holding, and the cards of it that partner had hidden.
    holdings: Numbers
    partners: Numbers


class Diary(NamedTuple):
    notes: Notes
    margin: float


class _Explorer(MasterPlanner):
    def __init__(
        self, view: View, weights: Weights, wander: float, noise: np.random.Generator
    ) -> None:
        super().__init__(view, weights)
        self._wander, self._noise = wander, noise

    def _forecast(self, position: Position, vectors: Numbers) -> Numbers:
        noise = self._noise.standard_normal(len(vectors), np.float32)
        return super()._forecast(position, vectors) + self._wander * noise

    def _for_the_game(self, after: Position) -> float:
        return 0


def play(
    deal: Deal, weights: Weights, seed: str, swings: float = 1, expert: int | None = None
) -> tuple[list[Diary], Deal]:
    """`expert` is a side that the Expert plays, so that the Master meets other habits too."""
    random = Random(seed)
    noise = np.random.default_rng(random.getrandbits(64))
    noted: list[list[Notes]] = [[] for _ in deal.hands]
    while deal.stage is not GameStage.OVER:
        view, option = deal.view(deal.to_act), None
        if view.side != expert:
            wander = swings * (_CURIOUS if random.random() < _CURIOUS_TURNS else _STEADY)
            planner = _Explorer(view, weights, wander, noise)
            options = options_of(view, planner)
            must_draw = view.stage is GameStage.DRAW and view.stock and len(options) == 1
            if must_draw and random.random() < _DRAWS_NOTED:
                options = [planner.drawing(view.position)]
            option = next(allowed(view, options), None)
        if isinstance(option, ForecastOption) and option.shown:
            noted[view.seat].append(_note(deal, *option.shown))
        actions = option.actions if option else [choose(view, Level.EXPERT, random)]
        *_, deal = followed(deal, actions)
    diaries = [
        Diary(
            Notes(*map(numbers, zip(*notes, strict=True))), margin(deal, deal.table.side_of(seat))
        )
        for seat, notes in enumerate(noted)
        if notes
    ]
    return diaries, deal


def _note(deal: Deal, forecaster: Forecaster, vector: Numbers) -> Notes:
    table, naturals = deal.table, len(NATURAL_RANKS)
    following, partner = table.left_of(deal.to_act), table.partner_of(deal.to_act)
    holdings = np.minimum(count(deal.hands[following])[:naturals], HOLDINGS - 1)
    hidden = np.subtract(count(deal.hands[partner]), count(table.known[partner]))[:naturals]
    return Notes(
        *forecaster.features, forecaster.guesses, vector, holdings, hidden * table.rules.has_partner
    )
