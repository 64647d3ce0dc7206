from itertools import count

import pytest

from trainer.store import Store, learners
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor.read_cache import caching_reads, forget_all_but, read_once


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "canasta.sqlite3")
    yield opened
    opened.close()


def counting():
    asked = count()
    return lambda store: next(asked)


def test_a_reading_lasts_for_one_run_and_is_not_kept_outside_one(store):
    read = counting()

    def twice():
        return [read_once(read, store) for _ in range(2)]

    with caching_reads():
        assert twice() == [0, 0]
    with caching_reads():
        assert twice() == [1, 1]
        forget_all_but(read)
        assert twice() == [1, 1]
        forget_all_but(learners.at_browser)
        assert twice() == [2, 2]
    assert twice() == [3, 4]


def test_it_is_read_again_after_a_write_but_not_after_somebodys_answer(store):
    ann, read = learners.find_or_start(store, "Ann’s tablet"), counting()
    with caching_reads():
        assert read_once(read, store) == 0
        attempts.add(store, ann.id, Attempt("one", "puzzle:any", "solved", "classic", 4))
        assert read_once(read, store) == 0
        learners.rename(store, ann.id, "Ann")
        assert read_once(read, store) == 1
