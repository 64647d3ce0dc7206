"""What the browser keeps between visits."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.redraws import place_of
from trainer.rulebooks import shipped


def test_a_newcomer_s_rulebook_and_card_size_outlive_a_reload(visit):
    samba = shipped()["samba"]
    page = visit("more", {"choose": samba.id}, **PHONE)
    card = page.locator(".ct-card").first
    usual = place_of(card)["width"]
    expect(page.get_by_role("link", name=f"Rules: {samba.name}")).to_be_visible()
    page.get_by_text("Larger cards").tap()
    page.wait_for_function("document.cookie.includes('canasta_cards=large')")
    page.reload()
    expect(page.get_by_role("link", name=f"Rules: {samba.name}")).to_be_visible()
    assert place_of(card)["width"] > usual
