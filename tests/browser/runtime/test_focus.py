"""What someone with only a keyboard needs. test_access.py solves whole puzzles that way."""

from playwright.sync_api import expect

from tests.browser.driver import button

UNCOVERED = """() => {
  const { left, top } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(left + 20, top + 20));
}"""


def test_the_focus_is_passed_on_and_kept_in_view_and_the_open_part_is_marked(visit, harness):
    page = visit("focus", on=harness)
    expect(button(page, "Open part")).to_have_attribute("aria-current", "true")
    expect(button(page, "Other part")).not_to_have_attribute("aria-current", "true")

    page.evaluate("window.clicks = 0; addEventListener('click', () => window.clicks++)")
    button(page, "Once").focus()
    page.keyboard.down("Enter")
    expect(button(page, "Following")).to_be_focused()
    # The key is still held.
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.evaluate("window.clicks") == 1

    page.keyboard.press("Tab")
    expect(button(page, "Behind the bar")).to_be_focused()
    page.wait_for_function(UNCOVERED)
