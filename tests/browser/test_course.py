"""The way through the course: testing out, a change of rules and a lost session."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, link_has, says, settled
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.content.lessons.course import short_steps
from trainer.progress.course.chapter_tests import asked_in
from trainer.rulebooks import shipped
from trainer.ui.visitor.settings import CHOOSE
from trainer.ui.widgets.lesson_step import has_two_pages

CLASSIC, AMERICAN = (
    shipped_catalogue().course(shipped()[book].rules()) for book in ("classic", "american")
)


def link(page, name):
    return page.get_by_role("link", name=name).first


def test_someone_who_plays_already_tests_out_of_what_they_know(visit):
    chapter = next(one for one in CLASSIC.chapters if one.title == "Making melds")
    (missed, _, first), *others = asked_in(chapter, CLASSIC)
    page = visit("learn", **PHONE)
    says(page, "You are here")
    settled(page)
    link(page, "I know this already").tap()
    link(page, "Start").tap()
    button(page, "Hint").or_(button(page, "Show the answer")).tap()
    expect(Table(page).verdict).to_have_attribute("data-tone", "note")
    page.get_by_role("link", name="Skip", exact=True).tap()
    says(page, "Question 2 of")
    page.go_back()
    says(page, "Question 1 of")
    page.reload()
    for number, task in enumerate([first, *(task for _, _, task in others)], 1):
        says(page, f"Question {number} of")
        settled(page)
        solve(page, task, touch=True)
        button(page, "Next").tap()
    says(page, f"{len(others)} of {len(others) + 1} right at the first try")
    expect(link(page, "Next lesson")).to_contain_text(missed.title)
    link(page, "Lessons").tap()
    expect(link(page, "You are here")).to_contain_text(missed.title)
    expect(page.locator(".map-passed")).to_have_count(
        len({one.id for one, *_ in others} - {missed.id})
    )


def test_after_a_change_of_rules_a_finished_lesson_offers_what_differs(visit, server):
    whole, new = CLASSIC.reading("cards-and-values"), AMERICAN.new_in("cards-and-values", CLASSIC)
    last = short_steps(whole)[-1]
    step = whole.screens.index(last) + 1
    page = visit("learn", {"lesson": "cards-and-values", "step": step, "trying": "yes"}, **PHONE)
    solve(page, last.task, touch=True)
    button(page, "Next").tap()
    says(page, "You can now")

    page.goto(f"{server.url}/learn?{CHOOSE}=american")
    says(page, "You are here")
    settled(page)
    link(page, "What differs The cards").tap()
    for done, screen in enumerate(new.screens):
        share = round(100 * done / len(new.screens))
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(share))
        settled(page)
        if has_two_pages(screen):
            button(page, "Now you try").tap()
        if screen.task:
            solve(page, screen.task, touch=True)
        button(page, "Next").tap()
    says(page, "To remember")
    link(page, "Lessons").tap()
    expect(page.locator(".map-passed")).to_contain_text("The cards")
    expect(page.get_by_text("What differs")).to_have_count(0)


def test_a_reload_stays_at_the_table_and_back_returns_to_the_words(visit):
    lesson, step = next(
        (lesson, step)
        for lesson in CLASSIC.lessons
        for step, screen in enumerate(CLASSIC.reading(lesson).screens, 1)
        if has_two_pages(screen) and screen.task.scene
    )
    page = visit("learn", {"lesson": lesson, "step": step})
    button(page, "Now you try").click()
    link_has(page, "trying", "yes")
    settled(page)
    page.reload()
    expect(Table(page).hand.first).to_be_visible()
    page.go_back()
    expect(button(page, "Now you try")).to_be_visible()


def test_the_step_behind_a_fault_follows_the_puzzle_s_rules(visit):
    setting = next(
        one
        for one in shipped_catalogue().all_posed()
        if one.home.rules.book.id == "american"
        and one.puzzle.goal == "open"
        and not one.under(CLASSIC.rules)
    )
    page = visit("puzzles", {"id": setting.puzzle.id})
    Table(page).lay(str(setting.home.position.hand[-1].rank)).check().says(tone="illegal")
    settled(page)
    link(page, "The lesson on this").click()
    says(page, "the exercise that you came from: Modern American")
    link_has(page, "step", r"\d+")
    link(page, "Lessons").click()
    expect(link(page, "Rules: Classic")).to_be_visible()
