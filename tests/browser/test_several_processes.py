"""The set-up in deploy/: nginx, and two processes on PostgreSQL, of which one is killed."""

import http.client
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Table, press, settled
from tests.browser.solver import stage
from tests.browser.visits import with_cookies
from tests.support import shipped_catalogue
from tests.support.databases import postgres  # noqa: F401
from tests.support.deployed import deployed
from tests.support.visitor import Visitor
from trainer.launch import LOOPBACK
from trainer.store import Store, learners
from trainer.store.learners import attempts

PUZZLE = "breaking-the-ice"


@pytest.fixture(scope="module")
def database(postgres):  # noqa: F811
    return postgres.new_database()


@pytest.fixture(scope="module")
def deployment(database):
    with deployed(database, processes=2) as running:
        yield running


def upload(port, session):
    """With no cookie to say which process it is for."""
    body = '--end\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\nK K K\r\n--end--'
    headers = {"Content-Type": "multipart/form-data; boundary=end"}
    with closing(http.client.HTTPConnection(LOOPBACK, port)) as connection:
        connection.request("PUT", f"/_stcore/upload_file/{session}/file", body, headers)
        return connection.getresponse().status


def test_an_upload_finds_the_process_that_holds_its_tab(deployment):
    for port in deployment.app_ports:
        with Visitor(port) as visitor:
            session = visitor.open("more").session.initialize.session_id
            assert [upload(deployment.port, session) for _ in range(6)] == [204] * 6
    assert upload(deployment.port, "a-closed-tab") != 204


def test_a_tap_into_a_process_that_is_killed_counts_once_on_another(deployment, database, visit):
    token, task = learners.new_token(), shipped_catalogue().posed(PUZZLE).home
    page = visit("puzzles", {"id": PUZZLE}, on=deployment, **with_cookies(browser=token))
    table = Table(page).press("Hint")
    stage(table, task.position, task.solution().show)
    settled(page)

    port, process = deployment.busiest()
    process.suspend()
    press(page, "Check")
    expect(page.locator('.ct-dock[data-waiting="true"]')).to_be_attached()
    process.kill()

    table.says(tone="solved")
    with closing(Store(database)) as store:
        log = attempts.of_learner(store, learners.at_browser(store, token).id)
    assert [attempt.outcome for attempt in log] == ["hint", "solved"]

    with Visitor(deployment.port, browser=token) as visitor:
        assert log[-1].id.encode() in visitor.open("progress").download("Download my data")
    deployment.wait_for(port)
    assert deployment.processes()[port].pid != process.pid
