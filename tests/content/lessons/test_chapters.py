import pytest

from tests.support import shipped_catalogue
from tests.support.logs import with_clubs_lesson
from trainer.content.ownership import is_clubs
from trainer.engine.faults import Rule
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


def test_no_shipped_lesson_is_taken_for_a_clubs():
    assert not [one.id for one in shipped_catalogue().lessons.values() if is_clubs(one)]


@pytest.mark.parametrize("book", shipped())
def test_the_main_path_is_the_core_and_no_chapter_is_empty(book):
    course = shipped_catalogue().course(shipped()[book].rules())
    main = [lesson for chapter in course.chapters if chapter.main for lesson in chapter.lessons]
    assert main == [lesson for lesson in course.lessons.values() if lesson.core]
    assert course.path()[: len(main)] == main
    assert all(chapter.lessons for chapter in course.chapters)


@pytest.mark.parametrize(
    ("keys", "title", "main"),
    [
        ({}, "From your club", True),
        ({"chapter": "First steps", "order": 35}, "Making melds", True),
        ({"order": 65}, "Opening and the pile", True),
        ({"chapter": "Ending a deal", "order": 215}, "Ending a deal", True),
        ({"chapter": "Playing well", "order": 415}, "Playing well", False),
        ({"chapter": "Tuesdays", "order": 415}, "Tuesdays", True),
    ],
)
def test_a_clubs_lesson_stands_where_it_asks_to(keys, title, main):
    chapters = with_clubs_lesson(**keys).course(CLASSIC).chapters
    (home,) = (one for one in chapters if "ours" in [lesson.id for lesson in one.lessons])
    assert (home.title, home.main) == (title, main)
    assert [one.main for one in chapters] == sorted((one.main for one in chapters), reverse=True)


def test_a_faults_link_leads_to_the_step_that_teaches_it():
    course = shipped_catalogue().course(CLASSIC)
    reached = []
    for rule in Rule:
        if link := course.link_to_teaching(rule):
            reached.append(course.reading(link["lesson"]).screens[int(link.get("step", 1)) - 1])
            assert rule in reached[-1].teaches
    assert any(screen.extra for screen in reached)
