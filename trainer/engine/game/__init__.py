"""The whole game as a pure, seeded state machine. docs/python.md describes it."""

from trainer.engine.game.actions import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Pass,
    Refusal,
    ShowHand,
    Why,
    actions_of,
    play_of,
)
from trainer.engine.game.deal import Deal, redeal
from trainer.engine.game.events import Event, Happened
from trainer.engine.game.flow import act
from trainer.engine.game.game import Game, replay
from trainer.engine.game.legal_actions import offered, random_action
from trainer.engine.game.referee import refusal
from trainer.engine.game.start import new_deal, seed_from
from trainer.engine.game.table import End, Ending, GameStage, Table, Turn
from trainer.engine.game.view import PublicView, View

__all__ = [
    "Action",
    "Answer",
    "Ask",
    "Claim",
    "Deal",
    "Discard",
    "Draw",
    "End",
    "Ending",
    "Event",
    "Game",
    "GameStage",
    "Happened",
    "KeepThree",
    "Lay",
    "LayOutThree",
    "NextDeal",
    "Pass",
    "PublicView",
    "Refusal",
    "ShowHand",
    "Table",
    "Turn",
    "View",
    "Why",
    "act",
    "actions_of",
    "new_deal",
    "offered",
    "play_of",
    "random_action",
    "redeal",
    "refusal",
    "replay",
    "seed_from",
]
