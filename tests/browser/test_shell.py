import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, button, settled, tap_twice

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
TABS = ["Home", "Learn", "Puzzles", "Play", "More"]


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_page_that_fails_shows_no_traceback(visit, harness):
    page = visit("broken", on=harness, **PHONE)
    expect(page.get_by_role("alert")).to_contain_text("something went wrong")
    expect(page.locator("body")).not_to_contain_text("secret")


def test_one_tap_starts_the_first_lesson_and_home_then_fits_a_phone(visit):
    page = visit(**SMALL_PHONE)
    tabs = page.get_by_role("navigation").get_by_role("link")
    expect(tabs).to_have_text(TABS)
    expect(link(page, "I have a code")).to_be_in_viewport(ratio=1)
    page.wait_for_function("window.started?.second_tap")
    tap_twice(link(page, "Modern American"))
    expect(page.locator(".top-line")).to_contain_text("Rules: Modern American")
    expect(page).to_have_url(re.compile(r"/learn\?lesson=(?!.*choose)"))
    expect(page.get_by_role("navigation")).to_be_hidden()
    settled(page)

    page.go_back()
    expect(link(page, "Today’s puzzle")).to_be_in_viewport(ratio=1)
    main = page.get_by_test_id("stMain")
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
    page.reload()
    expect(link(page, "Rules: Modern American")).to_be_visible()
    expect(tabs.and_(page.locator("[aria-current]"))).to_have_text("Home")

    link(page, "Choose other rules").tap()
    link(page, "Other, or not sure").tap()
    link(page, "Help me find out").tap()
    button(page, "Six").tap()
    use, unsure = page.get_by_role("button", name="Use "), page.get_by_role("button", name="sure")
    for asked in range(2, 20):
        expect(use.or_(page.get_by_text(f"Question {asked}.")).first).to_be_visible()
        settled(page)
        if use.count():
            break
        unsure.tap()
    chosen = use.first.inner_text().removeprefix("Use ")
    use.first.tap()
    expect(page).to_have_url(re.compile(r"/learn\?lesson="))
    expect(page.locator(".top-line")).to_contain_text(f"Rules: {chosen}")
