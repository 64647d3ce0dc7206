"""Streamlit itself never scrolls."""

from playwright.sync_api import expect

from tests.browser.driver import press, says, settled


def test_only_a_new_step_starts_at_the_top_and_a_question_is_brought_into_view(visit, harness):
    page = visit("scroll", on=harness)
    press(page, "Stay")
    says(page, "Still here.")
    settled(page)
    expect(page.get_by_role("heading")).not_to_be_in_viewport()
    press(page, "Next")
    expect(page.get_by_role("heading", name="Step 2")).to_be_in_viewport()
    press(page, "Ask")
    expect(page.get_by_text("Are you sure?")).to_be_in_viewport()
