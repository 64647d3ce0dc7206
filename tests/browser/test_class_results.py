"""A teacher goes from the grid to a week and a pupil, and takes a fault to the room."""

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk
from tests.browser.driver import PHONE, button
from tests.browser.redraws import run_on
from tests.support.taught_class import PAIR, SHORT, TaughtClass, lay


def test_from_the_grid_on_a_phone_to_the_projector_and_a_worksheet(visit, start_server):
    server = start_server()
    store, key = behind_the_desk(server)
    club = TaughtClass(store, key, *[[PAIR]] * 10, [SHORT], [PAIR])
    club.tries(club.join("Ann"), PAIR)
    stuck = club.join("Ann")
    for meld in ("Q Q Q", "5 5 5", "9 9"):
        club.tries(stuck, SHORT, "illegal", lay(meld))
    store.close()
    page = at_desk(visit, "classes", {"class": club.id, "part": "results"}, on=server, **PHONE)

    grid = page.get_by_role("table", name="Pupils by weeks")
    expect(grid).to_be_visible()
    run_on(page.locator(".rs-grid"), "grid => grid.scrollIntoView()")
    for name in ("Week 11 now", "Ann (2) joined", "! stuck"):
        expect(grid.get_by_role("link", name=name)).to_be_in_viewport(ratio=0.99)
    grid.get_by_role("link", name="Week 11 now").click()
    expect(page.get_by_text("2 joined, 0 finished, 1 stuck.")).to_be_visible()
    page.go_back()
    grid.get_by_role("link", name="! stuck").click()
    expect(page.get_by_role("heading", name="Ann (2)")).to_be_visible()
    expect(page.get_by_text("! Stuck (3 wrong tries)")).to_be_visible()

    button(page, "To go over").click()
    card = page.locator(".st-key-rs-cards-recent > *").filter(has_text="Too few points to open")
    with page.expect_download() as download:
        button(card, "Worksheet").click()
    assert download.value.suggested_filename == "too-few-points-to-open-worksheet.pdf"
    card.get_by_role("link", name="Projector").click()
    button(page, "Show the answer").click()
    expect(page.locator(".tx-good")).to_contain_text("of the 50")
    expect(page.locator("body")).not_to_contain_text("Ann")
    page.get_by_role("link", name="Close").click()
    expect(card).to_be_visible()
    assert "Ann" not in card.inner_text()
