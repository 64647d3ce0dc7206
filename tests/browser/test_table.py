import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, tap_twice
from tests.browser.fitting import SMALL_PHONE, problems_on
from tests.browser.redraws import place_of, run_on
from tests.browser.server import HARNESS

OPENING = "hand: Q Q Q 5 5 5 2 K 9"
AT_THE_PILE = "{stage: draw, hand: 8 8 K 4 6, ours: [Q Q Q], pile: 7 2 Q 8}"
FORTY = "hand: " + "A K Q J 10 9 8 7 6 5 " * 4


@pytest.fixture
def sit(visit, harness):
    def sit_at(position, device=None, **query):
        page = visit("", {"position": position, **query}, on=harness, **(device or {}))
        return Table(page, touch=device is PHONE)

    return sit_at


def offers(table, *labels):
    """Just these, and the first is the main one."""
    expect(table.root.locator(".ct-buttons button")).to_have_text(labels)
    expect(table.main).to_have_text(labels[0])


def test_an_illegal_play_is_counted_explained_and_marked_and_can_be_mended(sit):
    table = sit(OPENING, button="Show me")
    table.lay("Q Q Q", "5 5")
    expect(table.count).to_have_text("40 of 50")
    before = [place_of(table.main), place_of(table.hand.last)]
    table.check().says(tone="illegal")
    expect(table.marked).to_have_count(2)
    expect(table.melds.last).to_have_accessible_name(re.compile("Marked wrong: five of"))
    assert [place_of(table.main), place_of(table.hand.last)] == before

    table.tap("2").add_to("5")
    expect(table.marked).to_have_count(0)
    expect(table.count).to_have_text("60 of 50")
    tap_twice(table.discard("K").button("Check"), apart_ms=150)
    table.says("5 5 2 / Q Q Q", "solved").says("Discard: K")
    expect(table.page.get_by_text("Moves received: 2")).to_be_visible()

    table.press("Show me").says("Here is one way.", "note")
    expect(table.count).to_have_text("30 of 50")
    expect(table.page.get_by_text("Moves received: 3")).to_be_visible()
    table.undo()
    expect(table.count).to_have_text("60 of 50")
    table.root.get_by_role("button", name="Take back queen").click()
    expect(table.count).to_have_text("30 of 50")
    table.press("Start again")
    expect(table.hand).to_have_count(9)


def test_a_whole_turn_with_the_pile_by_touch_on_a_phone(sit):
    table = sit(AT_THE_PILE, PHONE, see_pile=1)
    expect(table.root.locator(".ct-crosswise")).to_be_visible()
    offers(table, "Take the pile")
    table.tap("8 8").add_to("Q").says("Take the pile")
    offers(table.take_pile(), "New meld", "Undo")
    offers(table.new_meld(), "Pick up the rest", "Check", "Start again", "Undo")
    offers(table.pick_up().tap("Q"), "Discard", "New meld", "Undo")
    table.add_to("Q").tap("2").add_to("8").discard("7").check()
    table.says("8 8 8 2 / Q Q Q Q", "solved")
    expect(table.verdict).to_be_in_viewport(ratio=1)


def test_a_play_by_keyboard_alone(sit):
    table = sit("hand: A A A 9 4")
    keys = table.page.keyboard
    table.root.get_by_role("button", name="ace of").first.focus()
    for key in ("Space", "ArrowRight", "Space", "ArrowRight", "Enter", "Tab"):
        keys.press(key)
    expect(table.button("New meld")).to_be_focused()
    keys.press("Enter")
    expect(table.root.locator("[aria-live]")).to_contain_text("60 of 50")
    keys.press("Enter")
    table.says("A A A", "solved")
    expect(table.button("Check")).to_be_focused()


def test_forty_cards_on_a_phone_are_grouped_by_rank_and_all_in_view(sit):
    table = sit(FORTY, PHONE, button=["Hint", "There is none"])
    table.page.set_viewport_size(SMALL_PHONE)
    stacks = table.root.locator(".ct-stack")
    expect(stacks).to_have_count(10)
    assert not problems_on(table.page)
    table.tap("A").press("All")
    expect(stacks.first).to_have_accessible_name("4 aces, 4 chosen")
    table.new_meld().lay("5 5 5").discard("5").check().says("5 5 5 / A A A A", "solved")
    assert not problems_on(table.page)


def test_a_suit_is_chosen_from_a_stack_where_there_are_sequences(sit):
    hand = " ".join(rank + suit for rank in "KQJ987" for suit in "shdc")
    table = sit(f"{{rules: samba, hand: {hand}, ours: [A A A]}}", PHONE)
    expect(table.root.locator(".ct-stack")).to_have_count(6)
    table.lay("7d 8d 9d").check().says("7d 8d 9d", "solved")


def test_a_card_goes_on_the_sequence_that_was_tapped(sit):
    table = sit("{rules: samba, hand: 8h Kd Kc 4s, ours: [5h 6h 7h, 9h 10h Jh]}")
    table.tap("8h").add_to("Jh").check().says("5h 6h 7h / 8h 9h 10h Jh", "solved")


def test_the_count_leaves_out_the_top_card_and_its_pair_where_the_rulebook_does(sit):
    table = sit("{rules: american, stage: draw, hand: K K Q Q Q 4 5 6, pile: 9 K}")
    table.take_pile().lay("K K", "Q Q Q")
    expect(table.count).to_contain_text("30 of")


def test_a_garbled_message_is_refused_in_words_and_a_repeated_one_counts_once(sit):
    table = sit("hand: A A A 9 4", button="Hint")
    post = "(node, message) => node.widget.post(message)"
    expect(table.hand).to_have_count(5)
    run_on(table.root, post, {"attempt": "a", "button": "Not offered", "staging": {}})
    table.says("try it again")
    for _ in range(2):
        run_on(table.root, post, {"attempt": "b", "button": "Hint", "staging": {}})
        table.says("You pressed Hint")
    table.lay("A A A").check().says("A A A", "solved")
    expect(table.page.get_by_text("Moves received: 2")).to_be_visible()
    expect(table.count).to_have_text("60 of 50")


def test_cards_added_to_a_sequence_lie_at_their_own_ends(sit):
    table = sit("{rules: samba, hand: 9d 5d 4d Ks Kh, ours: [6d 7d 8d]}")
    cards = table.tap("9d 5d 4d").add_to("6d").melds.locator("[data-face]")
    expect(cards).to_have_count(6)
    faces = cards.evaluate_all("cards => cards.map(card => card.dataset.face)")
    assert faces == ["4d", "5d", "6d", "7d", "8d", "9d"]


def test_a_late_notice_above_the_table_keeps_the_staged_cards(sit):
    table = sit("hand: A A A 9 4", banner=1)
    table.lay("A A A").check().check()
    expect(table.page.get_by_text("This was not here before.")).to_be_visible()
    expect(table.count).to_have_text("60 of 50")


def test_a_read_only_table_shows_the_seats_and_offers_nothing(sit):
    table = sit(AT_THE_PILE, allow=0, seat=["<b>West</b>", "North"])
    expect(table.root.locator(".ct-to-play")).to_contain_text("<b>West</b>")
    expect(table.root.get_by_role("button")).to_have_count(0)


def test_staged_cards_outlive_a_server_restart_and_count_once(visit, start_server):
    server = start_server(app=HARNESS)
    table = Table(visit("", {"position": "hand: A A A 9 4"}, on=server))
    table.lay("A A A").check().says(tone="solved").discard("9")
    server.stop()
    app = table.page.get_by_test_id("stApp")
    expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    server.start()
    expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
    table.check().says("Discard: 9", "solved")
    expect(table.page.get_by_text("Moves received: 1")).to_be_visible()


def test_cards_are_picked_from_a_row_and_built_into_a_list(visit, harness):
    page = visit("picker", on=harness)
    row = Table(page, "pick").tap("K 2").check().says("K 2", "short")
    expect(row.marked).to_have_attribute("data-face", re.compile("K"))

    picker = Table(page, "picker").pick("K R3 Jk Jk Jk Jk Jk")
    expect(page.get_by_text("Built: [K R3 Jk Jk Jk Jk]")).to_be_visible()
    picker.press("Take out red three")
    expect(page.get_by_text("Built: [K Jk Jk Jk Jk]")).to_be_visible()
    picker.press("Clear").undo().undo()
    expect(page.get_by_text("Built: [K R3 Jk Jk Jk Jk]")).to_be_visible()
