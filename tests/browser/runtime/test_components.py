"""No data of ours is taken for a table. The tour in test_access.py checks every other page."""

from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.ui.runtime.components import own_script

LATE = """() => new Promise((found) => {
  whenDrawn("hr", (node) => found(node.tagName));
  requestAnimationFrame(() => document.body.append(document.createElement("hr")));
})"""


def test_the_card_table_does_not_make_the_server_load_pandas(visit, server):
    page = visit("puzzles", {"id": "breaking-the-ice"})
    solve(page, shipped_catalogue().posed("breaking-the-ice").home)
    server.assert_no_pandas()


def test_a_script_waits_for_html_that_is_drawn_after_it(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=own_script("components").replace("export default", ""))
        assert page.evaluate(LATE) == "HR"
