"""Turns at the Hand and Foot and League tables, by touch on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table
from tests.browser.fitting import SMALL_PHONE, problems_on

FIVE_KINGS = "K K K K K"


@pytest.fixture
def sit(visit, harness):
    def sit_at(deal):
        page = visit("game", {"deal": deal}, on=harness, **PHONE | {"viewport": SMALL_PHONE})
        return Table(page, touch=True)

    return sit_at


def test_a_turn_finishes_a_book_begins_the_next_and_goes_on_into_the_foot(sit):
    deal = f"""rules: hand-and-foot
hand: K K K
ours: [{FIVE_KINGS}, Q Q Q Q Q 2]
stock: K K 4 5 6 8
pile: "4"
feet: [Q R3 9 9 9 5, 4 4 4]"""
    table = sit(deal)
    ours, foot = table.root.locator(".ct-ours"), table.root.locator(".ct-foot")
    expect(foot).to_have_accessible_name("Your foot, 6 cards, face down")
    expect(table.root.locator(".ct-their-foot")).to_have_text(["in foot", "foot 3", "in foot"])
    expect(ours).to_contain_text("Needs 1 clean, 1 dirty")

    table.press("Draw from the stock").tap(FIVE_KINGS).new_meld()
    expect(table.melds).to_have_count(3)
    expect(table.main).to_have_text("Take up the foot")
    table.press("Take up the foot").says("foot").says("Your turn goes on")
    expect(foot).to_have_count(0)
    expect(table.hand).to_have_count(6)
    expect(ours).to_contain_text("In your foot")
    expect(ours).to_contain_text("Needs 1 dirty")
    expect(ours.get_by_role("img", name="Clean book, 7 cards")).to_be_visible()
    assert not problems_on(table.page)

    table.tap("Q").add_to("Q").lay("9 9 9").discard("R3").says("You discarded a red three")
    expect(ours).to_contain_text("Enough books")


def test_a_claim_finishes_a_book_first_and_sweeps_up_only_seven_cards(sit):
    deal = f"""rules: hand-and-foot
hand: K K K 2 4
ours: [{FIVE_KINGS}]
pile: 2 A A 5 6 7 8 9 10 K
feet: [9 9 9]"""
    table = sit(deal)
    pile = table.root.locator(".ct-pile")
    expect(pile).to_have_accessible_name(re.compile("^Pile, 10 cards, top card king of \\w+$"))
    table.take_pile().tap("K K").add_to("K").pick_up().says(tone="illegal")
    table.tap("K 2").add_to("K").press("Pick up six more").says("six cards")
    expect(table.hand).to_have_count(7)
    expect(pile).to_contain_text("3 cards")
    expect(table.root.get_by_role("img", name="Dirty book, 7 cards, 1 wild")).to_be_visible()
    expect(table.melds).to_have_count(1)


def test_a_special_hand_is_noticed_and_shown_and_an_opener_gets_a_talon(sit):
    deal = f"rules: league\nhand: A A A K K K K Q Q Q Q J J\nstock: J {'4 5 6 8 ' * 5}"
    table = sit(deal)
    note = table.root.locator(".ct-special")
    expect(note).to_have_text("Near a special hand: “Garbage”, worth 3,000. A jack would make it.")
    expect(table.button("Show my hand")).to_have_count(0)

    table.press("Draw from the stock")
    expect(note).to_have_text("You hold a special hand: “Garbage”, worth 3,000.")
    expect(table.main).to_have_text("Show my hand")
    assert not problems_on(table.page)
    table.lay("A A A", "K K K K", "Q Q Q", "J J J").discard("Q").says("talon")
    expect(table.hand).to_have_count(4)
    expect(note).to_have_count(0)

    table.undo().undo().press("Show my hand").press("See the score")
    expect(table.page.get_by_text("3,000 to your side")).to_be_visible()
