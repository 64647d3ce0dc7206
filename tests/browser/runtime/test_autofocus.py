"""“I have a code” lands on the box for the code."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, box, says
from tests.browser.saved_games import learner_of
from trainer.store import learners


def test_a_code_can_be_typed_at_once_and_leads_home(visit, server):
    store, learner, _ = learner_of(server)
    learners.rename(store, learner.id, "Ann")
    store.close()
    page = visit(**PHONE)
    page.get_by_role("link", name="I have a code").tap()
    code = box(page, "Your code")
    expect(code).to_be_focused()
    expect(code).to_be_in_viewport()
    page.keyboard.type("bbbb bbbb bbbb\n")
    says(page, "Nobody has that code.")
    code.fill(learner.code)
    code.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Welcome, Ann")
