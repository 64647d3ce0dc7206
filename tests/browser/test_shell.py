from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table


def test_a_page_that_fails_shows_no_traceback_and_keeps_its_menu(visit, harness):
    page = visit("broken", on=harness, **PHONE)
    expect(page.get_by_role("alert")).to_contain_text("something went wrong")
    expect(page.locator("body")).not_to_contain_text("secret")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_test_id("stPopoverBody").get_by_role("link", name="table").tap()
    expect(Table(page).hand).to_have_count(3)
    expect(page.get_by_test_id("stPopoverBody")).to_be_hidden()
