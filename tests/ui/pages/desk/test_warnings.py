"""The desk says what else a change will touch, and changes nothing until that is agreed."""

import pytest

from tests.support.club_files import puzzle, rulebook
from trainer.formats.documents import DocumentKind
from trainer.store import club, learners
from trainer.store.classes import members, single_weeks
from trainer.store.club import DocumentChange
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt

WEEK = "“Week 1” (1 joined)"


def publish(desk, kind, id, text):
    club.save(*desk.both, DocumentChange(kind, id, text, publish=True))


def homework(desk, ann, book, *items):
    made = single_weeks.create(*desk.both, "Week 1", book, 4, *items)
    members.join(desk.store, made.id, ann.id)
    return made


def published(desk, kind):
    return list(club.published(desk.store).texts[kind])


def choose(tab, label, value):
    next(box for box in tab.app.selectbox if box.label == label).set_value(value)
    return tab.run()


def test_deleting_house_rules(desk, ann):
    publish(desk, DocumentKind.RULEBOOK, "later", rulebook("later", "ours"))
    publish(desk, DocumentKind.RULEBOOK, "ours", rulebook())
    publish(desk, DocumentKind.PUZZLE, "aces", puzzle(more="rules: ours\n"))
    club.choose_default(*desk.both, "ours")
    learners.choose_rules(desk.store, ann.id, "later", None)
    homework(desk, ann, "later", "lesson:melds")
    single_weeks.create(*desk.both, "Week 2", "classic", 4, "puzzle:aces")
    tab = desk.open("show=house_rules").press("Delete")
    for words in (
        "Delete “The ours”?",
        "The club will play Classic.",
        "will go too: “The later”.",
        f"empty until you give them other rules: {WEEK}.",
        "will be hidden: “The aces”.",
        "drop out of this homework: “Week 2” (0 joined).",
        "The one learner who chose them will follow the club.",
    ):
        assert words in tab.text
    assert "Delete “" not in tab.press("No, leave it").text
    assert published(desk, DocumentKind.RULEBOOK) == ["later", "ours"]
    assert "“The ours” is deleted." in tab.press("Delete").press("Yes, delete them").text
    assert published(desk, DocumentKind.RULEBOOK) == ["later"]
    assert "Its rulebook is deleted" in desk.open("show=classes").text


@pytest.mark.slow
def test_what_touches_nothing_else_is_done_at_once(desk):
    publish(desk, DocumentKind.RULEBOOK, "ours", rulebook())
    assert "is deleted" in desk.open("show=house_rules").press("Delete").text
    week = single_weeks.create(*desk.both, "Week 1", "classic", 4, "lesson:melds")
    tab = choose(desk.open(f"show=classes&set={week.id}&part=details"), "Rulebook", "jaques")
    assert single_weeks.find(desk.store, week.id).rulebook == "jaques"
    tab.press("Undo")
    assert single_weeks.find(desk.store, week.id) == week
    assert "“Week 1” is deleted" in tab.press("Delete this class").text


def test_changing_the_rulebook_of_a_class(desk, ann):
    publish(desk, DocumentKind.PUZZLE, "aces", puzzle())
    week = homework(desk, ann, "classic", "lesson:melds", "lesson:black-threes", "puzzle:aces")
    attempts.add(desk.store, ann.id, Attempt("a", "lesson:melds", "solved", "classic", 4))
    tab = choose(desk.open(f"show=classes&set={week.id}&part=details"), "Rulebook", "american")
    assert "“Melds” will be unfinished again for one pupil." in tab.text
    assert "pupils won’t see them: “Black threes”." in tab.text
    assert "they keep their own rules: “The aces”." in tab.text
    assert single_weeks.find(desk.store, week.id) == week
    assert tab.press("No, leave it").app.selectbox(key="class-rulebook").value == "classic"
    choose(tab, "Rulebook", "american").press("Yes, change them")
    assert single_weeks.find(desk.store, week.id).rulebook == "american"
    assert "unfinished" not in choose(tab, "Rulebook", "classic").text


@pytest.mark.parametrize(
    ("link", "button"),
    [("show=puzzles", "Delete"), ("edit=club-a2f3kk7&view=send", "Make it a draft again")],
)
def test_hiding_a_puzzle_which_keeps_its_title(desk, ann, link, button):
    publish(
        desk, DocumentKind.PUZZLE, "club-a2f3kk7", puzzle().replace("id: aces", "id: club-a2f3kk7")
    )
    week = homework(desk, ann, "classic", "puzzle:club-a2f3kk7", "puzzle:from-a-file")
    assert f"It is homework in {WEEK}." in desk.open("edit=club-a2f3kk7").text
    tab = desk.open(link).press(button)
    assert f"out of its results: {WEEK}." in tab.text
    assert published(desk, DocumentKind.PUZZLE)
    tab.press("Yes, ")
    assert not published(desk, DocumentKind.PUZZLE)
    listed = desk.open(f"show=classes&set={week.id}").text
    assert "1. The aces" in listed and "2. A puzzle that is no longer here" in listed


def test_deleting_a_class_that_somebody_has_joined(desk, ann):
    week = homework(desk, ann, "classic", "lesson:melds")
    tab = desk.open(f"show=classes&set={week.id}&part=details").press("Delete this class")
    assert "the one pupil who joined it" in tab.text and single_weeks.find(desk.store, week.id)
    assert "who joined it" not in tab.press("Invite").press("Settings").text
    assert "Bring it back" in tab.press("Delete this class").press("Yes, delete it").text
    assert not single_weeks.find(desk.store, week.id)


def test_changing_the_clubs_rules(desk, ann):
    homework(desk, ann, "classic", "lesson:melds")
    learners.choose_rules(desk.store, ann.id, "classic", 4)
    publish(desk, DocumentKind.PUZZLE, "aces", puzzle())
    tab = choose(desk.open("show=house_rules"), "The club’s rules", "american")
    assert "will move from Classic to Modern American" in tab.text
    assert "no longer be offered: “The aces”." in tab.text
    assert "The one learner with other rules of their own will be asked" in tab.text
    assert f"keep their own rules, unless you change them: {WEEK}." in tab.text
    assert not club.published(desk.store).default_rulebook


def test_changing_house_rules_that_homework_follows(desk, ann):
    publish(desk, DocumentKind.RULEBOOK, "ours", rulebook())
    homework(desk, ann, "ours", "lesson:melds", "lesson:black-threes")
    tab = choose(desk.open("show=house_rules").press("Change"), "Start from", "american")
    assert f"The class {WEEK} will follow the new rules." in tab.press("Check and save").text
    assert "pupils won’t see them: “Black threes”." in tab.text
