"""A server, a browser, and `visit`, which opens a page and watches it for errors."""

import os
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import QUIET, TABLET, installed
from tests.browser.driver import mean_every_tap
from tests.browser.server import HARNESS, Server
from trainer.launch import LOOPBACK

PATIENCE_MS = 20_000
SERVER_DOWN = ("when disconnected from server", "server is not responding")
# While an expander opens, Playwright scrolls within it, and the tap lands beside its target.
EXPAND_AT_ONCE = """HTMLDetailsElement.prototype.animate = function (frames) {
  return Element.prototype.animate.call(this, frames, 0);
};"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(autouse=True)
def every_click_is_meant(monkeypatch):
    mean_every_tap(monkeypatch.setattr)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = installed() or playwright.chromium.executable_path
        if not Path(path).exists():
            missing = pytest.fail if os.environ.get("CI") else pytest.skip
            missing("No Chromium: install it, or run `playwright install chromium`.")
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """The real app, shared by all tests, with a data folder of its own."""
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def own_server(browser, tmp_path_factory):
    """The real app, for one file's tests, which may publish on it or restart it."""
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()


@pytest.fixture(scope="session")
def harness(browser, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"), HARNESS)
    yield running
    running.stop()


@pytest.fixture
def start_server(browser, tmp_path):
    """`start_server(env={...}, data=folder)` gives a server for this test alone."""
    started = []

    def start(data=tmp_path / "data", **settings):
        started.append(Server(data, **settings))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def visit(browser, request):
    """`visit("puzzles", {"id": "x"}, on=server, **context_options)` gives a new visitor's page.

    `script` runs before the page's own. The test fails if the page asks another host for anything,
    or logs an error.
    """
    contexts, problems = [], []

    def check_host(asked):
        address = urlsplit(asked.url)
        if address.scheme not in ("data", "blob") and address.hostname != LOOPBACK:
            problems.append(f"request to {asked.url}")

    def check_log(message):
        # Streamlit looks for its own endpoints under a page's path, and while a server is down.
        probing = "/_stcore/" in message.location.get("url", "") + message.text
        waiting = any(words in message.text for words in SERVER_DOWN)
        if message.type == "error" and not (probing or waiting):
            problems.append(message.text)

    def open_page(path="", query=None, *, on=None, script="", **options):
        context = browser.new_context(**{"viewport": TABLET, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_host)
        context.on("console", check_log)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.add_init_script(EXPAND_AT_ONCE)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        url = (on or request.getfixturevalue("server")).url
        page.goto(f"{url}/{path}" + (f"?{urlencode(query, doseq=True)}" if query else ""))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
