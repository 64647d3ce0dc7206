import json
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.store.support import at_once
from trainer.store import RefusedError, games, learners
from trainer.store.games import finished_deals
from trainer.store.games.finished_deals import FinishedDeal
from trainer.store.learners.download import everything_about

FRIDAY = games.Record("friday", {"players": 4}, "a secret seed", ["draw"], "Deal 1")
WON = FinishedDeal("friday", 1, "classic", "Classic", 4, "club", 900, 400, True, 80, 9, {"a": 50})


def test_of_saves_made_from_one_version_just_one_is_kept(store, ann):
    def save_from(version):
        def save(tab):
            with suppress(RefusedError):
                games.save(store, ann.id, replace(FRIDAY, actions=[tab], version=version))
                return [tab]

        return [kept for kept in at_once(save, 6) if kept]

    for version in (0, 1):
        (kept,) = save_from(version)
        found = games.find(store, ann.id, "friday")
        assert found == replace(FRIDAY, actions=kept, version=version + 1)


def test_the_game_last_played_comes_first_and_a_deleted_one_stays_deleted(store, ann):
    for name, version in (("monday", 0), ("tuesday", 0), ("friday", 0), ("monday", 1)):
        games.save(store, ann.id, replace(FRIDAY, id=name, version=version))
    games.delete(store, ann.id, "friday")
    with pytest.raises(RefusedError):
        games.save(store, ann.id, replace(FRIDAY, version=1))
    assert [game.id for game in games.of_learner(store, ann.id)] == ["monday", "tuesday"]


def test_nobody_else_can_reach_a_game(store, ann):
    bob = learners.find_or_start(store, "elsewhere")
    games.save(store, ann.id, FRIDAY)
    for version in (0, 1):
        with pytest.raises(RefusedError):
            games.save(store, bob.id, replace(FRIDAY, actions=[], version=version))
    games.delete(store, bob.id, "friday")
    assert games.find(store, bob.id, "friday") is None
    assert games.of_learner(store, bob.id) == []
    assert games.find(store, ann.id, "friday").actions == ["draw"]


def test_a_deal_counts_as_first_finished_and_a_game_as_first_decided(store, ann):
    def save(version, *ended):
        games.save(store, ann.id, replace(FRIDAY, version=version), ended)

    save(0, replace(WON, game_won=None))
    with pytest.raises(RefusedError):
        save(0, replace(WON, number=7))
    save(1, replace(WON, accuracy=100))
    save(2, replace(WON, number=2, game_won=False))
    games.delete(store, ann.id, "friday")
    assert finished_deals.of_learner(store, ann.id) == [WON, replace(WON, number=2, game_won=None)]


def test_games_are_in_the_download_and_go_with_the_learner_but_a_link_stays(store, ann):
    games.save(store, ann.id, FRIDAY, [WON])
    code = games.share(store, FRIDAY.setup, FRIDAY.seed)
    assert games.share(store, FRIDAY.setup, FRIDAY.seed) == code
    download = everything_about(store, ann.id)
    assert json.loads(download)["games"][0]["actions"] == ["draw"]
    assert json.loads(download)["finished_deals"][0]["costs"] == {"a": 50}
    assert FRIDAY.seed not in download

    learners.delete(store, ann.id)
    assert games.find(store, ann.id, "friday") is None
    assert finished_deals.of_learner(store, ann.id) == []
    assert games.shared(store, code) == (FRIDAY.setup, FRIDAY.seed)
    assert games.shared(store, "no such\0code") is None
