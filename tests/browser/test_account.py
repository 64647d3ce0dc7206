import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, says, settled
from tests.browser.server import serving
from trainer.paths import DATABASE_FILE

APP = Path(__file__).with_name("account_app.py")


@pytest.fixture(scope="module")
def app(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), app=APP) as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, title):
    settled(page)
    section = page.locator("details", has_text=title)
    if section.get_attribute("open") is None:
        section.locator("summary").click()


def test_a_record_begins_nameless_follows_its_code_and_can_be_deleted(visit, app):
    tablet = visit(on=app)
    press(tablet, "Try a puzzle")
    says(tablet, "Attempts: 1.")
    tablet.locator("label", has=tablet.get_by_text("Samba", exact=True)).click()
    says(tablet, "Playing Samba")
    tablet.reload()
    tablet.get_by_label("Your first name").fill("*Ann*")
    press(tablet, "Save my name")
    says(tablet, "Your name is saved.")
    unfold(tablet, "My code")
    code = tablet.get_by_role("heading", level=2).inner_text()

    phone = visit(on=app, **PHONE)
    unfold(phone, "I have a code")
    phone.get_by_label("Your code").fill("bbbb bbbb bbbb")
    press(phone, "Continue")
    says(phone, "Nobody has that code.")
    phone.get_by_label("Your code").fill(code.lower().replace("-", " "))
    press(phone, "Continue")
    for words in ("Welcome back, *Ann*.", "Attempts: 1.", "Playing Samba"):
        says(phone, words)

    unfold(tablet, "Somebody else")
    press(tablet, "Start as a new learner")
    says(tablet, "Attempts: 0.")
    unfold(tablet, "Somebody else")
    press(tablet, "Switch to *Ann*")
    says(tablet, "Attempts: 1.")

    unfold(phone, "Download or delete")
    with phone.expect_download() as download:
        press(phone, "Download my data")
    assert json.loads(download.value.path().read_bytes())["attempts"][0]["item"] == "puzzle:first"
    press(phone, "Delete my data")
    press(phone, "Yes, delete everything")
    says(phone, "has been deleted")
    tablet.reload()
    says(tablet, "Attempts: 0.")


def test_a_learner_carries_on_past_a_damaged_file_and_loses_no_attempt(
    visit, start_server, tmp_path
):
    file = tmp_path / DATABASE_FILE
    file.write_text("not a database " * 100)
    page = visit(on=start_server(tmp_path, app=APP))
    press(page, "Try a puzzle")
    says(page, "You can carry on")
    says(page, "Attempts: 1.")
    expect(page.locator(".tx-problem")).to_contain_text("needs attention")

    file.rename(file.with_suffix(".aside"))
    press(page, "Try a puzzle")
    says(page, "being saved again")
    page.reload()
    says(page, "Attempts: 2.")
