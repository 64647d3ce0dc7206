"""A tap runs only the table, unless the page around it no longer holds. No browser is needed."""

from contextlib import closing

import pytest

from tests.support.visitor import Visitor
from trainer.paths import DATABASE_FILE
from trainer.store import Store, games, learners
from trainer.store.learners import attempts
from trainer.ui.table.buttons import SHOW_ANSWER

PUZZLE = "puzzles?id=breaking-the-ice"
NOTHING = {"melds": [], "discard": None}


@pytest.fixture
def store(server):
    with closing(Store(server.data / DATABASE_FILE)) as opened:
        yield opened


@pytest.fixture
def token():
    return learners.new_token()


@pytest.fixture
def ann(store, token):
    return learners.find_or_start(store, token, "classic", 4)


@pytest.fixture
def tab(server, token, ann):
    with Visitor(server.port, browser=token) as visitor:
        yield visitor


def saved(store, learner):
    return [attempt.id for attempt in attempts.of_learner(store, learner.id)]


def test_a_tap_runs_only_the_table_and_what_it_changes_below(tab, store, ann):
    tab.open(PUZZLE)
    sent = []
    while SHOW_ANSWER not in tab.text and len(sent) < 5:
        sent.append(tab.tap("Hint", alone=True, **NOTHING))
        assert tab.ran_alone
        assert "Explore this hand" not in tab.text
    sent.append(tab.tap(SHOW_ANSWER, alone=True, **NOTHING))
    assert tab.ran_alone
    assert "Explore this hand" in tab.text
    assert saved(store, ann) == sent

    tab.tap("Next puzzle", alone=True, **NOTHING)
    assert not tab.ran_alone
    assert "breaking-the-ice" not in tab.query


def test_after_a_change_elsewhere_the_whole_page_runs_and_hears_the_tap(tab, store, ann):
    tab.open(PUZZLE)
    learners.rename(store, ann.id, "Ann")
    sent = tab.tap("Hint", alone=True, **NOTHING)
    assert not tab.ran_alone
    assert saved(store, ann) == [sent]


def test_a_tap_never_goes_to_the_record_of_whoever_came_in_another_tab(tab, store, token, ann):
    tab.open(PUZZLE)
    bob = learners.find_or_start(store, learners.new_token())
    learners.continue_with_code(store, token, bob.code)
    tab.tap("Hint", alone=True, **NOTHING)
    assert not tab.ran_alone
    assert saved(store, bob) == []


def test_a_session_that_never_drew_the_table_hears_its_tap(tab, server, store, token, ann):
    tab.open(PUZZLE)
    with Visitor(server.port, browser=token) as restarted:
        for known_to_the_tab in ("page", "page_hash", "query", "messages"):
            setattr(restarted, known_to_the_tab, getattr(tab, known_to_the_tab))
        sent = restarted.tap("Hint", alone=True, **NOTHING)
    assert saved(store, ann) == [sent]


def test_what_the_table_raises_is_the_pages_to_explain(tab, store, ann):
    tab.open("play").press("Play one deal")
    (game,) = games.of_learner(store, ann.id, 1)
    games.delete(store, ann.id, game.id)
    tab.tap("Draw", alone=True, **NOTHING)
    assert "That game isn’t among yours" in tab.text
    assert "Play one deal" in tab.text
