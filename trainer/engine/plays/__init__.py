"""List and count every legal play without building the list. docs/architecture.md says how."""

from trainer.engine.plays.graph import Order, Plays
from trainer.engine.plays.lay_down import LayDown

__all__ = ["LayDown", "Order", "Plays"]
