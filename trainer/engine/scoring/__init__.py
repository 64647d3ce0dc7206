"""A deal's score in two steps: a `Side` of cards gives a `Tally`, and a tally gives the items."""

from trainer.engine.scoring.impossibilities import side_impossibilities, tally_impossibilities
from trainer.engine.scoring.items import Item, Score, score
from trainer.engine.scoring.side import Side, score_deal, score_side, tally_of
from trainer.engine.scoring.standings import Standings
from trainer.engine.scoring.tally import Entry, Tally, entries

__all__ = [
    "Entry",
    "Item",
    "Score",
    "Side",
    "Standings",
    "Tally",
    "entries",
    "score",
    "score_deal",
    "score_side",
    "side_impossibilities",
    "tally_impossibilities",
    "tally_of",
]
