import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.content.exercise import Kind
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()
OWN_PUZZLE = """id: last-night
title: "<b>Last</b> *night*"
kind: play
goal: open-fewest
position: {hand: 2 A A K K Q J 9 5 5 5 4}
explanation: The aces are worth the most.
"""


def test_finding_every_opening(visit):
    page = visit("puzzles", {"id": "a-hand-full-of-melds"})
    table = Table(page)
    table.press("There is none").says("There is at least one", "short")
    table.lay("K K K", "5 5 5").check().says("45 of the 50", "illegal")
    expect(page.get_by_role("link", name="The lesson on this")).to_be_visible()
    table.lay("A A A").check().says("1 of 9 found", "solved")
    table.lay("5 5 5", "A A A", "K K K").check().says("found that one already")
    table.press("Start again").lay("A A A").check().says("2 of 9 found")
    table.press("That's all").says("seven more", "short")
    for _ in range(4):
        table.press("Hint")
    table.press("Show the answer").says("You found 2 of 9")
    expect(page.get_by_role("heading", name="The ones you missed")).to_be_visible()
    rows = page.get_by_test_id("stHtml").get_by_text(re.compile(r"^\d+ points$"))
    expect(rows).to_have_count(9)


def test_a_dropped_file_is_solved_beside_a_broken_one_and_its_mistake_is_reviewed(
    visit, start_server, tmp_path
):
    server = start_server()
    folder = server.data / "puzzles"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "good.yaml").write_text(OWN_PUZZLE, encoding="utf-8")
    (folder / "bad.yaml").write_text(OWN_PUZZLE.replace("Q J", "Q Z"), encoding="utf-8")

    page = visit("puzzles", on=server, **PHONE)
    club = page.get_by_role("link", name="From your club 0 of 1 solved")
    expect(club).to_be_visible()
    expect(page.get_by_text("could not be used")).to_have_count(0)
    club.tap()
    tile = page.get_by_role("link", name="night* Make the play")
    expect(tile.locator(".ct-card")).to_have_count(12)
    tile.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Last</b> *night*")
    table = Table(page, touch=True)
    table.lay("K K 2").check().says("40 of the 50", "illegal")
    table.lay("5 5 5").check().says(tone="short")
    table.press("Start again").lay("A A 2").check().says("worth the most", "solved")

    page.goto(f"{server.url}/progress")
    expect(page.get_by_text("Too few points to open: once")).to_be_visible()
    page.get_by_role("link", name="Puzzles", exact=True).tap()
    expect(page.get_by_role("link", name="From your club 1 of 1 solved")).to_be_visible()
    page.get_by_role("link", name="Practise my mistakes").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Review")
    table.lay("A A 2").check().says(tone="solved").press("Next")
    expect(page.get_by_text("That is all for now")).to_be_visible()


def test_one_of_each_other_kind(visit, server):
    page = visit("puzzles")
    page.get_by_role("link", name="Next puzzle").click()
    expect(page).to_have_url(re.compile("id="))
    for kind in (Kind.LEGAL, Kind.SCORE, Kind.TURN, Kind.JUDGEMENT, Kind.DISCARD):
        puzzle, task = next(
            one for one in shipped_catalogue().offered(CLASSIC) if one[0].kind is kind
        )
        page.goto(f"{server.url}/puzzles?id={puzzle.id}")
        solve(page, task)
        expect(page.get_by_text(puzzle.explanation.split(".")[0]).first).to_be_visible()
    expect(page.get_by_text("Yours").first).to_be_visible()
    button(page, "Next puzzle").click()
    expect(page.get_by_role("heading", level=1)).not_to_have_text(puzzle.title)
