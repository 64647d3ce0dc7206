"""Real servers, with learners answering as fast as they can."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets import ConnectionClosed

from tests.browser.server import KEY, Server
from tests.store.support import saved
from tests.support.visitor import Visitor
from trainer.paths import DATABASE_FILE, DATABASE_VARIABLE
from trainer.store import learners
from trainer.ui.table import CHECK

PUZZLE = "puzzles?id=breaking-the-ice"
WRONG = {"melds": [{}, {}, {"claim": ["h0"]}]}


@pytest.mark.slow
def test_every_verdict_that_was_shown_outlives_a_killed_server(tmp_path, open_store):
    server = Server(tmp_path, env={DATABASE_VARIABLE: ""})
    shown = {learners.new_token(): [] for _ in range(4)}
    enough = threading.Event()

    def answer(token):
        try:
            with suppress(ConnectionClosed), Visitor(server.port, browser=token) as visitor:
                visitor.open(PUZZLE)
                while True:
                    shown[token].append(visitor.tap(CHECK, **WRONG))
                    if min(map(len, shown.values())) >= 5:
                        enough.set()
        finally:
            enough.set()

    with ThreadPoolExecutor(len(shown)) as pool:
        answering = pool.map(answer, shown)
        enough.wait()
        server.stop()
        list(answering)
    store = open_store(tmp_path / DATABASE_FILE)
    for token, attempts in shown.items():
        found = saved(store, learners.at_browser(store, token))
        # The one under way may have been saved too.
        assert attempts in (found, found[:-1])
        assert len(attempts) >= 5


@pytest.mark.slow
def test_two_servers_on_one_postgresql_agree(postgres, tmp_path, open_store):
    url, token = postgres.new_place(), learners.new_token()
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        tabs = []
        for server in pool.map(lambda n: Server(tmp_path / n, env={DATABASE_VARIABLE: url}), "ab"):
            stack.callback(server.stop)
            tabs.append(stack.enter_context(Visitor(server.port, browser=token)))
        here, there = tabs

        def answer(tab):
            tab.open(PUZZLE)
            return [tab.tap(CHECK, **WRONG) for _ in range(5)]

        # Both make the tables, and then the same new learner, at once.
        first, second = pool.map(answer, tabs)
        store = open_store(url)
        (learner,) = learners.known_to_browser(store, token)
        assert sorted(saved(store, learner)) == sorted(first + second)

        here.open("progress").press("Save my name", {"Your first name": "Ann"})
        assert "Welcome back, Ann" in there.open("").text

        for tab in tabs:
            for _ in range(3):
                tab.open("desk").press("Sign in", {"Organiser’s key": KEY.upper()})
        assert "too many wrong tries" in there.text
