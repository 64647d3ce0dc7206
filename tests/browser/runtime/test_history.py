"""No page adds a step of its own to the history, which would trap the Back button."""

from playwright.sync_api import expect

from tests.browser.driver import settled

LINKS = {
    "learn?knowing=samba": "Lessons",
    "learn": "Lessons",
    "referee": "The referee",
    "referee?hand=KKK+9+4": "The referee",
    "practice?theme=melds": "Melds",
    "practice?day=today": "Puzzle of the day",
    "rules?show=compare": "Rules",
    "score": "Score pad",
}


def test_arriving_at_a_page_is_one_step(visit, server):
    page = visit()
    for link, heading in LINKS.items():
        steps = page.evaluate("history.length")
        page.goto(f"{server.url}/{link}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading, ignore_case=True)
        settled(page)
        assert page.evaluate("history.length") == steps + 1, link


def test_the_referee_keeps_its_hand_across_the_tabs_and_back_still_leaves(visit):
    page = visit("referee", {"hand": "K K K 9 4"})
    page.locator(".ct").wait_for()
    for title in ("More", "Referee"):
        page.get_by_role("link", name=title).first.click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(title, ignore_case=True)
        settled(page)
    page.wait_for_url("**/referee?*hand=K*")
    page.get_by_text("Legal plays", exact=True).click()
    page.wait_for_url("**/referee?*show=plays*")
    page.go_back()
    expect(page.get_by_role("radio", name="Try a play")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("More")
