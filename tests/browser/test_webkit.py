"""A recent desktop WebKit. What older Safaris lack is tested in runtime/test_old_browsers.py."""

import os
import re

import pytest
from selenium.webdriver.common.by import By

from tests.browser.webkit import INSTALLED, webkit
from tests.support import shipped_catalogue
from trainer.content.kinds import PickTask
from trainer.content.lessons.course import short_steps
from trainer.notation.cards import read_cards
from trainer.rulebooks import shipped
from trainer.ui.widgets.lesson_step import has_two_pages

# Selenium warns itself, over how it starts this driver.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def page(tmp_path):
    if not INSTALLED:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("No WebKit: on Debian, install webkit2gtk-driver and xvfb.")
    with webkit(tmp_path) as opened:
        yield opened


def test_a_lesson_and_a_puzzle_are_solved_and_remembered(page, server):
    page.driver.get(f"{server.url}/learn")
    page.follow("The cards and their values")
    reading = shipped_catalogue().course(shipped()["classic"].rules()).reading("cards-and-values")
    for screen in short_steps(reading):
        if has_two_pages(screen):
            page.press("Now you try")
        page.shows(screen.task.question)
        if isinstance(screen.task, PickTask):
            page.tap(screen.task.wanted)
            page.press("Check")
        else:
            page.press(next(choice.text for choice in screen.task.choices if choice.right))
        page.press("Next")
    page.shows(reading.can[0])

    page.driver.get(f"{server.url}/puzzles?id=breaking-the-ice")
    page.press("Take the pile")
    page.tap(read_cards("4 4"))
    page.press("New meld")
    page.press("Check")
    page.shows("Try again")
    assert page.driver.find_elements(By.CSS_SELECTOR, '[data-tone="solved"]')

    page.driver.get(f"{server.url}/progress")
    page.until(lambda: re.search(r"\b1 of \d+\s+lessons finished", page.text()))
    page.until(lambda: re.search(r"\b1( of \d+)?\s+puzzles? solved", page.text()))
