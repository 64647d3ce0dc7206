"""A tablet wakes to a dead connection, and a server that has forgotten it."""

import re

from playwright.sync_api import expect

from tests.browser.driver import button, settled
from tests.browser.server import HARNESS


def test_a_tap_into_a_connection_that_died_in_sleep_counts_once(visit, start_server):
    server = start_server(app=HARNESS, env={"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "0"})
    page, asleep = visit("words", on=server), []

    def relay(tab):
        real = tab.connect_to_server()

        def pass_on(message):
            if not asleep:
                return real.send(message)
            asleep.clear()
            real.close()
            return tab.close()

        tab.on_message(pass_on)

    page.route_web_socket(re.compile("stream"), relay)
    page.goto(f"{server.url}/plumbing")
    for taps in (1, 2):
        button(page, "Count").click()
        expect(page.get_by_text(f"Taps: {taps}.")).to_be_visible()
    settled(page)
    asleep.append(True)
    button(page, "Count").click()
    # The server has forgotten the earlier ones.
    expect(page.get_by_text("Taps: 1.")).to_be_visible()
    button(page, "Count").click()
    expect(page.get_by_text("Taps: 2.")).to_be_visible()
