"""A teacher starts a class and arranges its weeks."""

import re
from datetime import date, timedelta
from html import unescape

import pytest

from tests.support.club_files import puzzle, rulebook
from tests.support.tab import Tab
from trainer import rulebooks
from trainer.formats.documents import DocumentKind
from trainer.store import classes, club
from trainer.store.classes import members, pupils, single_weeks, weeks
from trainer.store.classes.class_deals import code_in
from trainer.store.classes.club_class import ClubClass
from trainer.store.club import DocumentChange
from trainer.ui.pages.deal import shuffles
from trainer.ui.pages.desk.classes import schedule

FIRST, WEEK = date(2090, 3, 7), timedelta(weeks=1)


@pytest.fixture(autouse=True)
def first_shuffle(monkeypatch):
    monkeypatch.setattr(shuffles, "long_enough", lambda rules, seeds: next(seeds))


def set_box(tab, kind, label, value):
    next(box for box in getattr(tab.app, kind) if box.label == label).set_value(value)
    return tab.run()


def tap(tab, key):
    tab.app.button(key=key).click()
    return tab.run()


def newest(desk):
    return classes.every(*desk.both)[0]


def deals(the_class):
    return {item for week in the_class.weeks for item in week.items if code_in(item)}


def plan(the_class):
    return [(week.title, (week.opens - FIRST).days) for week in the_class.weeks]


@pytest.fixture
def term(desk):
    planned = [weeks.new(title, "lesson:melds") for title in "ABC"]
    return classes.create(*desk.both, "Club", "classic", 4, schedule.dated(planned, FIRST, WEEK))


def test_rules_built_on_a_rulebook_get_its_course():
    books = rulebooks.shipped()
    courses = {name: schedule.course_for(books[name], books) for name in books}
    assert (courses["league"].rulebook, courses["whitnack"].rulebook) == (
        "american",
        "hand-and-foot",
    )
    assert courses["samba"] is None


def test_a_new_week_follows_the_last_and_is_as_long():
    empty = ClubClass("id", "Club", "classic")
    assert schedule.following(empty).opens == empty.today()
    added = schedule.following(empty.adding(*schedule.dated([weeks.new("A")], FIRST, 2 * WEEK)))
    assert (added.opens, added.due) == (date(2090, 3, 21), date(2090, 4, 3))


@pytest.mark.slow
def test_a_ready_course_under_house_rules_is_copied_for_next_term(desk, ann):
    club.save(*desk.both, DocumentChange(DocumentKind.RULEBOOK, "ours", rulebook(), publish=True))
    club.choose_default(*desk.both, "ours")
    tab = desk.open("show=classes")
    assert "give the class a name" in tab.press("Make the class").text
    set_box(tab.type("Name of the class", "Spring"), "date_input", "First day", FIRST)
    assert "Your class is ready" in tab.press("Make the class").text
    spring = newest(desk)
    assert spring.rulebook == "ours" and deals(spring) and "won’t see" not in tab.text
    assert [days for _, days in plan(spring)] == [0, 7, 14, 21, 28, 35]
    pupils.join(desk.store, spring.id, ann.id)

    set_box(tab.press("All classes"), "radio", "Start with", "A copy of another class")
    set_box(tab.type("Name of the class", "Autumn"), "date_input", "First day", FIRST + 26 * WEEK)
    set_box(tab, "selectbox", "We meet", 14).press("Make the class")
    autumn = newest(desk)
    assert plan(autumn) == [(title, 182 + 2 * days) for title, days in plan(spring)]
    assert len(deals(autumn) - deals(spring)) == len(deals(spring))
    assert (autumn.note, autumn.weeks[0].items) == (spring.note, spring.weeks[0].items)
    assert pupils.counts(*desk.both) == {spring.id: 1}


@pytest.mark.slow
def test_weeks_are_arranged_and_every_change_is_undone(desk, term):
    _, b, c = (week.id for week in term.weeks)
    tab = tap(desk.open(f"show=classes&class={term.id}"), f"Up-{c}")
    set_box(tab, "selectbox", "Before", c).press("Move the weeks")
    assert plan(newest(desk)) == [("A", 0), ("C", 14), ("B", 21)]
    set_box(
        tap(tab, f"open-{b}").type("Name", "Bee").run(), "date_input", "Opens", FIRST + 5 * WEEK
    )
    tab.press("Add a deal")
    assert "Week 3: Bee" in tab.text and deals(newest(desk))
    assert "can’t be due before" in set_box(tab, "date_input", "Due", FIRST).text
    assert "“Week 3: Bee” is removed." in tab.press("Remove this week").text
    assert "Week 4: Homework" in tap(tab, f"restore-{b}").press("Add a week").text
    assert plan(newest(desk)) == [("A", 0), ("C", 14), ("Bee", 35), ("Homework", 42)]
    for _ in range(8):
        tab.press("Undo")
    assert newest(desk) == term


@pytest.mark.slow
def test_new_rules_deal_again(desk, term):
    tab = desk.open(f"show=classes&set={term.weeks[0].id}").press("Add a deal").press("Settings")
    before = deals(newest(desk))
    assert "will be dealt again" in set_box(tab, "selectbox", "Players", 2).text
    tab.press("Yes, change them")
    assert len(deals(newest(desk)) - before) == 1
    assert {week.players for week in newest(desk).weeks} == {2}


@pytest.mark.slow
def test_a_puzzle_is_set_as_homework_in_a_week_and_then_named_by_it(desk, term):
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle(), publish=True))
    second = term.weeks[1].id
    tab = set_box(desk.open("show=classes&add=puzzle:aces"), "selectbox", "Week", second)
    assert "2. The aces" in tab.press("Add it there").text
    assert "It is homework in “Club, Week 2: B” (0 joined)." in desk.open("edit=aces").text
    assert "One puzzle, under the class’s rules" in tab.press("Print it").text
    tab = desk.open("show=classes&add=puzzle:aces").press("Make the class")
    assert f"homework?class={newest(desk).id}" in tab.text and newest(desk).title == "The aces"


@pytest.mark.slow
def test_old_sets_are_gathered_and_their_members_named_for_what_they_joined(desk, ann):
    old = [single_weeks.create(*desk.both, title, "classic") for title in ("Melds", "Threes")]
    members.join(desk.store, old[1].id, ann.id)
    tab = desk.open("show=classes").type("Name of the class", "Autumn")
    set_box(tab, "radio", "Start with", "Homework that I have set already")
    for box in tab.app.checkbox:
        box.check()
    assert "Week 1: Melds" in tab.run().press("Make the class").text
    assert "Has joined only “Week 2: Threes”" in tab.press("Pupils").text
    assert "Week 2: Threes" in desk.open(f"show=classes&set={old[1].id}&part=items").text
    assert "Ann is no longer in this class" in tab.press("Remove").press("Yes, remove").text
    assert members.joined_by(desk.store, ann.id) == []


@pytest.mark.slow
def test_a_title_leads_to_the_item_under_the_class_s_rules_before_its_week_opens(desk):
    week = weeks.new("A", "lesson:melds", "puzzle:not-quite-finished", "puzzle:gone", opens=FIRST)
    made = classes.create(*desk.both, "Club", "american", 4, [week])
    tab = desk.open(f"show=classes&class={made.id}&week={made.weeks[0].id}")
    lesson, question = map(unescape, re.findall(r'<b><a href="\./([^"]*)"', tab.text))
    assert "Melds" in Tab(lesson, {}).text
    shown = Tab(question, {}).text
    assert "Not quite finished" in shown and "Modern American" in shown
