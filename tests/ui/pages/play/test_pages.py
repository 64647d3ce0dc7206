"""The Play pages, the review and the referee, with a foot, set deals or special hands."""

from random import Random

import pytest

from tests.browser.saved_games import save
from tests.engine.game.tables import rules, table
from tests.ui.game.support import press, sit_at
from trainer.bots import Level, choose
from trainer.engine.game import Game, GameStage, NextDeal
from trainer.store import learners
from trainer.ui.game.match import Match
from trainer.ui.table import DRAW
from trainer.ui.visitor.learner import store

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("club_folder")]


def played_out(game):
    while game.deal.stage is not GameStage.OVER:
        game = game.act(choose(game.deal.view(game.deal.to_act), Level.BEGINNER, Random(0)))
    return game


def test_a_game_of_so_many_deals_is_started_scored_ended_and_reviewed(visit, token):
    lobby = visit("play", rulebook="hand-and-foot")
    assert "Deal 1 of 4, minimum 50" in lobby.press("Play a game of four deals").text

    short = rules("hand-and-foot", 2, minimums_by_deal=(50, 90), hand_size=10, foot_size=10)
    learner, game = learners.find_or_start(store(), token), played_out(Game.start(short, "4"))
    between = visit(f"play?game={save(store(), learner, game)}")
    assert "To open in deal 2 of 2, every side needs 90" in between.text
    assert "Deal 2 of 2, minimum 90" in between.press("Next deal").text

    ended = save(store(), learner, played_out(game.act(NextDeal())))
    assert "The game goes to" in visit(f"play?game={ended}").text
    assert "90 needed to open" in visit(f"review?game={ended}&deal=2&step=0").text


def test_a_dream_hand_ends_the_game_in_its_first_deal(visit):
    tab = visit("play", rulebook="league").press("Play a game to")
    controls = tab.app.session_state["play:controls"]
    dream = sit_at(table(rules("league"), "K K K K K Q Q Q Q Q 2 2 2", stock="2 4 5 6"))
    press(dream, DRAW)
    press(dream, "Show my hand")
    controls.game.match = controls.game.saved = Match(controls.match.setup, dream.match.game)
    controls.reset()
    text = tab.run().text
    assert "The game goes to your side: that special hand wins it" in text
    assert "Play again" in text
    assert "Next deal" not in text


def test_the_referee_lists_the_play_that_takes_up_the_foot(visit):
    link = "referee?rules=hand-and-foot&hand=K+K+K+K+K&ours=K+K+K+K+K&show=plays"
    assert "makes a book, takes up the foot" in visit(link).text
    assert "takes up the foot" not in visit(f"{link}&foot=0").text


@pytest.mark.parametrize(("book", "told"), [("classic", False), ("samba", True)])
def test_the_master_can_be_played_and_says_where_it_is_only_the_expert(visit, book, told):
    lobby = visit("play", rulebook=book, level="master")
    assert ("plays as the Expert does" in lobby.text) is told
    assert "One deal" in lobby.press("Play one deal").text
