from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from trainer.store import StoreError
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt


def attempt(name, **more):
    return Attempt(name, "puzzle:first", "solved", "classic", 4, **more)


def saved(store, learner):
    return [each.id for each in attempts.of_learner(store, learner.id)]


def at_once(work, times):
    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(work, range(times)))


@contextmanager
def fails_with(*troubles):
    with pytest.raises(StoreError) as caught:
        yield
    assert caught.value.trouble in troubles
