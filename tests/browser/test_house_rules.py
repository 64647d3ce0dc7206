import re

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk, sign_in
from tests.browser.driver import Table, choose, press, says, type_in
from tests.browser.tour import go
from trainer.formats.documents import DocumentKind
from trainer.store import club, organiser
from trainer.store.club import DocumentChange

NAME = "Tuesday *Club* <b>"
QUEENS = """id: queens
title: Last night’s queens
kind: legal
position: {hand: Q Q Q 2 9 8 7}
play: {lay: [Q Q Q 2]}
"""


def open_with_queens(visit, server):
    """A new learner sets up a hand in the referee, and lays exactly 50."""
    page = visit("referee", on=server)
    Table(page).pick("Q Q Q 2 9 8 7")
    expect(page).to_have_url(re.compile("hand=(\\w-){6}"))
    choose(page, "Try a play")
    says(page, "Tap cards in your hand")
    return Table(page).tap("Q Q Q 2").new_meld().check()


def test_change_a_house_rule_and_see_a_verdict_change(visit, start_server):
    server = start_server()
    store, key = behind_the_desk(server)
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "queens", QUEENS, publish=True))
    store.close()
    table = visit("more", {"show": "table"}, on=server)
    choose(table, "2")
    expect(table.get_by_role("radio", name="2", exact=True)).to_be_checked()

    desk = at_desk(visit, "house_rules", on=server)
    press(desk, "Write new house rules")
    type_in(desk, "What are they called?", NAME)
    choose(desk, "Show all the other rules")
    press(desk, "Opening")
    desk.get_by_label("the minimum is").first.fill("60")
    desk.keyboard.press("Enter")
    says(desk, "Opening minimums: 60 from 0")
    desk.reload()
    press(desk, "Check and save")
    says(desk, "The answer changes in 1 of 1.")
    says(desk, "Last night’s queens")
    says(desk, "Now: Allowed.")
    says(desk, "With these rules: Not allowed.")
    press(desk, "Save the house rules")
    says(desk, f"The club plays: {NAME}")

    newcomer = open_with_queens(visit, server).says("of the 60 you need").page
    table.reload()
    expect(table.get_by_role("radio", name=re.compile("your club’s rules"))).to_be_checked()
    expect(table.get_by_role("radio", name="2", exact=True)).to_be_checked()
    choose(table, "Classic")
    says(table, "Rules: Classic")

    press(desk, "Change")
    type_in(desk, "What score ends the game?", "7,500")
    says(desk, "Winning score: 7,500")
    press(desk, "Check and save")
    says(desk, "No answer changes.")
    press(desk, "Save the house rules")
    says(desk, "Classic, with two changes.")
    go(newcomer, "score")
    says(newcomer, "7,500")

    press(desk, "Delete")
    says(desk, "The club will play Classic.")
    press(desk, "Yes, delete them")
    says(desk, "The club plays: Classic")
    press(desk, "Undo")
    says(desk, f"The club plays: {NAME}")
    table.reload()
    says(table, "(your club’s rules)")
    says(table, "Rules: Classic")


def test_the_desk_needs_the_key_and_remembers_it_until_signed_out(visit, server):
    page = visit("desk", {"show": "house_rules"})
    type_in(page, "Organiser’s key", "a guess")
    says(page, "That isn’t the key.")
    sign_in(page)
    says(page, "Our house rules")
    page.wait_for_function("document.cookie.match(/canasta_desk=\\w/)")
    page.reload()
    says(page, "Our house rules")
    (token,) = (one["value"] for one in page.context.cookies() if one["name"] == "canasta_desk")
    press(page, "Sign out")
    says(page, "Where is the key?")
    store, _ = behind_the_desk(server)
    assert not organiser.is_signed_in(store, organiser.DeskPass(token))
    store.close()
