"""Each `visit` is a new session, as after a restart: the address is all that it has to go on."""

from trainer.store import learners
from trainer.store.games import pads
from trainer.ui.pad import state

TOTALS = {"sides": [{"as_total": True, "total": "100"}] * 2, "save": True}


def stored(club):
    return pads.of_learner(club.store, learners.at_browser(club.store, club.browser).id)


def test_a_game_started_twice_is_one_game_and_keeps_its_score(club, visit):
    first, again = visit("score?new=ticket"), visit("score?new=ticket")
    first.type("Name of side 1", "Ann").press("Start the game").send(TOTALS)
    assert "Ann <b>100</b>" in again.press("Start the game").text
    assert [len(pad.game["deals"]) for pad in stored(club)] == [1, 1]


def test_an_address_opens_its_own_game_however_old(club, visit, monkeypatch):
    monkeypatch.setattr(state, "MOST_LISTED", 1)
    visit("score?new=ticket").type("Name of side 1", "Ann").press("Start the game")
    assert "Ann <b>0</b>" in visit("score").text
    assert f"Us <b>{club.pad[0] + 100}</b>" in visit("score?game=pad").send(TOTALS).text


def test_a_tab_whose_game_is_deleted_says_so_and_scores_in_no_other(club, visit):
    old = visit("score?game=pad")
    new = visit("score?new=ticket").press("Start the game")
    new.press("Yes, delete it for good")
    assert "That game isn’t here" in old.send(TOTALS).text
    assert [pad.game["deals"] for pad in stored(club)] == [[]]


def test_the_finder_says_when_no_rulebook_fits_every_answer(visit):
    tab = visit("rules?show=find&players=five").press("None of these")
    while any(button.label.startswith("I’m not sure") for button in tab.app.button):
        tab.press("I’m not sure")
    assert "No rulebook here fits all your answers" in tab.text
    assert "Where its answer is not yours" in tab.text


def test_the_finder_asks_again_for_an_answer_that_it_cannot_read(visit):
    assert "How many play at your table?" in visit("rules?show=find&players=nine").text
    assert "Question 2." in visit("rules?show=find&players=four&hand_size=<b>").text
    assert "Question 3." in visit("rules?show=find&players=four&hand_size=11").text
