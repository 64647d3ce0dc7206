from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.driver import PHONE, Table, button, settled, tap_twice
from tests.browser.redraws import place_of, run_on
from tests.support.british_words import british_words

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
ALL_THAT_IS_SAID = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label]")].map(node => node.ariaLabel),
].join("\\n")"""


def test_a_term_is_explained_in_place_and_in_the_tables_words(visit):
    page = visit("puzzles", {"id": "american-a-handful-of-eights"}, **SHORT_PHONE)
    table, card = Table(page, touch=True), page.get_by_role("dialog")
    term = page.locator('.tx-question [data-term="Taking the pack"]')
    expect(table.button("Take the pack")).to_be_visible()
    assert not british_words(page.evaluate(ALL_THAT_IS_SAID))
    table.press("Take the pack").tap("8 8")
    chosen = table.root.locator('.ct-hand [aria-pressed="true"]')
    expect(chosen).to_have_count(3)
    settled(page)
    hand = place_of(table.hand.first)

    # A shaky finger doesn't close it again.
    tap_twice(term, touch=True)
    expect(card).to_have_accessible_name("Taking the pack")
    expect(card).to_contain_text("two naturals from your hand")
    expect(card).to_be_in_viewport(ratio=1)
    assert place_of(table.hand.first) == hand
    assert not axe.violations(page)

    # The tap that closes it doesn't reach the card under the finger.
    table.hand.last.tap(force=True)
    expect(card).to_have_count(0)
    expect(chosen).to_have_count(3)

    term.press("Enter")
    page.keyboard.press("Tab")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    expect(term).to_be_focused()

    # Just under the word is near enough.
    word = run_on(term, "node => [...node.getClientRects()].at(-1).toJSON()")
    page.touchscreen.tap(word["x"] + word["width"] / 2, word["bottom"] + 3)
    button(page, "Close").tap()
    expect(card).to_have_count(0)

    table.new_meld()
    assert not british_words(page.evaluate(ALL_THAT_IS_SAID))
