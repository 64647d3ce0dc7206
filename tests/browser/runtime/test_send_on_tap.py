"""One tap both ends the typing and works its control."""

import re

from playwright.sync_api import expect

from tests.browser.desk import at_desk
from tests.browser.driver import choose, link_has, press, says


def test_what_is_typed_just_before_a_tap_is_used(visit):
    page = at_desk(visit, "puzzles")
    page.get_by_role("link", name="Start at the referee").click()
    choose(page, "Type the cards")
    hand = page.get_by_role("textbox", name="Your hand", exact=True)
    hand.fill("3 Ks A A A")
    # A slow press, during which the page hears of the typing and has a warning to show.
    page.get_by_role("button", name="See the legal plays").click(delay=700)
    says(page, "1 way to open")
    says(page, "If you meant three kings")

    choose(page, "Set up")
    hand.fill("K K K K K K K K K")
    page.get_by_text("I have yet to draw").click(delay=700)
    link_has(page, "stage", "draw")
    choose(page, "I have drawn")

    # As on an iPad, where a tap on a button leaves the focus in the box.
    page.evaluate("addEventListener('mousedown', (event) => event.preventDefault())")
    hand.fill("Q Q Q 9")
    press(page, "Try a play here")
    says(page, "Your hand has four cards: three queens and a nine.")

    choose(page, "Set up")
    hand.fill("J J J 8")
    press(page, "Start again")
    link_has(page, "hand", "")
    press(page, "Bring the cards back")
    link_has(page, "hand", "J-J-J-8")

    hand.fill("A A A 4")
    press(page, "Make this a puzzle")
    expect(page).to_have_url(re.compile("/desk.*hand=A-A-A-4"))
