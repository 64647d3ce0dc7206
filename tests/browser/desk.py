"""The organiser's desk: signing in, the editor, and what it prints."""

import io
import os
from unittest.mock import patch

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driver import box, button, settled
from tests.browser.server import KEY
from tests.browser.visits import with_cookies
from trainer.paths import DATABASE_FILE
from trainer.store import Store, organiser


def sign_in(page, key=KEY):
    page.get_by_label("Organiser’s key").fill(key)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    return page


def at_desk(visit, show, query=None, *, on=None, **options):
    """`at_desk(visit, "puzzles", {"from": "x"}, on=server)`.

    A test that publishes should have a server of its own, from `start_server()`.
    """
    on = on or visit.shared_server()
    page = visit("desk", {"show": show, **(query or {})}, on=on, **signed_in(on), **options)
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    return page


def signed_in(server):
    """Options for a visit from the organiser's browser."""
    store, desk_pass = behind_the_desk(server)
    store.close()
    return with_cookies(desk=desk_pass.token)


def behind_the_desk(server):
    """A server's store and a pass to it, to set up data or look at it."""
    store = Store(server.data / DATABASE_FILE)
    with patch.dict(os.environ, {organiser.KEY_VARIABLE: KEY}):
        organiser.set_up(store)
    return store, organiser.sign_in(store, KEY)


def status(page, words):
    """Asserts what the editor's bar says."""
    expect(page.locator(".ed-status")).to_contain_text(words)
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()


def write(page, label, words):
    box(page, label).fill(words)
    box(page, label).blur()


def question(page, name):
    """One of the house rules form, by its first option."""
    return page.locator(f".st-key-house-option-{name}")


def answer(page, name, label):
    settled(page)
    question(page, name).get_by_text(label, exact=True).click()
    expect(question(page, name).get_by_role("radio", name=label, exact=True)).to_be_checked()
    settled(page)


def download(page, label):
    with page.expect_download() as waiting:
        button(page, label).click()
    return waiting.value.suggested_filename, io.BytesIO(waiting.value.path().read_bytes())


def printed(page, label):
    name, file = download(page, label)
    pages = PdfReader(file).pages
    return name, round(pages[0].mediabox.width), " ".join(one.extract_text() for one in pages)
