"""The way through the course, across a change of rules and a lost session."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, settled
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.rulebooks import shipped


def first_lesson_is_ticked(page):
    expect(page.get_by_role("heading", name="to remember")).to_be_visible()
    settled(page)
    page.get_by_role("link", name="All the lessons").tap()
    expect(page.get_by_role("link", name="✓ 1.")).to_be_visible()


def test_after_a_change_of_rules_a_finished_lesson_offers_what_differs(visit, server):
    classic, american = (
        shipped_catalogue().course(shipped()[b].rules()) for b in ("classic", "american")
    )
    whole, new = classic.reading("cards-and-values"), american.new_in("cards-and-values", classic)
    page = visit("learn", {"lesson": "cards-and-values", "step": len(whole.screens)}, **PHONE)
    solve(page, whole.screens[-1].task, touch=True)
    button(page, "Next").tap()
    first_lesson_is_ticked(page)

    page.get_by_role("link", name="Rules: Classic").tap()
    page.locator("label", has=page.get_by_text("Modern American", exact=True)).tap()
    page.get_by_role("button", name="What differs: The cards").tap()
    for step, screen in enumerate(new.screens, 1):
        expect(page.get_by_role("heading", level=1)).to_contain_text(
            f"{step} of {len(new.screens)}"
        )
        solve(page, screen.task, touch=True)
        button(page, "Next").tap()
    first_lesson_is_ticked(page)
    expect(page.get_by_text("what differs")).to_have_count(0)


def test_a_reload_stays_at_the_table_and_back_returns_to_the_words(visit):
    course = shipped_catalogue().course(shipped()["classic"].rules())
    lesson, step = next(
        (lesson, step)
        for lesson in course.lessons
        for step, screen in enumerate(course.reading(lesson).screens, 1)
        if screen.show and screen.task and screen.task.scene
    )
    page = visit("learn", {"lesson": lesson, "step": step})
    button(page, "Now you try").click()
    expect(page).to_have_url(re.compile("trying=yes"))
    settled(page)
    page.reload()
    expect(Table(page).hand.first).to_be_visible()
    page.go_back()
    expect(button(page, "Now you try")).to_be_visible()


def test_the_lesson_behind_a_fault_follows_the_puzzle_s_rules(visit):
    setting = next(
        one
        for one in shipped_catalogue().all_posed()
        if one.home.rules.book.id == "american"
        and one.puzzle.goal == "open"
        and not one.under(shipped()["classic"].rules())
    )
    page = visit("puzzles", {"id": setting.puzzle.id})
    Table(page).lay(str(setting.home.position.hand[-1].rank)).check().says(tone="illegal")
    settled(page)
    page.get_by_role("link", name="The lesson on this").first.click()
    expect(page.get_by_text("the exercise that you came from: Modern American")).to_be_visible()
    expect(page.get_by_role("link", name="Rules: Modern American")).to_be_visible()
    page.get_by_role("link", name="All the lessons").click()
    expect(page.get_by_role("link", name="Rules: Classic")).to_be_visible()
