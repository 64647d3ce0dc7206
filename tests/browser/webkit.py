"""Safari's engine, as Debian builds it, on a screen that nobody sees. Playwright can't drive it."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.driver import face

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
DRIVER = which("WebKitWebDriver")
INSTALLED = bool(MINI_BROWSER and DRIVER and which("Xvfb"))
_PATIENCE = 60


@contextmanager
def webkit(home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(MINI_BROWSER)
            options.add_argument("--automation")
            env = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(home),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(DRIVER, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(1024, 1100)
                yield Page(driver)
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        stale = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, _PATIENCE, 0.05, ignored_exceptions=stale)
        return wait.until(lambda _: condition())

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def shows(self, words):
        self.until(lambda: words in self.text())

    def _click(self, *locator):
        def clicked():
            busy = '[data-test-script-state=running], [data-stale=true], [data-waiting="true"]'
            found = self.driver.find_elements(*locator)
            if not found or self.driver.find_elements(By.CSS_SELECTOR, busy):
                return False
            # As in conftest.py, this is no double tap.
            self.driver.execute_script("dispatchEvent(new KeyboardEvent('keyup'))")
            found[0].click()
            return True

        self.until(clicked)

    def press(self, label):
        self._click(By.XPATH, f'//button[normalize-space()="{label}"]')

    def follow(self, words):
        self._click(By.XPATH, f'//a[contains(normalize-space(), "{words}")]')

    def tap(self, cards):
        for card in cards:
            unchosen = '.ct-hand button:not([aria-pressed="true"])'
            self._click(By.CSS_SELECTOR, f"{unchosen}:has({face(card)})")
