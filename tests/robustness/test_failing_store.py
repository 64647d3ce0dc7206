"""Whatever befalls the database, each page that uses it says so plainly, and nothing is lost."""

import os
import re
import sqlite3
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event

from tests.fixtures.clubs import every_page
from tests.support.tab import Tab
from trainer.store import Store, Trouble, games, learners
from trainer.store.learners import attempts, backlog
from trainer.ui.table import CHECK, DRAW

pytestmark = pytest.mark.slow

# The database opens and can be read, and a write fails.
UNWRITABLE = (Trouble.FULL, Trouble.READ_ONLY, Trouble.LOCKED)
UNOPENABLE = (Trouble.UNREACHABLE, Trouble.DAMAGED, Trouble.NEWER)
# Every page meets one trouble of each sort. The others meet a learner's page and an organiser's.
ON_EVERY_PAGE = Trouble if os.environ.get("CANASTA_SWEEP") else (Trouble.FULL, Trouble.DAMAGED)
TWO_PAGES = ("puzzles?id=kings", "desk?show=house_rules")
KINGS = {"button": CHECK, "staging": {"melds": [{"lay": ["h0", "h1", "h2"]}]}}
TOTALS = {"sides": [{"as_total": True, "total": "100"}] * 2, "save": True}


@pytest.fixture(autouse=True)
def retry(monkeypatch):
    """Waiting answers are saved only when a test calls this, which returns once they are."""
    due, before = threading.Event(), set(threading.enumerate())
    monkeypatch.setattr(backlog, "time", SimpleNamespace(sleep=lambda _: due.wait()))

    def run():
        due.set()
        for thread in set(threading.enumerate()) - before:
            if thread.name == "backlog":
                thread.join()

    return run


def no_room(_):
    error = sqlite3.OperationalError("database or disk is full")
    error.sqlite_errorcode = sqlite3.SQLITE_FULL
    raise error


def read_only(connection):
    connection.connection.driver_connection.execute("PRAGMA query_only = ON")


def contents(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


@contextmanager
def suffering(club, trouble):
    """Afterwards the database is well again, and is proved to hold just what it held."""
    club.store.close()
    before, whole = contents(club.file), club.file.read_bytes()
    hook = {Trouble.FULL: ("commit", no_room), Trouble.READ_ONLY: ("engine_connect", read_only)}
    if trouble in hook:
        event.listen(Engine, *hook[trouble])
    elif trouble is Trouble.UNREACHABLE:
        # No server has a socket in this folder.
        club.store.place = "postgresql://@/canasta?host=" + str(club.data.parent)
    elif trouble is Trouble.DAMAGED:
        club.file.write_bytes(whole[: len(whole) // 2])
    with closing(sqlite3.connect(club.file, isolation_level=None)) as other:
        if trouble is Trouble.LOCKED:
            other.execute("BEGIN IMMEDIATE")
        elif trouble is Trouble.NEWER:
            other.execute("UPDATE canasta_version SET version_num = '9' || version_num")
        try:
            yield
        finally:
            if trouble in hook:
                event.remove(Engine, *hook[trouble])
        if trouble is Trouble.NEWER:
            other.execute("UPDATE canasta_version SET version_num = substr(version_num, 2)")
    club.store.close()
    club.store.place = club.file
    if trouble is Trouble.DAMAGED:
        assert club.file.read_bytes() == whole[: len(whole) // 2]
        club.file.write_bytes(whole)
    assert contents(club.file) == before


def tells(link, text, trouble):
    """An organiser gets the cause and the cure, and a learner neither."""
    if link.startswith(("desk", "projector")):
        return trouble.value in text
    return trouble.for_a_learner in text and not re.search(r"(?i)database|\bdisk|backup", text)


def writes(club):
    """For each page, something to do there that is saved."""
    classes = f"desk?show=classes&set={club.set}"
    return {
        "more?show=table": lambda tab: (
            tab.app.radio(key="rulebooks-chooser").set_value("samba") and tab.run()
        ),
        "puzzles?id=kings": lambda tab: tab.send(KINGS),
        "progress": lambda tab: tab.type("Your first name", "Zed").press("Save my name"),
        "score": lambda tab: tab.send(TOTALS),
        "play?game=begun": lambda tab: tab.send({"button": DRAW, "staging": {}}),
        "review?game=finished": lambda tab: tab.press("Add to my practice"),
        f"homework?set={club.set}": lambda tab: tab.press("Yes, leave"),
        "desk?show=puzzles&edit=kings": lambda tab: tab.press("Publish"),
        classes: lambda tab: tab.type("Name", "Week two").run(),
        "desk?show=house_rules": lambda tab: tab.press("Yes, delete"),
        "desk?show=files": lambda tab: tab.press("Sign out"),
    }


@pytest.mark.parametrize("trouble", UNWRITABLE + UNOPENABLE, ids=lambda trouble: trouble.name)
def test_a_page_that_is_open_says_why_it_cannot_save(club, visit, trouble):
    links = writes(club) if trouble in ON_EVERY_PAGE else TWO_PAGES
    tabs = {link: visit(link) for link in links}
    tabs["desk?show=house_rules"].press("Delete")
    if homework := tabs.get(f"homework?set={club.set}"):
        homework.press("Leave this class")
    with suffering(club, trouble):
        said = {link: writes(club)[link](tab).text for link, tab in tabs.items()}
    assert not [link for link, text in said.items() if not tells(link, text, trouble)]


@pytest.mark.parametrize("trouble", UNOPENABLE, ids=lambda trouble: trouble.name)
def test_an_app_that_starts_without_its_database_says_why_on_every_page(club, visit, trouble):
    links = every_page(club) if trouble in ON_EVERY_PAGE else TWO_PAGES
    with suffering(club, trouble):
        club.store = Store(club.store.place)
        assert not [link for link in links if not tells(link, visit(link).text, trouble)]
        assert "card_table" in visit("puzzles?id=kept-play").text


@pytest.mark.parametrize("known", [True, False], ids=["a learner", "a newcomer"])
def test_an_answer_that_waited_is_saved_with_no_further_tap(club, retry, known):
    token = club.browser if known else learners.new_token()
    tab = Tab("puzzles?id=kings", {"browser": token})
    with suffering(club, Trouble.LOCKED):
        tab.send(KINGS)
        assert "of the 50" in Tab("puzzles?id=kings", {"browser": token}).text
    retry()
    log = attempts.of_learner(club.store, learners.at_browser(club.store, token).id)
    assert len(log) == club.rows["attempts"] * known + 1
    assert (log[-1].item, log[-1].outcome) == ("puzzle:kings", "illegal")


def test_what_waited_is_deleted_with_its_learner(club, visit, retry):
    tab = visit("puzzles?id=kings")
    with suffering(club, Trouble.LOCKED):
        tab.send(KINGS)
    learners.delete(club.store, learners.at_browser(club.store, club.browser).id)
    retry()
    assert learners.at_browser(club.store, club.browser) is None
    assert "catches you out" not in visit("progress").text


def test_what_was_done_meanwhile_is_saved_once_it_can_be(club, visit):
    links = ("puzzles?id=kings", "score", "play?game=begun")
    puzzle, pad, game = tabs = [visit(link) for link in links]
    with suffering(club, Trouble.FULL):
        for link, tab in zip(links, tabs, strict=True):
            writes(club)[link](tab)
    assert "being saved again" in puzzle.send(KINGS).text
    zoe = learners.at_browser(club.store, club.browser)
    assert len(attempts.of_learner(club.store, zoe.id)) == club.rows["attempts"] + 2
    pad.run()
    assert str(club.pad[0] + 100) in visit("score").text
    before = games.find(club.store, zoe.id, "begun").actions
    game.run()
    assert len(games.find(club.store, zoe.id, "begun").actions) == len(before) + 1
