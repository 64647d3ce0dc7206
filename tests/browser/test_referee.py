import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, box, button, choose, link_has, press, says, type_in
from tests.browser.redraws import run_on, scroll_to
from trainer.rulebooks import shipped

FOUR_SETS = "A A A K K K 8 8 8 5 5 5"


def test_a_position_is_tapped_in_and_lives_in_the_link(visit):
    page = visit("referee", **PHONE)
    Table(page, touch=True).pick("Q 9 9 2 4")
    link_has(page, "hand", "Q-9-9-2-4")
    choose(page, "Your side’s melds")
    says(page, "meld 1")
    Table(page, touch=True).pick("Q Q")
    says(page, "This position isn’t possible yet")
    Table(page, touch=True).pick("Q")
    link_has(page, "ours", "Q-Q-Q")
    press(page, "New meld")
    says(page, "meld 2")
    Table(page, touch=True).pick("K K K")
    press(page, "Meld 2: K K K")
    press(page, "See the legal plays")
    says(page, "6 ways to lay cards")
    link_has(page, "show", "plays")

    press(page, "Share")
    expect(page.get_by_role("img", name="A QR code of the link")).to_be_visible()
    expect(button(page, "Copy the link")).to_be_visible()
    expect(page.get_by_text(re.compile("a puzzle|--host|_URL"))).to_have_count(0)
    page.goto(box(page, "The link").input_value())
    says(page, "6 ways to lay cards")


def test_bad_typing_is_explained_and_kept(visit):
    page = visit("referee", {"hand": "K K K K K K K K K"})
    says(page, "There are nine kings here")
    choose(page, "Type the cards")
    expect(page.get_by_role("textbox", name="Your hand")).to_have_value("K K K K K K K K K")
    type_in(page, "Your hand", "three kings, QQQ and a joker")
    link_has(page, "hand", "K-K-K-Q-Q-Q-Jk")
    press(page, "Start again")
    link_has(page, "hand", "")
    press(page, "Bring the cards back")
    link_has(page, "hand", "K-K-K-Q-Q-Q-Jk")


def test_plays_are_filtered_sorted_paged_and_tried(visit):
    page = visit("referee", {"hand": f"{FOUR_SETS} 2 9 4", "pile": "6 A", "show": "plays"})
    rows = page.locator(".ct-row-caption")
    says(page, "Showing 1 to 10")
    press(page, "Next")
    says(page, "Showing 11 to 20")
    expect(rows.first).to_be_in_viewport()
    page.get_by_text("Narrow or sort the list").click()
    choose(page, "Most points")
    expect(rows.first).to_have_text("155 points, keeps two cards")
    choose(page, "Uses no wild card")
    says(page, "10 ways to open")
    choose(page, "Goes out")
    says(page, "No legal play does all that you have ticked.")
    choose(page, "Goes out")
    choose(page, "Take the pile")
    says(page, "16 ways to take the pile")
    press(page, "Try this")
    Table(page, "referee-table").says("takes the pile", "solved")


def test_a_play_is_judged_mended_and_compared(visit):
    page = visit("referee", {"rules": "club", "hand": "K K 2 2 2 9 5 4"}, **PHONE)
    table = Table(page).lay("K K 2 2 2").check().says(tone="illegal")
    link_has(page, "lay", "K-K-2-2-2")
    scroll_to(page.get_by_text("Your hand has eight cards"))
    run_on(table.button("Compare rulebooks"), "button => button.click()")
    says(page, "Four of the twelve rulebooks allow it")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport(ratio=1)
    says(page, "Classic: allowed")
    says(page, "The rule that differs")

    page.reload()
    says(page, "Four of the twelve rulebooks allow it")
    choose(page, "Try a play")
    Table(page).says(tone="illegal").press("Show a legal play").says(tone="solved")


def test_the_pile_is_taken_after_the_draw_and_unchecked_cards_outlast_the_tabs(visit):
    query = {"hand": "A A K Q B3", "theirs": "Q Q Q", "pile": "4 A"}
    page = visit("referee", query)
    steps = page.evaluate("history.length")
    table = Table(page).tap("A A").take_pile()
    link_has(page, "stage", "draw")
    table.new_meld().pick_up().discard("Q")
    choose(page, "Discards")
    rows = page.locator(".dc-row")
    expect(rows.first).to_contain_text("0%Safest")
    expect(rows.last).to_contain_text("100%Yours")
    choose(page, "Legal plays")
    says(page, "to take the pile")
    choose(page, "After drawing")
    expect(button(page, "Try this")).to_have_count(0)
    choose(page, "Try a play")
    table.says("as you left them").check().says("takes the pile", "solved")
    link_has(page, "claim", "A-A-A")
    # One for the turn's other beginning, and one for each tab.
    assert page.evaluate("history.length") == steps + 4
    table.press("Draw instead")
    expect(table.hand).to_have_count(5)
    expect(table.button("Take the pile")).to_be_visible()


def test_a_hand_too_big_to_count_says_more_than(visit):
    hand = " ".join(f"{rank}{suit}" for rank in "AKQJT9876" for suit in "shdc")
    page = visit("referee", {"rules": "samba", "hand": f"{hand} 2 2 Jk", "show": "plays"})
    expect(page.get_by_role("heading", name=re.compile("More than [0-9,]+ ways"))).to_be_visible()


def test_the_hand_is_shown_as_it_was_read_with_what_else_was_likely(visit):
    page = visit("referee", {"rules": "club", "hand": "7x4-K-9", "show": "plays"})
    expect(page.locator(".top-line")).to_contain_text(f"Rules: {shipped()['club'].name}")
    says(page, "Your hand has six cards: a king, a nine and four sevens.")
    says(page, "If you meant seven fours")
    choose(page, "Set up")
    says(page, "If you meant seven fours")
    choose(page, "Type the cards")
    type_in(page, "Your hand", "3x7 9 5")
    says(page, "There are seven black threes here")
    says(page, "If you meant three sevens")
    expect(page.get_by_text("If you meant seven fours")).to_have_count(0)
    type_in(page, "Your hand", "7 7 7 9 5")
    says(page, "Your hand has five cards: a nine, three sevens and a five.")
    expect(page.get_by_text("Is this what you meant?")).to_have_count(0)
