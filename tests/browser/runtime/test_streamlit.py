"""Our styles still get the better of Streamlit's own."""

from playwright.sync_api import expect

from tests.browser.desk import at_desk
from tests.browser.driver import PHONE, button
from tests.browser.redraws import place_of, run_on, scroll_to


def test_its_header_and_our_scripts_take_no_room_and_its_controls_fit_a_finger(visit, harness):
    page = visit("plumbing", on=harness, **PHONE)
    switch = page.locator("label", has_text="Switch")
    for control in (button(page, "Count"), switch, page.get_by_label("Heading")):
        assert place_of(control)["height"] >= 44
    expect(page.get_by_test_id("stHeader")).to_have_css("display", "none")
    expect(page.locator(":has(> .st-key-hidden-shell)")).to_have_css("display", "none")


def test_the_editors_bar_stays_in_view(visit):
    page = at_desk(visit, "puzzles", {"new": "blank"})
    scroll_to(page.get_by_text("Lesson, credit and rules"))
    expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    expect(button(page, "Publish")).to_be_in_viewport(ratio=1)


def test_a_calendar_stays_on_a_short_screen(visit):
    page = at_desk(visit, "classes", **PHONE | {"viewport": {"width": 390, "height": 560}})
    day = page.get_by_test_id("stDateInputField")
    run_on(day, "box => box.scrollIntoView({block: 'center'})")
    day.tap()
    expect(page.get_by_test_id("stDateInputCalendar")).to_be_in_viewport(ratio=0.99)
