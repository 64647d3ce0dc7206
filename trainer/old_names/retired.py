"""What a release offered, and the app itself no longer uses."""

from trainer.engine.cards import Rank
from trainer.engine.melds import Meld, Melds
from trainer.engine.options import Options
from trainer.engine.rules.melds import meld_to_join


def set_of(melds: Melds, rank: Rank) -> Meld | None:
    return meld_to_join(Options(), melds, rank)


def wild_meld_of(melds: Melds) -> Meld | None:
    return meld_to_join(Options(), melds, None)
