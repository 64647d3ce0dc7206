"""A plain link changes page as Streamlit's own do."""

import socket
import time

from playwright.sync_api import expect

from tests.browser.driver import PHONE, settled, tap_twice
from tests.browser.redraws import scroll_to


def wait_until_listening(process, host, port):
    """The usual check of the server's health knows nothing of a base path."""
    while process.poll() is None:
        with socket.socket() as trial:
            if trial.connect_ex((host, port)) == 0:
                return True
        time.sleep(0.05)
    return False


def test_under_a_base_path_a_link_needs_no_reload_and_is_one_step_for_back(
    visit, start_server, monkeypatch
):
    monkeypatch.setattr("tests.browser.server.wait_until_ready", wait_until_listening)
    server = start_server(env={"STREAMLIT_SERVER_BASE_URL_PATH": "club"})
    page = visit("club/more", {"show": "table"}, on=server, **PHONE)
    title = page.get_by_role("heading", level=1)
    page.wait_for_function("window.started?.second_tap && window.started?.links")
    page.evaluate("window.sameDocument = true")
    steps = page.evaluate("history.length")

    finder = page.get_by_role("link", name="Help me find out")
    scroll_to(finder)
    tap_twice(page.get_by_role("link", name="More", exact=True))
    expect(title).to_have_text("More")
    expect(title).to_be_in_viewport()
    settled(page)
    page.get_by_role("link", name="More", exact=True).tap()
    page.get_by_role("link", name="Home", exact=True).tap()
    expect(title).to_contain_text("Which Canasta")
    expect(page).to_have_url(f"{server.url}/club/")
    assert page.evaluate("history.length") == steps + 2

    for heading in ("More", "Your table"):
        page.go_back()
        expect(title).to_have_text(heading)
    assert page.evaluate("window.sameDocument")
