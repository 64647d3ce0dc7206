from dataclasses import replace
from random import Random

from trainer.bots import Level, choose
from trainer.engine.game import Claim, Discard, GameStage, Lay
from trainer.engine.play import Play
from trainer.ui.pages.play.controls import Controls
from trainer.ui.pages.play.match import Match
from trainer.ui.pages.play.saved import OpenGame
from trainer.ui.pages.play.scene import ACTIONS, SKIP
from trainer.ui.pages.play.setup import Setup
from trainer.ui.pages.play.verdicts import play_of
from trainer.ui.table import CHECK, TableMove


def sit(rules, seed="1", *, one_deal=True):
    match = Match.start(Setup.of(rules, Level.BEGINNER, one_deal=one_deal), rules, seed)
    return Controls(OpenGame.new(match))


def sit_at(deal, player=0):
    """At a deal that was set up by hand."""
    running = sit(deal.table.rules)
    setup = running.match.setup.model_copy(update={"player": player})
    running.game.match = Match(setup, replace(running.match.game, deal=deal))
    return running


def press(running, button, *actions, coached=False):
    assert button in running.scene().buttons or running.held
    return running.respond(TableMove("", button, play_of(actions) or Play()), coached=coached)


def move_on(running):
    """Watches the others, or plays as the computer would, with only the buttons on the table."""
    match = running.match
    if match.their_turn:
        return press(running, SKIP)
    actions = [choose(match.view, Level.BEGINNER, Random(0))]
    if not isinstance(actions[0], Claim | Lay | Discard):
        return press(running, next(label for label in ACTIONS if ACTIONS[label] == actions[0]))
    after = match.play(*actions)
    if after.view.stage is GameStage.DISCARD:
        actions.append(choose(after.view, Level.BEGINNER, Random(0)))
    return press(running, CHECK, *actions)


def to_my_turn(running):
    while running.match.their_turn:
        press(running, SKIP)
    return running
