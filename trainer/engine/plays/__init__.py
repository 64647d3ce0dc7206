"""List and count every legal play without building the list. docs/architecture.md says how."""

from trainer.engine.plays.lay_down import LayDown
from trainer.engine.plays.listing import Order, Plays

__all__ = ["LayDown", "Order", "Plays"]
