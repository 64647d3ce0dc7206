import re
from datetime import date
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driver import button, settled
from tests.browser.solver import solve
from trainer.content.drills import drill, puzzle_of_the_day
from trainer.content.kinds import task_for
from trainer.content.themes import Theme
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


def test_drills_follow_one_another_and_each_has_a_link(visit, server):
    page = visit("practice")
    page.get_by_role("link", name="Opening", exact=True).click()
    expect(page).to_have_url(re.compile(r"seed=\d+"))
    settled(page)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice")
    page.goto(f"{server.url}/practice?theme=scoring")
    expect(page).to_have_url(re.compile(r"seed=\d+"))
    settled(page)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice")

    page.goto(f"{server.url}/practice?theme=opening&seed=7")
    solve(page, task_for(drill(Theme.OPENING, CLASSIC, 7), CLASSIC))
    button(page, "Another").click()
    expect(button(page, "Hint")).to_be_visible()
    assert parse_qs(urlsplit(page.url).query)["seed"] != ["7"]
    page.go_back()
    expect(button(page, "Another")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice")


def test_the_puzzle_of_the_day(visit):
    page = visit("practice")
    page.get_by_role("link", name="Puzzle of the day").click()
    question = task_for(puzzle_of_the_day(date.today(), CLASSIC), CLASSIC).question
    expect(page.get_by_text(question).first).to_be_visible()
    expect(button(page, "Hint")).to_be_visible()
