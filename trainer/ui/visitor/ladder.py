"""This learner's place on the installation's ladder."""

from contextlib import suppress
from functools import cache

from trainer.progress.ladder.climbs import Climb, Ladder, settles
from trainer.progress.ladder.live import LiveLadder
from trainer.progress.ladder.priors import priors_in
from trainer.progress.ladder.words import news_of
from trainer.store import Store, StoreError
from trainer.ui.catalogue import catalogue
from trainer.ui.visitor.learner import current_learner_id, despite_store_errors, my_log, store
from trainer.ui.visitor.read_cache import read_once

_live_at = cache(LiveLadder)


def my_climb() -> Climb | None:
    """None while the store is failing, or a large club's log is first being read."""
    learner_id = current_learner_id()
    with despite_store_errors():
        if ladder := read_once(_ladder, store()):
            return ladder.climb(learner_id)
    return None


def _ladder(kept_in: Store) -> Ladder | None:
    return _live_at(kept_in).ladder(priors_in(catalogue()))


def news(item: str, sitting: str) -> str:
    """What a sitting did to their rating. Nothing, unless it was their first try."""
    first = next((one for one in my_log(item) if settles(one) and not one.review), None)
    climb = my_climb() if first and first.sitting == sitting else None
    return news_of(climb, item) if climb else ""


def get_ready() -> None:
    """Starts on the log before anybody asks."""
    with suppress(StoreError):
        _ladder(store())
