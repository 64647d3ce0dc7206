from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.store.support import at_once
from trainer.store import RefusedError, learners
from trainer.store.games import pads


def add_deal(game):
    return {"deals": (game or {"deals": 0})["deals"] + 1}


def test_edits_made_at_once_are_all_kept(store, ann):
    at_once(lambda _: pads.change(store, ann.id, "friday", add_deal), 8)
    assert [pad.game for pad in pads.of_learner(store, ann.id)] == [{"deals": 8}]


def test_a_game_deleted_while_it_is_edited_does_not_come_back(store, ann):
    pads.change(store, ann.id, "friday", add_deal)
    with ThreadPoolExecutor(1) as other_device:

        def delete_meanwhile(game):
            wait([other_device.submit(pads.delete, store, ann.id, "friday")], timeout=0.3)
            return add_deal(game)

        pads.change(store, ann.id, "friday", delete_meanwhile)
    assert pads.of_learner(store, ann.id) == []


def test_the_game_last_changed_comes_first(store, ann):
    for name in ("monday", "tuesday", "friday", "monday"):
        pads.change(store, ann.id, name, add_deal)
    pads.delete(store, ann.id, "friday")
    assert [pad.id for pad in pads.of_learner(store, ann.id)] == ["monday", "tuesday"]


def test_nobody_else_can_reach_a_game(store, ann):
    bob = learners.find_or_start(store, "elsewhere")
    pads.change(store, ann.id, "friday", add_deal)
    with pytest.raises(RefusedError):
        pads.change(store, bob.id, "friday", add_deal)
    pads.delete(store, bob.id, "friday")
    assert pads.of_learner(store, bob.id) == []
    assert pads.find(store, bob.id, "friday") is None
    assert pads.find(store, ann.id, "friday").game == {"deals": 1}
    assert pads.of_learner(store, ann.id)[0].game == {"deals": 1}
