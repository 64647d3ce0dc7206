"""CANASTA_WALK="classic american" walks every lesson of those courses, which takes minutes."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, select
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.rulebooks import shipped


def course_of(book):
    return shipped_catalogue().course(shipped()[book].rules())


WALKED = [
    (book, lesson)
    for book in os.environ.get("CANASTA_WALK", "").split()
    for lesson in course_of(book).lessons
] or [("american", "taking-the-pile")]


def walk(page, reading, *, touch=False):
    heading = page.get_by_role("heading", level=1)
    for number, screen in enumerate(reading.screens, 1):
        expect(heading).to_contain_text(f"step {number} of")
        expect(heading).to_be_in_viewport()
        if screen.task:
            question = page.get_by_role("heading", name=screen.task.question)
            expect(question.or_(button(page, "Now you try"))).to_be_visible()
            if not question.count():
                button(page, "Now you try").click()
            expect(button(page, "Try again")).to_have_count(0)
            solve(page, screen.task, touch=touch)
        button(page, "Next").click()
    expect(page.get_by_text(reading.recap[0])).to_be_visible()


def choose_rulebook(page, book):
    name = shipped()[book].name
    page.get_by_test_id("stRadioOption").filter(has=page.get_by_text(name, exact=True)).click()
    expect(page.get_by_role("link", name=f"Rules: {name}")).to_be_attached()


def test_a_newcomer_picks_a_rulebook_finishes_a_lesson_and_is_remembered(visit):
    page = visit(**PHONE)
    choose_rulebook(page, "samba")
    button(page, "Start the first lesson").tap()
    expect(page.get_by_text("three ordinary packs")).to_be_visible()
    Table(page, touch=True).tap("9").check().says("Leave out", "short").marked.tap()
    walk(page, course_of("samba").reading("cards-and-values"), touch=True)
    expect(page.get_by_role("heading", name="Puzzles on this")).to_be_visible()

    page.goto(page.url.split("/learn")[0])
    page.get_by_label("Your first name").fill("Zoë")
    button(page, "Save my name").tap()
    expect(page.get_by_role("heading", name="Welcome back, Zoë")).to_be_visible()
    page.get_by_role("button", name="Next lesson").tap()
    expect(page).to_have_url(re.compile("lesson=the-turn"))


@pytest.mark.parametrize(("book", "lesson"), WALKED)
def test_a_lesson_can_be_tapped_through(visit, book, lesson):
    page = visit()
    choose_rulebook(page, book)
    expect(button(page, "Start the first lesson")).to_be_visible()
    page.wait_for_function("name => document.cookie.includes(name)", arg=book)
    page.goto(f"{page.url.rstrip('/')}/learn?lesson={lesson}")
    walk(page, course_of(book).reading(lesson))


def test_someone_who_knows_another_rulebook_gets_fewer_lessons(visit, server):
    page = visit("learn", {"knowing": "laws-1950"})
    expect(page.get_by_text("Just the steps where Classic differs")).to_be_visible()
    new = list(course_of("classic").new_since(course_of("laws-1950")))
    lessons = page.get_by_role("link", name=re.compile(r"^\d"))
    expect(lessons).to_have_count(len(new))
    lessons.first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"of {len(new[0].screens)}")

    page.wait_for_function("document.cookie.includes('laws-1950')")
    page.goto(server.url)
    button(page, "Start the first lesson").click()
    expect(page).to_have_url(re.compile(f"lesson={new[0].lesson.id}&knowing=laws-1950"))
    page.get_by_role("link", name="Lessons", exact=True).click()
    expect(lessons).to_have_count(len(new))
    select(page, page.get_by_role("combobox"), "No, show me the whole course")
    expect(lessons).to_have_count(len(course_of("classic").lessons))
    page.get_by_role("link", name="Home", exact=True).click()
    button(page, "Start the first lesson").click()
    expect(page).to_have_url(re.compile("lesson=cards-and-values$"))


def test_a_wrong_answer_comes_back_with_its_lesson_and_the_course_ends_in_a_deal(visit, server):
    course = course_of("classic")
    screen = course.reading("adding-to-melds").screens[1]
    wrong = next(choice for choice in screen.task.choices if not choice.right)
    page = visit("learn", {"lesson": "adding-to-melds", "step": 2})
    for choice in screen.task.choices:
        expect(button(page, choice.text)).to_be_in_viewport(ratio=0.9)
    button(page, wrong.text).click()
    expect(page.get_by_text(wrong.why)).to_be_in_viewport()

    page.goto(f"{server.url}/practice?review=yes")
    expect(page.get_by_text(screen.say)).to_be_visible()
    solve(page, screen.task)

    last = list(course.lessons)[-1]
    page.goto(f"{server.url}/learn?lesson={last}&step={len(course.reading(last).screens) + 1}")
    button(page, "Play a whole deal").click()
    expect(button(page, "Play one deal")).to_be_visible()
