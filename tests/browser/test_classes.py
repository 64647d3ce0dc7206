"""A teacher starts a class, a pupil does its homework, and the teacher sees how it went."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.desk import behind_the_desk, download, sign_in
from tests.browser.driver import PHONE, Table, box, button, press, says, type_in
from tests.support import shipped_catalogue
from trainer.formats.documents import DocumentKind
from trainer.rulebooks import shipped
from trainer.store import classes, club
from trainer.store.classes import single_weeks
from trainer.store.learners.attempts import attempts

DISPUTED = """
id: disputed
title: Last night <b>$x$</b>
kind: play
goal: open
position: {hand: Q Q Q 5 5 5 2 9 8 4}
"""
CLASS = "Tuesday <b>$x$</b>"
NAME = "=Zoë ![x](x.png)"
PUZZLE = "One card makes the difference"
# Its day is not the server's for most of the time.
ZONE = "Pacific/Kiritimati"


def link(page, name):
    return page.get_by_role("link", name=name)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_teacher_goes_from_an_empty_install_to_a_weeks_results(visit, start_server):
    server = start_server()
    desk = sign_in(visit("desk", on=server, timezone_id=ZONE))
    box(desk, "Name of the class").fill(CLASS)
    press(desk, "Make the class")
    expect(heading(desk, CLASS)).to_be_visible()
    expect(desk.locator(".cl-badge")).to_have_text("This week")

    press(desk, "Change")
    desk.get_by_text("Add a lesson or a puzzle").click()
    type_in(desk, "Search", PUZZLE.upper())
    desk.locator(".st-key-add-puzzle-one-card-makes-the-difference button").click()
    added = desk.get_by_text(re.compile(rf"^\d+\. {PUZZLE}"))
    items = int(added.inner_text().partition(".")[0])
    desk.locator(".st-key-Up-puzzle-one-card-makes-the-difference button").click()
    expect(added).to_have_text([f"{items - 1}. {PUZZLE}"])
    press(desk, "Undo")
    expect(added).to_have_text([f"{items}. {PUZZLE}"])

    box(desk, "A note for this week").fill("See you on Tuesday.")
    press(desk, "Invite")
    expect(desk.get_by_alt_text("A QR code of the link")).to_be_visible()
    address = desk.get_by_label("The link", exact=True).input_value()
    press(desk, "Results")
    says(desk, "Nobody has joined yet.")

    zoe = visit(address.removeprefix(f"{server.url}/"), on=server, **PHONE)
    says(zoe, "your teacher will see your first name")
    box(zoe, "Your first name").fill(NAME)
    press(zoe, "Join")
    expect(zoe.locator(".hw-shut")).to_have_count(5)
    zoe.get_by_role("link", name="Home", exact=True).click()
    link(zoe, f"This week in {CLASS}").click()
    says(zoe, "See you on Tuesday.")
    link(zoe, PUZZLE).click()
    table = Table(zoe).lay("A A").check().says(tone="illegal")
    table.tap("K").add_to("A").check().says(tone="illegal").undo()
    table.tap("Q").add_to("A").check().says(tone="illegal").undo()

    press(desk, "Refresh")
    desk.locator(".rs-grid").get_by_role("link", name=re.compile("^Week 1")).click()
    says(desk, "1 joined, 0 finished, 1 stuck.")
    hers = desk.get_by_role("row").filter(has_text=NAME)
    expect(hers).to_contain_text(f"Stuck on “{PUZZLE}” (3 wrong tries)")
    wrong = desk.locator('[class*="st-key-rs-cards-"]')
    expect(wrong.locator(".ct-card")).to_have_count(2 + 3 + 3)
    expect(wrong).to_contain_text(f"Tried once, by {NAME}.")

    table.tap("2").add_to("A").check().says(tone="solved")
    table.button("Next in the homework").click()
    says(zoe, f"You have done 1 of {items}.")
    press(desk, "Refresh")
    expect(hers).to_contain_text(f"1 of {items}")
    desk.get_by_text("Download for a spreadsheet").click()
    _, file = download(desk, "Download the results")
    *_, row = csv.reader(io.StringIO(file.read().decode("utf-8-sig")))
    assert row[:6] == [f"'{NAME}", str(items), "Puzzle", PUZZLE, "Done", "3"]

    press(zoe, "Leave this class")
    press(zoe, "Yes, leave")
    says(zoe, "You have left.")
    press(desk, "Refresh")
    says(desk, "Nobody has joined yet.")
    store, key = behind_the_desk(server)
    assert [the_class.zone for the_class in classes.every(store, key)] == [ZONE]
    store.close()


def test_the_projector_steps_through_every_kind_but_no_draft_and_records_nothing(
    visit, start_server
):
    server = start_server()
    offered = shipped_catalogue().offered(shipped()["classic"].rules())
    one_of_each = {puzzle.kind: puzzle for puzzle, _ in offered}
    puzzles = list(one_of_each.values())
    store, key = behind_the_desk(server)
    club.save(store, key, club.DocumentChange(DocumentKind.PUZZLE, "disputed", DISPUTED))
    items = ["puzzle:disputed", *(f"puzzle:{puzzle.id}" for puzzle in puzzles)]
    homework = single_weeks.create(store, key, "For the room", "classic", 4, *items)
    page = visit("projector", {"set": homework.id, "at": "0"}, on=server)
    expect(page.get_by_alt_text("A QR code of the link")).to_be_visible()
    for puzzle in puzzles:
        page.get_by_role("button", name="Next").click()
        expect(heading(page, puzzle.title).first).to_be_visible()
        expect(page.locator(".tx-good")).to_have_count(0)
        button(page, "Show the answer").click()
        expect(page.locator(".tx-good")).to_contain_text(puzzle.explanation[:30])
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    with store.reading() as connection:
        assert connection.execute(attempts.select()).all() == []
    store.close()
