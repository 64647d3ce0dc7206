from dataclasses import replace

import pytest

from tests.ui.game.support import move_on, press, sit, to_my_turn
from trainer.rulebooks import load, shipped
from trainer.store import RefusedError, Store, StoreError, games, learners
from trainer.store.games import finished_deals
from trainer.ui.game.controls import Controls
from trainer.ui.game.finished import review_of
from trainer.ui.game.saved import OpenGame, share, shared_deal
from trainer.ui.table import DRAW, UNDO
from trainer.ui.table.buttons import SUGGEST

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
    "damage",
    [
        {"suggested": [1]},
        {"actions": ["draw", "draw"]},
        {"actions": ["shuffle"]},
        {"setup": {"format": 2}},
    ],
)
def test_a_game_that_cannot_be_replayed_is_refused_in_words(store, ann, controls, damage):
    games.save(store, ann, replace(games.find(store, ann, controls.game.id), **damage))
    with pytest.raises(RefusedError, match="has not been deleted"):
        OpenGame.load(store, ann, controls.game.id, BOOKS)


def finish(controls):
    while not controls.match.deal_over:
        move_on(controls)


def test_a_deal_leaves_one_trace_despite_a_second_window_a_reload_and_an_undo(store, ann, controls):
    other = Controls(OpenGame.load(store, ann, controls.game.id, BOOKS))
    finish(controls)
    other.game.match = replace(controls.match)
    for window in (controls, controls, other):
        window.game.sync(store, ann, BOOKS)
    (first,) = finished_deals.of_learner(store, ann)
    review = review_of(controls.match, 1)
    assert (first.score, first.their_score) == controls.match.game.standings.deals[0]
    assert (first.level, first.game_won, first.accuracy) == ("beginner", None, review.accuracy)
    assert sum(first.costs.values()) == sum(mark.cost for mark in review.marks)

    reloaded = Controls(OpenGame.load(store, ann, controls.game.id, BOOKS))
    press(reloaded, UNDO)
    reloaded.game.sync(store, ann, BOOKS)
    finish(reloaded)
    reloaded.game.sync(store, ann, BOOKS)
    assert finished_deals.of_learner(store, ann) == [first]


def test_deals_finished_between_two_saves_are_all_kept_and_the_last_has_the_result(store, ann):
    controls = sit(BOOKS["classic"].rules(2).changed(target=2000), one_deal=False)
    finish(controls)
    while not controls.match.finished:
        controls.next_deal()
        finish(controls)
    controls.game.sync(store, ann, BOOKS)
    *earlier, last = finished_deals.of_learner(store, ann)
    assert [deal.game_won for deal in earlier] == [None] * (len(controls.match.deals) - 1) != []
    assert last.game_won is (controls.match.game.winner == 0)


def test_a_turn_with_a_suggestion_never_counts_even_after_an_undo_and_a_reload(
    store, ann, controls
):
    press(controls, DRAW)
    press(controls, SUGGEST)
    press(controls, UNDO)
    controls.game.sync(store, ann, BOOKS)
    again = Controls(OpenGame.load(store, ann, controls.game.id, BOOKS))
    finish(again)
    review = review_of(again.match, 1)
    turns = {mark.decision.turn for mark in review.choices}
    assert {mark.decision.turn for mark in review.unaided} == turns - {1} != turns


def test_a_deleted_game_is_not_brought_back_by_an_open_window(store, ann, controls):
    games.delete(store, ann, controls.game.id)
    press(controls, DRAW)
    with pytest.raises(RefusedError, match="deleted"):
        controls.game.sync(store, ann, BOOKS)
    assert games.of_learner(store, ann) == []
