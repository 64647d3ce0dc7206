"""A class as its pupils see it."""

from datetime import timedelta

import pytest

from tests.support import shipped_catalogue
from tests.support.tab import Tab
from trainer.rulebooks import shipped
from trainer.store import classes
from trainer.store.classes import members, pupils, weeks
from trainer.store.classes.pupils import Consent
from trainer.store.database import schema
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.pages.desk.classes import schedule

pytestmark = pytest.mark.slow
LESSONS = {"Cards": "melds", "Starting": "opening", "Later": "black-threes"}


@pytest.fixture
def term(desk):
    """Its second week opened six days ago."""
    planned = [weeks.new(title, f"lesson:{lesson}") for title, lesson in LESSONS.items()]
    first = schema.now().date() - timedelta(days=13)
    return classes.create(
        *desk.both, "Club", "classic", 4, schedule.dated(planned, first, schedule.WEEK)
    )


def finish(desk, ann, lesson):
    attempts.add(desk.store, ann.id, Attempt(lesson, f"lesson:{lesson}", "solved", "classic", 4))


def test_a_newcomer_joins_once_and_sees_the_weeks_in_order(desk, term):
    tab = Tab(f"homework?class={term.id}", {})
    assert "your teacher will see your first name" in tab.text
    assert "Please type your first name" in tab.press("Join").text
    page = tab.type("Your first name", "Bob").press("Join").text
    (bob,) = pupils.of_class(*desk.both, term.id)
    assert (bob.name, bob.consent) == ("Bob", Consent(new_link=False, on_table=True))
    listed = page.partition("All the weeks")[2]
    said = (
        "Week 1: Cards",
        "Was due on",
        "This week",
        "Due today",
        "Week 3: Later",
        "Opens tomorrow",
    )
    assert sorted(said, key=listed.index) == list(said)
    assert term.weeks[1].id in page and term.weeks[2].id not in page


def test_a_forgotten_pupil_is_shown_the_way_back_before_the_way_to_join(desk, ann, term):
    before_joining = Tab(f"homework?class={term.id}", {}).text.partition("If you join")[0]
    assert "Joined before?" in before_joining and f"show=code&amp;set={term.id}" in before_joining
    assert "Joined before?" not in ann.open(f"homework?class={term.id}").text


def test_a_week_keeps_its_items_back_until_it_opens_and_takes_late_work(desk, ann, term):
    pupils.join(desk.store, term.id, ann.id)
    early = ann.open(f"homework?set={term.weeks[2].id}").text
    assert "Opens tomorrow." in early and "Black threes" not in early
    late = ann.open(f"homework?set={term.weeks[0].id}")
    assert "but it still counts." in late.text
    finish(desk, ann, "melds")
    assert "You have done 1 of 1." in late.run().text


def test_home_leads_to_this_week_and_then_to_what_is_left(desk, ann, term):
    pupils.join(desk.store, term.id, ann.id)
    home = ann.open("")
    assert "This week in Club" in home.text and term.weeks[1].id in home.text
    finish(desk, ann, "opening")
    assert "Homework waiting" in home.run().text and term.weeks[0].id in home.text
    finish(desk, ann, "melds")
    assert "All done. The next week opens tomorrow." in home.run().text


def test_a_finished_week_says_what_comes_next(desk, ann, term):
    pupils.join(desk.store, term.id, ann.id)
    finish(desk, ann, "opening")
    tab = ann.open(f"homework?set={term.weeks[1].id}")
    assert "That is all of it. The next week opens tomorrow." in tab.text
    assert "Still to do" in tab.text and term.weeks[0].id in tab.text
    finish(desk, ann, "melds")
    assert "Keep your personal link" in tab.run().text and "Still to do" not in tab.text


def test_a_puzzle_says_where_it_comes_in_the_homework(desk, ann):
    week = weeks.new("Canastas", "lesson:canastas", "puzzle:red-on-top", "puzzle:jacks-or-sixes")
    classes.create(*desk.both, "Club", "classic", 4, [week])
    assert "2 of 3: Red on top" in ann.open(f"puzzles?id=red-on-top&set={week.id}").text


def test_a_pupil_changes_a_choice_and_leaves(desk, ann, term):
    tab = ann.open(f"homework?class={term.id}").press("Join as Ann")
    tab.app.checkbox(key=f"new_link-{term.id}").check()
    tab.run()
    assert pupils.find(desk.store, term.id, ann.id).consent == Consent(True, True)
    assert "Leave this class?" not in tab.press("Leave this class").press("No, stay").text
    assert "You have left." in tab.press("Leave this class").press("Yes, leave").text
    assert pupils.find(desk.store, term.id, ann.id) is None
    assert "sees nothing of yours" in tab.press("Do it without joining").text


def test_whoever_joined_one_week_is_asked_before_any_other_is_seen(desk, ann, term):
    first, second, _ = term.weeks
    members.join(desk.store, first.id, ann.id)
    assert "tries at “Week 1: Cards”, and nothing else" in ann.open(f"homework?set={first.id}").text
    tab = ann.open(f"homework?set={second.id}")
    assert "If you join" in tab.text
    assert "You have done 0 of 1." in tab.press("Not now").text
    assert members.ids(*desk.both, second.id) == []
    tab.press("Join the whole class").press("Join as Ann")
    assert members.ids(*desk.both, second.id) == [ann.id]


def test_a_week_shows_every_kind_of_puzzle_even_those_with_no_table(desk, ann):
    offered = shipped_catalogue().offered(shipped()["classic"].rules())
    kinds = {(puzzle.kind, bool(task.scene)): f"puzzle:{puzzle.id}" for puzzle, task in offered}
    assert not all(has_table for _, has_table in kinds)
    made = classes.create(*desk.both, "Club", "classic", 4, [weeks.new("All", *kinds.values())])
    pupils.join(desk.store, made.id, ann.id)
    assert f"{len(kinds)}. Puzzle" in ann.open(f"homework?set={made.weeks[0].id}").text


def test_a_deleted_class_is_gone_for_its_pupils_until_it_is_brought_back(desk, ann, term):
    pupils.join(desk.store, term.id, ann.id)
    classes.delete(*desk.both, term.id)
    tab = ann.open(f"homework?class={term.id}")
    assert "That homework isn’t here." in tab.text
    assert "is back" in desk.open("show=classes").press("Bring it back").text
    assert "You have joined as Ann." in tab.run().text


def test_homework_follows_the_rules_of_the_class_and_leaves_a_pupil_their_own(desk, ann):
    made = classes.create(*desk.both, "Club", "jaques", 4, [weeks.new("Cards", "lesson:melds")])
    pupils.join(desk.store, made.id, ann.id)
    jaques, week = shipped()["jaques"].name, made.weeks[0].id
    assert f"This homework follows these rules: {jaques}" in ann.open(f"homework?set={week}").text
    assert f"Rules: {jaques}" in ann.open(f"learn?lesson=melds&set={week}").text
    home = ann.open("").text
    assert "1 to do" in home and "Rules: Classic" in home and jaques not in home
