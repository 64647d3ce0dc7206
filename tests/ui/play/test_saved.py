from dataclasses import replace

import pytest

from tests.ui.play.support import move_on, press, sit, to_my_turn
from trainer.rulebooks import load, shipped
from trainer.store import RefusedError, Store, StoreError, games, learners
from trainer.ui.pages.play.controls import Controls
from trainer.ui.pages.play.saved import OpenGame, share, shared_deal
from trainer.ui.table import DRAW, UNDO

BOOKS = shipped()


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "canasta.sqlite3")
    yield opened
    opened.close()


@pytest.fixture
def ann(store):
    return learners.find_or_start(store, "tablet").id


@pytest.fixture
def controls(store, ann):
    started = to_my_turn(sit(BOOKS["classic"].rules()))
    started.game.sync(store, ann, BOOKS)
    return started


def test_a_game_comes_back_as_it_was_with_its_undo(store, ann, controls):
    for _ in range(7):
        move_on(controls)
    controls.game.sync(store, ann, BOOKS)
    again = OpenGame.load(store, ann, controls.game.id, BOOKS).match
    assert again.game == controls.match.game
    assert again.decisions == controls.match.decisions != ()


def test_a_game_keeps_its_house_rules_when_they_are_changed_or_deleted(store, ann, tmp_path):
    def house(cards):
        file = tmp_path / "ours.yaml"
        file.write_text(f"id: ours\nextends: classic\noptions: {{hand_size: {cards}}}")
        return load([file]).books

    controls = to_my_turn(sit(house(14)["ours"].rules()))
    controls.game.sync(store, ann, BOOKS)
    code = share(store, controls.match)
    for books in (house(9), BOOKS):
        again = OpenGame.load(store, ann, controls.game.id, books).match
        assert again.game.deal.hands == controls.match.game.deal.hands
        assert len(shared_deal(store, code, books).view.hand) == 14


def test_of_two_windows_the_one_that_saved_first_stands(store, ann, controls):
    other = Controls(OpenGame.load(store, ann, controls.game.id, BOOKS))
    press(controls, DRAW)
    assert not controls.game.sync(store, ann, BOOKS)
    press(other, DRAW)
    move_on(other)
    assert other.game.sync(store, ann, BOOKS)
    assert other.match.game == controls.match.game

    press(other, UNDO)
    assert not other.game.sync(store, ann, BOOKS)
    assert controls.game.sync(store, ann, BOOKS)
    assert DRAW in controls.scene().buttons


def test_moves_made_while_the_store_fails_are_saved_when_it_is_back(store, ann, controls, tmp_path):
    (tmp_path / "broken").write_text("This is no database, and is long enough to be read as one.")
    press(controls, DRAW)
    with pytest.raises(StoreError):
        controls.game.sync(Store(tmp_path / "broken"), ann, BOOKS)
    move_on(controls)
    assert not controls.game.sync(store, ann, BOOKS)
    assert OpenGame.load(store, ann, controls.game.id, BOOKS).match.game == controls.match.game


@pytest.mark.parametrize(
    "damage", [{"actions": ["draw", "draw"]}, {"actions": ["shuffle"]}, {"setup": {"format": 2}}]
)
def test_a_game_that_cannot_be_replayed_is_refused_in_words(store, ann, controls, damage):
    games.save(store, ann, replace(games.find(store, ann, controls.game.id), **damage))
    with pytest.raises(RefusedError, match="has not been deleted"):
        OpenGame.load(store, ann, controls.game.id, BOOKS)


def test_a_deleted_game_is_not_brought_back_by_an_open_window(store, ann, controls):
    games.delete(store, ann, controls.game.id)
    press(controls, DRAW)
    with pytest.raises(RefusedError, match="deleted"):
        controls.game.sync(store, ann, BOOKS)
    assert games.of_learner(store, ann) == []
