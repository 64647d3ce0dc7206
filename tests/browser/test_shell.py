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


def test_an_american_is_asked_one_question_and_whitnack_is_first_among_the_others(visit):
    page = visit(**SMALL_PHONE)
    page.wait_for_function("window.started?.second_tap")
    tap_twice(link(page, "Modern American"))
    expect(page.get_by_role("heading", name="rule of five")).to_be_visible()
    expect(page.get_by_text("second-hand sources")).to_be_in_viewport(ratio=1)
    expect(link(page, "Yes")).to_have_attribute("href", re.compile("choose=league"))
    settled(page)
    link(page, "I’m not sure").tap()
    expect(page.locator(".top-line")).to_contain_text("Rules: League Canasta")
    expect(page).to_have_url(re.compile(r"/learn\?lesson=(?!.*choose)"))
    settled(page)

    page.go_back()
    link(page, "Back").tap()
    link(page, "Other, or not sure").tap()
    expect(link(page, "Whitnack")).to_be_in_viewport(ratio=1)
    expect(link(page, "Whitnack")).to_contain_text("second-hand sources")
    link(page, "Whitnack").tap()
    expect(page.locator(".top-line")).to_contain_text("Rules: Whitnack")


def test_one_tap_starts_the_first_lesson_and_home_then_fits_a_phone(visit):
    page = visit(**SMALL_PHONE)
    tabs = page.get_by_role("navigation").get_by_role("link")
    expect(tabs).to_have_text(TABS)
    expect(link(page, "I have a code")).to_be_in_viewport(ratio=1)
    page.wait_for_function("window.started?.second_tap")
    tap_twice(link(page, "Hand and Foot"))
    expect(page.locator(".top-line")).to_contain_text("Rules: Hand and Foot")
    expect(page).to_have_url(re.compile(r"/learn\?lesson=(?!.*choose)"))
    expect(page.get_by_role("navigation")).to_be_hidden()
    settled(page)

    page.go_back()
    expect(link(page, "Today’s puzzle")).to_be_in_viewport(ratio=1)
    main = page.get_by_test_id("stMain")
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
    page.reload()
    expect(link(page, "Rules: Hand and Foot")).to_be_visible()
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
