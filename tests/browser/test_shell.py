from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table
from tests.browser.tour import Tour
from trainer.rulebooks import shipped

AWKWARD = "*a* <i>b</i> ![c](/c.png) www.d.invalid e@f.invalid http://g.invalid :smile: -> $h$ `i`"


def test_a_newcomer_s_rulebook_and_card_size_outlive_a_reload(visit):
    samba = shipped()["samba"]
    page = visit(**PHONE)
    card = page.locator(".ct-card").first
    usual = card.bounding_box()["width"]
    page.locator("label", has=page.get_by_text(samba.name, exact=True)).tap()
    expect(page.get_by_role("link", name=f"Rules: {samba.name}")).to_be_visible()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_text("Larger cards").tap()
    page.wait_for_function("document.cookie.includes('canasta_cards=large')")
    page.reload()
    expect(page.get_by_role("link", name=f"Rules: {samba.name}")).to_be_visible()
    assert card.bounding_box()["width"] > usual


def test_written_text_stays_text_and_a_link_carries_its_query(visit, harness):
    page = visit("words", {"text": AWKWARD}, on=harness)
    written = page.locator(".st-key-written")
    assert written.get_by_role("button").inner_text().replace("\u2060", "") == AWKWARD
    expect(written.get_by_text(AWKWARD, exact=True)).to_have_count(4)
    expect(written.locator("a, img, i, em, code")).to_have_count(0)

    page.get_by_role("link", name="To the picker").click()
    Table(page, "picker").pick("9h 10s")
    expect(page.get_by_text("Built: [9h 10s]")).to_be_visible()


def test_a_page_that_fails_shows_no_traceback_and_keeps_its_menu(visit, harness):
    page = visit("broken", on=harness, **PHONE)
    expect(page.get_by_role("alert")).to_contain_text("something went wrong")
    expect(page.locator("body")).not_to_contain_text("secret")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_test_id("stPopoverBody").get_by_role("link", name="table").tap()
    expect(Table(page).hand).to_have_count(3)
    expect(page.get_by_test_id("stPopoverBody")).to_be_hidden()


@pytest.mark.skipif(psutil.MACOS, reason="macOS doesn't list a process's libraries")
def test_no_page_makes_the_server_load_pandas(visit, start_server):
    server = start_server()
    assert list(Tour(visit, server))
    loaded = {Path(one.path) for one in psutil.Process(server.process.pid).memory_maps()}
    folders = {part for path in loaded for part in path.parts}
    assert "pydantic_core" in folders
    assert "pandas" not in folders
