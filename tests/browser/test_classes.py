"""An organiser sets homework, a learner does it, and the organiser sees how it went."""

import csv
import io

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.desk import at_desk, behind_the_desk
from tests.browser.driver import PHONE, Table, button
from tests.support import shipped_catalogue
from trainer.rulebooks import shipped
from trainer.store import club, homework_sets
from trainer.store.attempts import attempts

DISPUTED = """
id: disputed
title: Last night <b>$x$</b>
kind: play
goal: open
position: {hand: Q Q Q 5 5 5 2 9 8 4}
"""
TITLE = "Last night <b>$x$</b>"
NAME = "=Zoë ![x](x.png)"
JAQUES = shipped()["jaques"].name
LESSON = """
id: short
title: A short lesson
steps:
  - say: Twos are wild.
    do: {kind: pick, pick: wilds, cards: 2 K 9}
"""


def link(page, name):
    return page.get_by_role("link", name=name)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_homework_is_set_done_and_seen(visit, start_server, tmp_path):
    for folder, written in (("puzzles", DISPUTED), ("lessons", LESSON)):
        (tmp_path / "data" / folder).mkdir(parents=True)
        (tmp_path / "data" / folder / "ours.yaml").write_text(written, encoding="utf-8")
    server = start_server()
    desk = at_desk(visit, "classes", {"add": "puzzle:disputed"}, on=server)
    driver.select(desk, desk.get_by_role("combobox", name="Rulebook"), JAQUES)
    button(desk, "Make the set").click()
    expect(desk.get_by_text("This link works only on this computer.")).to_be_visible()
    expect(desk.get_by_alt_text("A QR code of the link")).to_be_visible()
    address = desk.get_by_label("The link", exact=True).input_value()
    assert address.startswith(f"{server.url}/homework?set=")

    button(desk, "Lessons and puzzles").click()
    desk.get_by_label("Search").fill("a short LESSON")
    desk.get_by_label("Search").press("Enter")
    desk.locator(".st-key-add-lesson-short button").click()
    expect(desk.get_by_text("2. A short lesson")).to_be_visible()
    button(desk, "Up").last.click()
    expect(desk.get_by_text("1. A short lesson")).to_be_visible()
    button(desk, "Undo").click()
    expect(desk.get_by_text("2. A short lesson")).to_be_visible()

    desk.get_by_text("Name, rulebook and a note").click()
    desk.get_by_label("A note to the class").fill("See you on Tuesday.")
    button(desk, "Results").click()
    expect(desk.get_by_text("Nobody has joined yet.")).to_be_visible()

    zoe = visit(address.removeprefix(f"{server.url}/"), on=server, **PHONE)
    expect(zoe.get_by_text("the organiser will see your first name")).to_be_visible()
    expect(zoe.get_by_text("See you on Tuesday.")).to_be_visible()
    zoe.get_by_label("Your first name").fill(NAME)
    button(zoe, "Join").click()
    expect(zoe.get_by_text(f"This homework follows these rules: {JAQUES}")).to_be_visible()
    button(zoe, "Start").click()
    expect(zoe.locator(".top-line")).to_contain_text(f"Rules: {JAQUES}")
    table = Table(zoe).lay("Q Q Q").check().says("30", tone="illegal")
    table.lay("5 5 5").check().says("45", tone="illegal")
    table.tap("9").add_to("5").check().says("nine", tone="illegal").undo()

    button(desk, "Refresh").click()
    expect(desk.get_by_text("1 joined, 0 finished, 1 stuck.")).to_be_visible()
    hers = desk.get_by_role("row").filter(has_text=NAME)
    expect(hers).to_contain_text(f"Stuck on “{TITLE}” (3 wrong tries)")
    wrong = desk.locator(".st-key-cl-wrong")
    expect(wrong.locator(".ct-card")).to_have_count(3 + 6 + 7)
    expect(wrong).to_contain_text("45")
    expect(wrong).to_contain_text(f"Tried once, by {NAME}.")

    table.tap("2").add_to("5").check().says(tone="solved")
    table.button("Next in the homework").click()
    expect(heading(zoe, "A short lesson")).to_be_visible()
    zoe.goto(server.url)
    expect(link(zoe, "Rules: Classic")).to_be_visible()
    link(zoe, "1 to do").click()
    button(zoe, "Carry on").click()
    Table(zoe).tap("2").check().button("Next").click()
    button(zoe, "Next in the homework").click()
    expect(zoe.get_by_text("You have done 2 of 2.")).to_be_visible()

    button(desk, "Refresh").click()
    expect(hers).to_contain_text("Finished")
    desk.get_by_text("Download for a spreadsheet").click()
    with desk.expect_download() as download:
        button(desk, "Download the results").click()
    _, first, _ = csv.reader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert first[:6] == [f"'{NAME}", "1", "Puzzle", TITLE, "Done", "3"]

    button(zoe, "Leave this homework").click()
    expect(zoe.get_by_text("You have left.")).to_be_visible()
    button(desk, "Refresh").click()
    expect(desk.get_by_text("Nobody has joined yet.")).to_be_visible()

    button(desk, "Lessons and puzzles").click()
    button(desk, "Delete this set").click()
    expect(button(desk, "Bring it back")).to_be_visible()
    zoe.reload()
    expect(zoe.get_by_text("That homework isn’t here.")).to_be_visible()
    button(desk, "Bring it back").click()
    expect(button(desk, "Edit")).to_be_visible()


def test_the_projector_steps_through_every_kind_but_no_draft_and_records_nothing(
    visit, start_server
):
    server = start_server()
    offered = shipped_catalogue().offered(shipped()["classic"].rules())
    one_of_each = {puzzle.kind: puzzle for puzzle, _ in offered}
    puzzles = list(one_of_each.values())
    store, key = behind_the_desk(server)
    club.save(store, key, club.DocumentChange(club.DocumentKind.PUZZLE, "disputed", DISPUTED))
    items = ["puzzle:disputed", *(f"puzzle:{puzzle.id}" for puzzle in puzzles)]
    homework = homework_sets.create(store, key, "For the room", "classic", 4, *items)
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
