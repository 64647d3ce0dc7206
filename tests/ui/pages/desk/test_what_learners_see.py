"""The first question, the home page, and the way to the desk."""

import re
import uuid

import pytest

from tests.support.tab import Tab
from trainer.rulebooks import shipped
from trainer.store import club
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt

QUESTION = "Which Canasta do you want to learn?"
LEARNERS_PAGES = ("", "learn", "puzzles", "play", "more", "progress", "rules", "score", "homework")


def test_only_a_newcomer_without_a_club_is_asked_for_their_rules(desk, ann):
    assert QUESTION in Tab("", {}).text
    assert QUESTION not in Tab("", {"rulebook": "samba"}).text
    assert QUESTION not in ann.open("").text
    club.choose_default(*desk.both, "jaques")
    assert QUESTION not in Tab("", {}).text


def test_every_rulebook_is_offered_and_leads_to_the_first_lesson(desk):
    offered = Tab("", {}).text + Tab("?show=other", {}).text
    chosen = re.findall(r"learn\?lesson=[\w-]+&amp;choose=([\w-]+)", offered)
    assert set(chosen) == set(shipped())


@pytest.mark.parametrize(("choice", "name"), [("samba", "Samba"), ("<b>", "Jaques booklet")])
def test_a_link_chooses_only_a_rulebook_that_exists_and_then_forgets_it(desk, choice, name):
    tab = Tab(f"more?choose={choice}", {"rulebook": "jaques"})
    assert f"Rules: {name}" in tab.text and not tab.app.query_params


def test_home_marks_today_s_practice(desk, ann):
    attempts.add(desk.store, ann.id, Attempt(uuid.uuid4().hex, "puzzle:x", "short", "classic", 4))
    home = ann.open("").text
    assert "Welcome back, Ann" in home
    assert re.findall(r'(\w+)<span class="unseen">: practised', home) == ["Today"]


def test_a_broken_file_and_the_desk_show_only_to_the_organiser(desk, ann, tmp_path):
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles" / "ours.yaml").write_text("title: [", encoding="utf-8")
    assert "ours.yaml" in desk.open("").text
    assert "./desk" in ann.open("more", desk=desk.key.token).text
    for link in (*LEARNERS_PAGES, "referee?hand=K-K-K-9"):
        assert not re.findall(r"(?i)yaml|\bdesk\b|for the organiser", ann.open(link).text), link
