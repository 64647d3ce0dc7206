"""What an older iPad makes of the app."""

import re

from playwright.sync_api import expect

from tests.browser.driver import settled
from tests.browser.solver import solve
from tests.support import shipped_catalogue

# What Chromium has and Safari 17.0 lacks, by MDN's tables.
AS_SAFARI_17 = """
const iterators = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
for (const [owner, names] of [
  [window, "Iterator requestIdleCallback Float16Array scheduler navigation"],
  [Promise, "withResolvers try"],
  [Object, "groupBy"],
  [Map, "groupBy"],
  [URL, "parse"],
  [RegExp, "escape"],
  [AbortSignal, "any"],
  [Uint8Array, "fromBase64 fromHex"],
  [Element.prototype, "checkVisibility"],
  [Document.prototype, "startViewTransition"],
  [Response.prototype, "bytes"],
  [Blob.prototype, "bytes"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
]) for (const name of names.split(" ")) delete owner[name];
"""
AS_SAFARI_16 = """
window.RegExp = new Proxy(RegExp, {
  construct(real, [pattern, flags]) {
    if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
    return new real(pattern, flags);
  },
});
"""


def test_safari_17_opens_every_page_and_solves_a_puzzle(visit):
    page = visit("puzzles", {"id": "breaking-the-ice"}, script=AS_SAFARI_17)
    solve(page, shipped_catalogue().posed("breaking-the-ice").home)
    assert page.evaluate("[].keys().map") is None
    page.goto(page.url.partition("/puzzles")[0])
    for title in ("Learn", "Puzzles", "Play", "My progress", "Score pad", "Home", "Referee"):
        page.get_by_role("link", name="More", exact=True).first.click()
        expect(page.get_by_role("heading", level=1)).to_have_text("More")
        page.get_by_role("link", name=title).first.click()
        expect(page).to_have_title(re.compile(title.replace("Learn", "Lessons")))
        settled(page)
        expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_an_older_browser_is_told_what_it_needs(browser, server):
    with browser.new_context() as context:
        context.add_init_script(AS_SAFARI_16)
        page = context.new_page()
        page.goto(f"{server.url}/learn")
        expect(page.get_by_role("heading", name="too old for Canasta Trainer")).to_be_in_viewport()
        expect(page.get_by_text("it needs Safari 17 or later")).to_be_visible()
