"""Mistakes on the form of house rules are explained, and can't be saved."""

from datetime import timedelta, timezone

import pytest

from tests.support.club_files import rulebook
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.club import DocumentChange
from trainer.ui.visitor import clock
from trainer.wording.options import WORDING


@pytest.fixture
def form(desk):
    tab = desk.open("show=house_rules").press("Write new house rules")
    tab.type("What are they called?", "Tuesday").app.toggle[0].set_value(True)
    return tab.run()


def test_a_figure_out_of_range_is_explained_and_can_be_undone(form):
    form.type("How many packs (decks) do you play with?", "9").run()
    assert "This must be at most 8" in form.text
    assert "Please put that right first." in form.press("Check and save").text
    assert "at most 8" not in form.press("Undo").text
    assert "Nothing differs from Classic." in form.text


def test_a_contradiction_is_explained_and_can_be_put_back(form):
    radios = form.press("Going out").app.radio
    next(one for one in radios if one.label == WORDING["special_hands"].question).set_value(True)
    assert "A special hand is 14 cards" in form.run().text
    assert "Please put that right first." in form.press("Check and save").text
    assert "Nothing differs from Classic." in form.press("Changed").text


def test_an_earlier_version_is_dated_by_the_browsers_clock(desk, monkeypatch):
    for version, more in enumerate(("", "summary: New\n")):
        change = DocumentChange(DocumentKind.RULEBOOK, "ours", rulebook(more=more), version)
        club.save(*desk.both, change)
    a_day_ahead = timezone(timedelta(hours=23, minutes=59))
    monkeypatch.setattr(clock, "browser_zone", lambda: a_day_ahead)
    first = club.history(*desk.both, DocumentKind.RULEBOOK, "ours")[-1]
    day = first.saved_at.astimezone(a_day_ahead)
    assert f"version 1, of {day.day} {day:%B}" in desk.open("show=house_rules").press("Change").text
