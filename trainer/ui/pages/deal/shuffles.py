"""Choosing the cards for a deal of the week."""

import secrets
from collections.abc import Iterable
from random import Random

from trainer.bots import Level, choose
from trainer.engine.game import Game, GameStage, Happened
from trainer.engine.rulebook import Rules
from trainer.store import Store
from trainer.store.classes import class_deals
from trainer.store.organiser import DeskPass
from trainer.ui.game.setup import Setup

LEVEL = Level.CLUB
FAIR_TURNS = 8
_MOST_SHUFFLES = 8
# They try each shuffle in the pupil's seat.
_STAND_INS = (Level.BEGINNER, Level.CLUB)


def fresh_deal(store: Store, key: DeskPass, rules: Rules) -> str:
    """A `deal:CODE` item with new cards, and its own copy of the rules."""
    seed = long_enough(rules, (secrets.token_hex(16) for _ in range(_MOST_SHUFFLES)))
    return class_deals.add(store, key, Setup.of(rules, LEVEL).model_dump(mode="json"), seed)


def long_enough(rules: Rules, seeds: Iterable[str]) -> str:
    """The first that is likely to give a pupil a fair number of turns, or else the longest."""
    turns: dict[str, int] = {}
    for seed in seeds:
        turns[seed] = min(turns_for(level, rules, seed) for level in _STAND_INS)
        if turns[seed] >= FAIR_TURNS:
            return seed
    return max(turns, key=turns.__getitem__)


def turns_for(stand_in: Level, rules: Rules, seed: str) -> int:
    game, random = Game.start(rules, seed), Random(seed)
    while game.deal.stage is not GameStage.OVER:
        seat = game.deal.to_act
        after = game.act(choose(game.deal.view(seat), LEVEL if seat else stand_in, random))
        assert isinstance(after, Game), "a computer player's action is always legal"
        game = after
    starts = (Happened.DREW, Happened.CLAIMED)
    return sum(event.seat == 0 and event.kind in starts for event in game.deal.events)
