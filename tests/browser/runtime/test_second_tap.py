"""A shaky finger taps twice."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, tap_twice
from tests.browser.redraws import place_of


def test_a_second_tap_does_nothing(visit, harness):
    page = visit("plumbing", on=harness, **PHONE)
    taps, switched_on = 0, False
    for apart_ms, touch in ((150, True), (400, True), (400, False)):
        tap_twice(button(page, "Count"), apart_ms=apart_ms, touch=touch)
        tap_twice(page.get_by_text("Switch"), apart_ms=apart_ms, touch=touch)
        taps, switched_on = taps + 1, not switched_on
        expect(page.get_by_label("Switch")).to_be_checked(checked=switched_on)
        expect(page.get_by_text(f"Taps: {taps}.")).to_be_visible()
        tap_twice(button(page, "Count"), apart_ms=900, touch=touch)
        taps += 2
        expect(page.get_by_text(f"Taps: {taps}.")).to_be_visible()


def test_at_the_table_a_second_tap_does_nothing_but_the_next_card_can_be_tapped(visit, harness):
    page = visit("", {"position": "hand: A K Q J 10 9 8 7", "button": "Hint"}, on=harness, **PHONE)
    table, cards = Table(page), page.locator(".ct-hand button")
    chosen = page.locator('.ct-hand [aria-pressed="true"]')
    tap_twice(cards.first)
    expect(chosen).to_have_count(1)
    for box in [place_of(cards.nth(place)) for place in (2, 3, 4)]:
        page.touchscreen.tap(box["x"] + 14, box["y"] + 22)
    expect(chosen).to_have_count(4)
    tap_twice(table.button("Hint"), apart_ms=400)
    table.says("You pressed Hint").new_meld().check()
    expect(page.get_by_text("Moves received: 2")).to_be_visible()
