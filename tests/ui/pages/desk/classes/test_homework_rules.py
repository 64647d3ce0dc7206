"""Homework is done under its set's rules, and leaves the learner's own alone."""

import pytest

from tests.support.club_files import rulebook
from tests.support.tab import Tab
from trainer.formats.documents import DocumentKind
from trainer.store import classes, club, learners
from trainer.store.classes import members, single_weeks, weeks
from trainer.store.club import DocumentChange


def take_up_house_rules(desk, id="ours"):
    club.save(*desk.both, DocumentChange(DocumentKind.RULEBOOK, id, rulebook(id), publish=True))
    club.choose_default(*desk.both, id)


@pytest.fixture
def week(desk, ann):
    made = single_weeks.create(*desk.both, "Week 1", "classic", 2, "lesson:melds")
    members.join(desk.store, made.id, ann.id)
    return made


def test_house_rules_made_later_reach_whoever_has_started_homework(desk, ann, week):
    assert "progressbar" in ann.open(f"homework?set={week.id}").press("Start").text
    assert (ann.stored().rulebook, ann.stored().players) == ("", None)
    take_up_house_rules(desk)
    assert "Rules: The ours" in ann.open("").text
    assert "Rules: Classic" in ann.open(f"learn?lesson=melds&set={week.id}").text
    for other in ("learn?lesson=melds", f"learn?lesson=opening&set={week.id}"):
        assert "Rules: The ours" in ann.open(other).text


def test_a_learners_own_choice_outlasts_homework(desk, ann, week):
    learners.choose_rules(desk.store, ann.id, "samba", 4)
    tab = ann.open(f"homework?set={week.id}")
    assert "Everywhere else you keep your own: Samba" in tab.text
    assert "Rules: Classic" in tab.press("Start").text
    assert ann.stored().rulebook == "samba"


def class_of(desk, book):
    made = classes.create(*desk.both, "Club", book, 4, [weeks.new("Melds", "lesson:melds")])
    return f"homework?class={made.id}"


def test_a_newcomer_takes_up_the_rules_of_the_class_that_they_join(desk):
    tab = Tab(class_of(desk, "hand-and-foot"), {}).type("Your first name", "Bob").press("Join")
    token = tab.app.session_state["cookies"]["browser"]
    assert "Rules: Hand and Foot" in Tab("learn", {"browser": token}).text


def test_joining_neither_undoes_a_choice_nor_pins_the_usual_rules(desk, ann):
    ann.open(class_of(desk, "classic")).press("Join as Ann")
    assert ann.stored().rulebook == ""
    learners.choose_rules(desk.store, ann.id, "samba", 4)
    ann.open(class_of(desk, "hand-and-foot")).press("Join as Ann")
    assert ann.stored().rulebook == "samba"


def test_whoever_was_pinned_is_offered_the_clubs_rules_and_then_follows_them(desk, ann, week):
    learners.choose_rules(desk.store, ann.id, "classic", 4)
    assert "Your club plays" not in ann.open("").text
    take_up_house_rules(desk)
    assert "Your club plays The ours." in ann.open(f"homework?set={week.id}").text
    assert "Rules: The ours" in ann.open("").press("Follow the club").text
    take_up_house_rules(desk, "next")
    assert "Rules: The next" in ann.open("").text


def test_whoever_keeps_their_own_is_asked_again_only_when_the_club_changes(desk, ann):
    learners.choose_rules(desk.store, ann.id, "classic", 4)
    take_up_house_rules(desk)
    tab = ann.open("").press("Keep Classic")
    assert "Your club plays" not in tab.text and "Rules: Classic" in tab.text
    take_up_house_rules(desk, "next")
    assert "Your club plays The next." in tab.run().text
    tab = ann.open("more?show=table")
    assert "Your club plays The next." in tab.text
    tab.app.radio(key="rulebooks-chooser").set_value("samba")
    assert "Your club plays" not in tab.run().text
