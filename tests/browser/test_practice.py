import re
from datetime import date
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driver import button, link_has, says, settled
from tests.browser.solver import solve
from trainer.content.themes import Theme
from trainer.progress.log.items import drill_task
from trainer.progress.practice.daily import daily_puzzle
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


def test_drills_follow_one_another_and_each_has_a_link(visit, server):
    page = visit("practice")
    title = page.get_by_role("heading", level=1)
    page.get_by_role("link", name=re.compile("^Opening")).click()
    page.get_by_role("link", name="A fresh hand").click()
    expect(button(page, "Hint")).to_be_visible()
    settled(page)
    page.go_back()
    says(page, re.compile(r"^0 of \d+ solved$"))

    page.goto(f"{server.url}/practice?theme=opening&seed=7")
    solve(page, drill_task(Theme.OPENING, CLASSIC, 7))
    button(page, "Next puzzle").click()
    expect(button(page, "Hint")).to_be_visible()
    expect(title).to_have_text("Opening")
    assert parse_qs(urlsplit(page.url).query)["seed"] != ["7"]
    page.go_back()
    expect(button(page, "Next puzzle")).to_be_visible()
    page.get_by_role("link", name="Puzzles").first.click()
    says(page, re.compile(r"^0 of \d+ solved, and 1 more$"))


def test_the_puzzle_of_the_day_is_ticked_and_leads_on(visit):
    page = visit("puzzles")
    today = page.get_by_role("link", name="Puzzle of the day")
    today.click()
    solve(page, daily_puzzle([], CLASSIC, date.today()).task)
    button(page, "Next puzzle").click()
    link_has(page, "id", r"[\w-]+")
    expect(button(page, "Hint")).to_be_visible()
    page.get_by_role("link", name="Puzzles").first.click()
    expect(today).to_contain_text("Done")
