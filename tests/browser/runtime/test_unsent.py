"""Words that are typed and not yet sent."""

from playwright.sync_api import expect

from tests.browser.desk import at_desk, status
from tests.browser.driver import box, press


def test_they_are_asked_about_at_a_reload_and_outlive_a_restart(visit, start_server):
    server = start_server()
    page = at_desk(visit, "puzzles", on=server)
    press(page, "Write a new puzzle")
    status(page, "New.")
    box(page, "Title").press_sequentially("Half typed")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    server.stop()
    server.start()
    status(page, "Saved as a draft")
    press(page, "Save and close")
    expect(page.get_by_role("heading", name="Half typed")).to_be_visible()
