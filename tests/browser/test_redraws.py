"""No test may fail because a node was replaced between being found and being used."""

import pytest

from tests.browser.redraws import place_of, run_on, scroll_to

PAGE = "<div style='height: 3000px'></div><p style='width: 50px'>Card</p>"
REPLACE = "node => node.replaceWith(node.cloneNode(true))"


class Redrawn:
    """A locator whose node is replaced just after it is found, the first two times of each use."""

    def __init__(self, locator):
        self.locator, self.page, self.wait_for = locator, locator.page, locator.wait_for
        self.redraws = {"bounding_box": 2, "evaluate": 2}

    def __getattr__(self, use):
        node = self.locator.element_handle()
        if self.redraws[use]:
            self.redraws[use] -= 1
            node.evaluate(REPLACE)
        return getattr(node, use)


@pytest.fixture
def card(browser):
    with browser.new_page() as page:
        page.set_content(PAGE)
        yield Redrawn(page.locator("p"))


def test_a_card_that_is_replaced_is_measured_again(card):
    assert card.bounding_box() is None
    assert place_of(card)["width"] == 50


def test_a_script_runs_once_and_on_the_card_in_the_page(card):
    count = "(node, step) => [node.offsetWidth, (window.runs = (window.runs ?? 0) + step)]"
    assert run_on(card, count, 1) == [50, 1]


def test_a_card_that_is_replaced_is_still_scrolled_to(card):
    scroll_to(card)
    assert place_of(card)["y"] < card.page.viewport_size["height"]
