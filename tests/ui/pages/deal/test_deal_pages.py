"""What the deal of the week's pages say, and keep back."""

from datetime import date

import pytest

from tests.support.class_deals import DealClass
from tests.support.tab import Tab
from trainer.bots import Level
from trainer.progress.classes.deal_tables import score_of
from trainer.store import StoreError, games, learners, organiser
from trainer.store.classes import deal_entries, pupils
from trainer.store.errors import Trouble
from trainer.ui.table import DRAW
from trainer.ui.table.buttons import SUGGEST
from trainer.ui.visitor.learner import store
from trainer.wording.cards import figure

pytestmark = pytest.mark.slow

SEED = "the-secret-seed"


@pytest.fixture(scope="module")
def key(club_folder):
    return organiser.sign_in(store(), organiser.set_up(store()))


@pytest.fixture
def club(key):
    return DealClass.of(store(), key, SEED, "another")


def link(club, more=""):
    return f"deal?code={club.codes[0]}{more}"


def my_turn(match):
    return match.my_turn


def test_nothing_shows_before_the_first_go_is_over(club, visit, token):
    club.play(club.join("Bob"))
    assert "Please join it first" in visit(link(club)).text
    ann = club.join("Ann", token=token)
    before = visit(link(club))
    assert "Your first go is the one that counts" in before.text
    game = club.play(ann, until=my_turn)
    begun, table = visit(link(club)), visit(f"play?game={game.id}")
    assert "Carry on with my go" in begun.text
    for kept_back in ("Bob", SEED, SUGGEST, "Share this deal", "Practise this", "coach speak up"):
        assert kept_back not in before.text + begun.text + table.text
    assert "nothing to review yet" in visit(f"review?game={game.id}").text
    assert "Delete" not in visit("play").text


def test_a_week_that_has_not_opened_offers_no_go(key, visit, token):
    club = DealClass.of(store(), key, SEED, opens=date(2099, 1, 1))
    club.join("Ann", token=token)
    tab = visit(link(club))
    assert "hasn’t opened yet" in tab.text
    assert not tab.app.button


@pytest.mark.parametrize("code", ["", "nonsense", "%25", "%00", "x" * 5000])
def test_a_bad_link_is_explained(key, visit, code):
    assert "That deal isn’t here" in visit(f"deal?code={code}").text


def test_a_move_that_cannot_be_saved_is_not_made(club, visit, token, monkeypatch):
    def fail(*_):
        raise StoreError(Trouble.LOCKED)

    game = club.play(club.join("Ann", token=token), until=my_turn)
    tab, draw = visit(f"play?game={game.id}"), {"button": DRAW, "staging": {}}
    before = tab.components[0][1]["cards"]
    with monkeypatch.context() as patch:
        patch.setattr(games, "save", fail)
        assert "Please try it again in a moment" in tab.send(draw).text
        assert tab.components[0][1]["cards"] == before
    assert tab.send(draw).components[0][1]["cards"] != before


def test_a_second_tab_cannot_try_another_move(club, visit, token):
    game = club.play(club.join("Ann", token=token), until=my_turn)
    first, second = (visit(f"play?game={game.id}") for _ in range(2))
    first.send({"button": DRAW, "staging": {}})
    assert "moved on in another window" in second.send({"button": DRAW, "staging": {}}).text
    assert second.components[0][1]["cards"] == first.components[0][1]["cards"]


def test_afterwards_a_pupil_sees_the_class_and_can_practise(club, visit, token, key):
    ann = club.join("Ann", token=token)
    club.play(ann, Level.BEGINNER)
    club.play(club.join("<b>Bob</b>"), Level.EXPERT)
    club.play(club.join("Shy", on_table=False))
    entries = deal_entries.for_projector(store(), key, club.the_class)
    tab = visit(link(club))
    for words in ("Where your play parted", "may be luck", "1 of 1", "&lt;b&gt;Bob"):
        assert words in tab.text
    assert all(figure(score_of(entry)) in tab.text for entry in entries)
    for kept_back in ("Shy", SEED, "<b>Bob", "rough"):
        assert kept_back not in tab.text

    practice = tab.press("Practise this deal")
    assert "This go is practice" in practice.text
    again = practice.app.session_state["play:controls"].game
    reloaded = visit(f"play?game={again.id}").text
    assert "coach speak up" in reloaded
    assert "Share this deal" not in reloaded
    assert deal_entries.for_projector(store(), key, club.the_class) == entries


def test_a_shared_place_is_called_joint_and_a_finished_go_is_not_to_be_carried_on(
    key, visit, token
):
    club = DealClass.of(store(), key, "3")
    game = club.play(club.join("Ann", token=token), Level.BEGINNER)
    club.play(club.join("Cat"), Level.BEGINNER)
    club.play(club.join("Bob"), Level.EXPERT)
    said = visit(link(club)).text
    assert "That is joint 2nd of the 3" in said and "Bob has the best score" in said
    assert "carry on later" not in visit(f"play?game={game.id}").text


def test_a_pupil_steps_off_the_table_and_is_told_what_the_teacher_sees(club, visit, token):
    ann = club.join("Ann", token=token)
    club.play(ann)
    tab = visit(link(club))
    tab.app.checkbox[0].uncheck()
    assert "Your teacher still sees" in tab.run().text
    assert not pupils.find(store(), club.the_class.id, ann).consent.on_table


def test_accuracy_is_called_rough_where_the_master_has_not_studied(key, visit, token):
    club = DealClass.of(store(), key, SEED, players=2)
    club.play(club.join("Ann", token=token))
    assert "Take its accuracies as a rough guide" in visit(link(club)).text


def test_the_projector_needs_the_pass_and_leaves_out_who_is_off_the_table(club, visit, key):
    def projected(more=""):
        cookies = {"browser": learners.new_token(), "desk": key.token}
        return Tab(link(club, f"&show=projector{more}"), cookies).text

    shy = club.play(club.join("Shy", on_table=False), Level.MASTER)
    assert "nothing to show" in projected()
    club.play(club.join("Ann"), Level.BEGINNER)
    club.join("Bob")
    refused = visit(link(club, "&show=projector&at=3"), desk="made up").text
    assert "sign in at the desk" in refused
    assert "Ann" not in refused
    assert "One pupil has yet to finish" in projected()
    for more in ("", f"&go={shy.id}&at=3", "&at=999", "&at=x"):
        shown = projected(more)
        assert "Ann" in shown
        assert "Shy" not in shown
        assert SEED not in shown


def test_the_projector_pauses_at_the_pupils_draw_and_skips_to_their_turns(club, visit, key):
    club.play(club.join("Ann"), Level.BEGINNER)
    tab = visit(link(club, "&show=projector"), desk=key.token)
    for _ in range(2):
        assert "Right opponent discarded" in tab.press("Skip ahead").components[0][1]["news"]
        drawn = tab.press("Next").components[0][1]["news"]
        assert ("Ann drew" in drawn, "discarded" in drawn) == (True, False)
        assert "Ann discarded" in tab.press("Next").components[0][1]["news"]


def test_the_desk_has_every_pupil_and_marks_who_is_off_the_table(club, visit, key):
    club.play(club.join("Ann"), week=1)
    club.play(club.join("Shy", on_table=False), week=1)
    club.play(club.join("Bob"), week=1, until=my_turn)
    club.join("Cat")
    desk = visit(f"desk?show=classes&class={club.the_class.id}&part=deals", desk=key.token)
    (folded,) = (one for one in desk.app.expander if one.label == "Scores for your eyes only")
    assert not folded.proto.expanded
    on, off = desk.text.split("chose to stay off the table")
    assert ('row">Ann' in on, 'row">Shy' in on, 'row">Shy' in off) == (True, False, True)
    assert "Still playing: Bob." in off
    assert "Not started: Cat." in off
