"""An organiser enters the club's own sheet of rules, and prints the rule card."""

from playwright.sync_api import expect

from tests.browser.desk import answer, at_desk, printed, question, write
from tests.browser.driver import box, choose, press, says, select_in, settled, type_in

OWN_RULES = "Have you a rule that no question covers?"


def begin(visit, server, name, base):
    page = at_desk(visit, "house_rules", on=server)
    press(page, "Write new house rules")
    select_in(page, "Start from", base, typed=True)
    says(page, f"Nothing differs from {base}.")
    type_in(page, "What are they called?", name)
    return page


def enter(page, label, words, shown):
    type_in(page, label, words)
    says(page, shown)
    settled(page)


def rule_card(page, name):
    press(page, "Check and save")
    press(page, "Save the house rules")
    says(page, f"The club plays: {name}")
    press(page, "Handouts")
    return " ".join(printed(page, "Rules in large print")[2].split())


def test_an_american_club(visit, own_server):
    page = begin(visit, own_server, "Boca Ladies", "League Canasta")
    press(page, "Change Quads")
    press(page, "Remove this hand")
    says(page, "Quads: removed")
    press(page, "Add a special hand")
    enter(page, "Its name", "Pyramid <b>", "Still to fill in: what it earns and its 14 cards.")
    enter(page, "What it earns", "4,000", "Still to fill in: its 14 cards.")
    enter(page, "Its 14 cards", "5, 4, 3", "these come to 12")
    enter(page, "Its 14 cards", "5, 4, 3, a pair of jokers", "Pyramid <b>: added, for 4,000")
    drawn = question(page, "special_hand_list").locator("[data-face]")
    expect(drawn).to_have_count(14)
    press(page, "Done")
    enter(page, "A red three", "100", "A red three left in the hand: 100")
    answer(page, "eighth_card_going_out", "Yes")
    question(page, "eighth_card_going_out").get_by_text("See it with cards").click()
    says(page, "Your answer (Yes): Allowed.")
    write(page, OWN_RULES, "You may look back three discards.")
    says(page, "Your own rule: You may look back three discards.")
    page.reload()

    card = rule_card(page, "Boca Ladies")
    assert "Pyramid <b>" in card and "Quads" not in card
    assert "eighth card" in card
    assert "You may look back three discards." in card


def test_a_hand_and_foot_club(visit, own_server):
    page = begin(visit, own_server, "Friday Footers", "Hand and Foot")
    expect(box(page, "Find a rule")).to_have_count(0)
    enter(page, "Dirty", "3", "one clean book and three dirty books")
    enter(page, "Wild", "1", "Changed as well, to fit your answer")
    says(page, "Melds of wild cards: Yes, three or more")
    answer(page, "must_discard", "Forbidden")
    enter(page, "With 4 players", "8", "with 6 players: 8")
    answer(page, "natural_pair_always", "Either of those, or one natural and a wild card")
    choose(page, "Show all the other rules")
    enter(page, "Find a rule", "eights", "Do eights and nines count only 5 each?")
    answer(page, "eights_and_nines_count_five", "Yes")

    card = rule_card(page, "Friday Footers")
    assert "one clean book, three dirty books and one wild book" in card
    assert "no last discard" in card and "eight decks" in card
