"""Drills on the themes that only Hand and Foot and League play have, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import button
from tests.browser.fitting import SMALL_PHONE, problems_on
from tests.browser.solver import solve
from trainer.content.themes import Theme
from trainer.progress.log.items import drill_task
from trainer.rulebooks import shipped


@pytest.mark.parametrize(
    ("book", "theme"), [("hand-and-foot", Theme.FOOT), ("league", Theme.SPECIAL_HANDS)]
)
def test_a_drill_fits_and_can_be_solved(visit, book, theme):
    page = visit("practice", {"choose": book, "theme": theme, "seed": 1}, viewport=SMALL_PHONE)
    assert not problems_on(page)
    solve(page, drill_task(theme, shipped()[book].rules(), 1))
    expect(button(page, "Next puzzle")).to_be_visible()
