"""CANASTA_WALK="classic american" walks every lesson of those courses, which takes minutes."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    MOVING_PHONE,
    PHONE,
    Table,
    button,
    link_has,
    says,
    select,
    settled,
    tap_twice,
)
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.content.lessons.course import short_steps
from trainer.rulebooks import shipped
from trainer.ui.visitor.settings import CHOOSE
from trainer.ui.widgets.lesson_step import has_two_pages


def course_of(book):
    return shipped_catalogue().course(shipped()[book].rules())


WALKED = [
    (book, lesson.id)
    for book in os.environ.get("CANASTA_WALK", "").split()
    for lesson in course_of(book).path()
    if not lesson.is_deal
] or [("american", "taking-the-pile")]


def walk(page, screens, *, touch=False):
    bar = page.get_by_role("progressbar")
    for done, screen in enumerate(screens):
        expect(bar).to_have_attribute("aria-valuenow", str(round(100 * done / len(screens))))
        expect(bar).to_be_in_viewport()
        settled(page)
        if has_two_pages(screen):
            button(page, "Now you try").click()
        if screen.task:
            expect(button(page, "Try again")).to_have_count(0)
            solve(page, screen.task, touch=touch)
        button(page, "Next").click()
    expect(page.locator(".cheer .stars")).to_be_in_viewport()
    expect(page.locator(".large-link")).to_be_in_viewport(ratio=1)


def test_a_lesson_from_the_map_to_its_stars_and_on(visit):
    page = visit("learn", **MOVING_PHONE)
    here = page.get_by_role("link", name="You are here")
    expect(here).to_contain_text("Your first deal")
    expect(page.get_by_role("link", name="Safe discards")).to_be_hidden()
    tap_twice(page.get_by_role("link", name="The cards and their values"), touch=True)
    Table(page, touch=True).tap("9").check().says("Leave out", "short").marked.tap()
    walk(page, short_steps(course_of("classic").reading("cards-and-values")), touch=True)
    expect(page.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    expect(page.get_by_role("heading", name="You can now")).to_be_visible()
    expect(page.get_by_role("link", name="Next lesson: Your turn")).to_be_visible()

    page.get_by_role("link", name="Lessons").tap()
    expect(here).to_contain_text("Your turn")
    expect(here).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="2 of 3 stars")).to_contain_text("The cards")
    page.get_by_text("Playing well").tap()
    page.get_by_role("link", name="Safe discards").tap()
    page.get_by_role("link", name="Lessons").tap()
    expect(page.get_by_role("link", name="Safe discards")).to_be_in_viewport()
    page.get_by_role("link", name="Home", exact=True).tap()
    page.get_by_role("link", name="Next lesson").tap()
    link_has(page, "lesson", "the-turn")


@pytest.mark.parametrize(("book", "lesson"), WALKED)
def test_a_lesson_can_be_tapped_through(visit, book, lesson):
    page = visit("learn", {"lesson": lesson, CHOOSE: book})
    walk(page, short_steps(course_of(book).reading(lesson)))


def test_someone_who_knows_another_rulebook_gets_fewer_lessons(visit):
    page = visit("learn", {"knowing": "laws-1950", CHOOSE: "classic"})
    says(page, "Just the steps where Classic differs")
    classic = course_of("classic")
    new = [lesson for lesson in classic.path(course_of("laws-1950")) if not lesson.is_deal]
    lessons = page.locator('.map a[href*="lesson="]')
    expect(lessons).to_have_count(len(new))

    page.wait_for_function("document.cookie.includes('canasta_knowing')")
    page.get_by_role("link", name="Home", exact=True).click()
    page.get_by_role("link", name="Start the first lesson").click()
    expect(page).to_have_url(re.compile(f"lesson={new[0].id}&knowing=laws-1950"))
    page.get_by_role("link", name="Lessons", exact=True).click()
    expect(lessons).to_have_count(len(new))
    select(page, page.get_by_role("combobox"), "No, show me the whole course")
    expect(lessons).to_have_count(len(classic.path()))


def test_a_classic_player_finds_the_short_path_to_hand_and_foot(visit):
    course = course_of("hand-and-foot")
    first, second, *_ = short = course.path(course_of("classic"))
    page = visit("learn", {CHOOSE: "hand-and-foot"}, **PHONE)
    offer = page.get_by_role("link", name="Already play Classic?")
    expect(offer).to_be_in_viewport(ratio=1)
    settled(page)
    tap_twice(offer, touch=True)
    lessons = page.locator('.map a[href*="lesson="]')
    expect(lessons).to_have_count(len(short))
    settled(page)
    page.get_by_role("link", name="You are here").tap()
    walk(page, course.reading(first.id).screens, touch=True)
    expect(page.get_by_role("link", name=f"Next lesson: {second.title}")).to_be_visible()

    page.get_by_role("link", name="Lessons", exact=True).tap()
    expect(page.locator(".map-passed")).to_have_count(1)
    page.get_by_role("link", name="Take the whole course").tap()
    expect(lessons).to_have_count(len(course.path()))


def test_a_wrong_answer_comes_back_with_its_lesson(visit, server):
    screen = course_of("classic").reading("adding-to-melds").screens[1]
    wrong = next(choice for choice in screen.task.choices if not choice.right)
    page = visit("learn", {"lesson": "adding-to-melds", "step": 2, "trying": "yes"})
    for choice in screen.task.choices:
        expect(button(page, choice.text)).to_be_in_viewport(ratio=0.9)
    button(page, wrong.text).click()
    Table(page).says(wrong.why)

    page.goto(f"{server.url}/puzzles?review=yes")
    says(page, screen.say)
    if has_two_pages(screen):
        button(page, "Now you try").click()
    solve(page, screen.task)
