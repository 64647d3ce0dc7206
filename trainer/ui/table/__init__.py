"""The card table, and the other ways of showing and choosing cards."""

from trainer.ui.table.display import Allow, Opponents, Seat
from trainer.ui.table.feedback import Feedback, FeedbackLine, Resumed, Tone
from trainer.ui.table.game import UNDO, GameTable, Scene
from trainer.ui.table.guide import GuideStep
from trainer.ui.table.moves import CHECK, DRAW, TableMove
from trainer.ui.table.picker import Picked, card_picker, pick_cards
from trainer.ui.table.rows import CardGroup, CardRow, play_groups, show_cards
from trainer.ui.table.turn import card_table

__all__ = [
    "CHECK",
    "DRAW",
    "UNDO",
    "Allow",
    "CardGroup",
    "CardRow",
    "Feedback",
    "FeedbackLine",
    "GameTable",
    "GuideStep",
    "Opponents",
    "Picked",
    "Resumed",
    "Scene",
    "Seat",
    "TableMove",
    "Tone",
    "card_picker",
    "card_table",
    "pick_cards",
    "play_groups",
    "show_cards",
]
