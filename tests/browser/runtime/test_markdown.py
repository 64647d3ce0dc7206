"""Users' text stays text, in a label too."""

from playwright.sync_api import expect

from tests.browser.driver import Table

AWKWARD = "*a* <i>b</i> ![c](/c.png) www.d.invalid e@f.invalid http://g.invalid :smile: -> $h$ `i`"


def test_written_text_stays_text_and_a_link_carries_its_query(visit, harness):
    page = visit("words", {"text": AWKWARD}, on=harness)
    written = page.locator(".st-key-written")
    assert written.get_by_role("button").inner_text().replace("\u2060", "") == AWKWARD
    expect(written.get_by_text(AWKWARD, exact=True)).to_have_count(4)
    expect(written.locator("a, img, i, em, code")).to_have_count(0)

    page.get_by_role("link", name="To the picker").click()
    Table(page, "picker").pick("9h 10s")
    expect(page.get_by_text("Built: [9h 10s]")).to_be_visible()
