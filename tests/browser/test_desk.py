"""Back, Reload and a hasty tap at the desk, and the projector on a small screen."""

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk, printed, status, write
from tests.browser.driver import Table, box, press, says, select_in, settled, type_in
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.classes import single_weeks

NAME = "What are they called?"


def back(page):
    settled(page)
    page.go_back()


def test_back_leaves_the_house_rules_a_step_at_a_time_and_loses_nothing(visit, own_server):
    page = at_desk(visit, "house_rules", on=own_server)
    press(page, "Write new house rules")
    type_in(page, "What score ends the game?", "3,000")
    says(page, "(was: ")
    box(page, NAME).fill("Tuesday")
    press(page, "Check and save")
    says(page, "Before you save “Tuesday”")
    back(page)
    expect(box(page, NAME)).to_have_value("Tuesday")
    back(page)
    says(page, "Your changes to “Tuesday” are not saved yet.")
    press(page, "Carry on with them")
    says(page, "(was: ")
    press(page, "Leave without saving")
    says(page, "Our house rules")
    back(page)
    page.wait_for_url("**form=**")
    settled(page)
    expect(box(page, NAME)).to_have_count(0)


def test_back_from_a_new_puzzle_leads_to_where_it_was_begun(visit, own_server):
    page = at_desk(visit, "puzzles", on=own_server)
    press(page, "Start from a deal")
    write(page, "Title", "Dealt")
    status(page, "Saved as a draft")
    back(page)
    says(page, "The club’s puzzles")
    page.get_by_role("link", name="Start at the referee").click()
    Table(page).pick("K K K")
    page.wait_for_url("**hand=K-K-K**")
    press(page, "Make this a puzzle")
    write(page, "Title", "Kings")
    status(page, "Saved as a draft")
    back(page)
    page.wait_for_url("**/referee?**")
    assert len(club.entries(*behind_the_desk(own_server), DocumentKind.PUZZLE)) == 2


def test_what_is_typed_just_before_a_tap_is_used(visit, own_server):
    page = at_desk(visit, "handouts", on=own_server)
    select_in(page, "Puzzles, in the order to print them", "Buried treasure", typed=True)
    page.keyboard.press("Escape")
    box(page, "Heading").fill("For Tuesday")
    name, _, text = printed(page, "Worksheet")
    assert (name, text[:11]) == ("for-tuesday-worksheet.pdf", "For Tuesday")
    page.wait_for_url("**heading=For**")
    page.reload()
    expect(box(page, "Heading")).to_have_value("For Tuesday")


def test_the_fullest_slides_fit_a_small_projector(visit, own_server):
    items = ("puzzle:discard-a-well-stocked-table", "puzzle:a-hand-full-of-melds")
    homework = single_weeks.create(*behind_the_desk(own_server), "Room", "classic", 4, *items)
    page = visit(
        "projector", {"set": homework.id}, on=own_server, viewport={"width": 1280, "height": 720}
    )
    for place in (1, 2):
        says(page, f"{place} of 2")
        press(page, "Show the answer")
        for part in ("answer", "cards", "words"):
            expect(page.locator(f".st-key-projector-{part}")).to_be_in_viewport(ratio=1)
        page.keyboard.press("ArrowRight")
