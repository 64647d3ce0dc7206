"""What an older iPad, a shaky finger and a room's Wi-Fi do to the app."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, settled, tap_twice
from tests.browser.serving import HARNESS
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.paths import APP

# What Chromium has and Safari 17.0 lacks, by MDN's tables.
AS_SAFARI_17 = """
const iterators = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
for (const [owner, names] of [
  [window, "Iterator requestIdleCallback Float16Array scheduler navigation"],
  [Promise, "withResolvers try"],
  [Object, "groupBy"],
  [Map, "groupBy"],
  [URL, "parse"],
  [RegExp, "escape"],
  [AbortSignal, "any"],
  [Uint8Array, "fromBase64 fromHex"],
  [Element.prototype, "checkVisibility"],
  [Document.prototype, "startViewTransition"],
  [Response.prototype, "bytes"],
  [Blob.prototype, "bytes"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
]) for (const name of names.split(" ")) delete owner[name];
"""
AS_SAFARI_16 = """
window.RegExp = new Proxy(RegExp, {
  construct(real, [pattern, flags]) {
    if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
    return new real(pattern, flags);
  },
});
"""
ON_PLAIN_HTTP = """
delete Navigator.prototype.clipboard;
addEventListener("copy", ({ target }) => {
  window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
});
"""


def test_safari_17_opens_every_page_and_solves_a_puzzle(visit):
    page = visit("puzzles", {"id": "breaking-the-ice"}, script=AS_SAFARI_17)
    solve(page, shipped_catalogue().setting("breaking-the-ice").home)
    assert page.evaluate("[].keys().map") is None
    for title in ("Home", "Lessons", "Practice", "Play", "My progress", "Referee", "Score pad"):
        button(page, "Menu").click()
        page.get_by_test_id("stPopoverBody").get_by_role("link", name=title).click()
        expect(page).to_have_title(re.compile(title))
        settled(page)
        expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_no_style_needs_more_than_safari_17():
    for sheet in (APP.parent / "trainer").rglob("*.css"):
        styles = sheet.read_text(encoding="utf-8")
        assert not re.findall(r"light-dark\(|@starting-style|@scope|field-sizing", styles), sheet
        for name in ("user-select", "backdrop-filter"):
            assert styles.count(f"{name}:") == 2 * styles.count(f"-webkit-{name}:"), sheet


def test_an_older_browser_is_told_what_it_needs(browser, server):
    with browser.new_context() as context:
        context.add_init_script(AS_SAFARI_16)
        page = context.new_page()
        page.goto(f"{server.url}/learn")
        expect(page.get_by_role("heading", name="too old for Canasta Trainer")).to_be_in_viewport()
        expect(page.get_by_text("it needs Safari 17 or later")).to_be_visible()


@pytest.mark.parametrize(("apart_ms", "touch"), [(150, True), (400, True), (400, False)])
def test_a_second_tap_does_nothing(visit, harness, apart_ms, touch):
    page = visit("plumbing", on=harness, **PHONE)
    tap_twice(button(page, "Count"), apart_ms=apart_ms, touch=touch)
    tap_twice(page.get_by_text("Switch"), apart_ms=apart_ms, touch=touch)
    expect(page.get_by_label("Switch")).to_be_checked()
    expect(page.get_by_text("Taps: 1.")).to_be_visible()
    tap_twice(button(page, "Count"), apart_ms=900, touch=touch)
    expect(page.get_by_text("Taps: 3.")).to_be_visible()


def test_at_the_table_a_second_tap_does_nothing_but_the_next_card_can_be_tapped(visit, harness):
    page = visit("", {"position": "hand: A K Q J 10 9 8 7", "button": "Hint"}, on=harness, **PHONE)
    table, cards = Table(page), page.locator(".ct-hand button")
    chosen = page.locator('.ct-hand [aria-pressed="true"]')
    tap_twice(cards.first)
    expect(chosen).to_have_count(1)
    for box in [cards.nth(place).bounding_box() for place in (2, 3, 4)]:
        page.touchscreen.tap(box["x"] + 14, box["y"] + 22)
    expect(chosen).to_have_count(4)
    tap_twice(table.button("Hint"), apart_ms=400)
    table.says("You pressed Hint").new_meld().check()
    expect(page.get_by_text("Moves received: 2")).to_be_visible()


def test_a_link_is_copied_on_plain_http_and_a_download_has_what_was_just_typed(visit, harness):
    page = visit("plumbing", on=harness, script=ON_PLAIN_HTTP, **PHONE)
    button(page, "Copy the link").tap()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("window.copied") == "http://192.168.1.20:8501/homework?set=a&b"
    for heading in ("Tuesday", "Friday"):
        page.get_by_label("Heading").fill(heading)
        with page.expect_download() as saving:
            button(page, "Download").tap()
        assert saving.value.suggested_filename == "Zoë’s.txt"
        assert Path(saving.value.path()).read_text(encoding="utf-8") == f"Heading: {heading}"


def test_a_lost_connection_is_explained_and_then_the_next_tap_counts(visit, start_server):
    server = start_server()
    page = visit("play", on=server, **PHONE)
    expect(button(page, "Play one deal")).to_be_enabled()
    settled(page)
    page.clock.install()
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("The connection has been lost")
    # Streamlit raises its own notice after a few tries.
    for _ in range(7):
        with page.expect_event("requestfailed", lambda asked: "health" in asked.url):
            page.clock.fast_forward(60_000)
    assert "Streamlit" not in page.locator("body").inner_text()
    expect(page.locator(".stDialog")).to_have_count(0)
    server.start()
    page.clock.fast_forward(60_000)
    button(page, "Play one deal").tap()
    expect(Table(page).hand.first).to_be_visible()
    expect(page.get_by_text("The connection has been lost")).to_be_hidden()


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
