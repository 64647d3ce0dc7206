from dataclasses import replace
from random import Random

from trainer.bots import Level, choose
from trainer.engine.game import Claim, Discard, GameStage, Lay, play_of
from trainer.engine.play import Play
from trainer.notation.cards import read_cards
from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.game.scene import ACTIONS, SKIP
from trainer.ui.game.setup import Setup
from trainer.ui.table import CHECK, TableMove


def sit(rules, seed="1", *, one_deal=True):
    match = Match.start(Setup.of(rules, Level.BEGINNER, one_deal=one_deal), rules, seed)
    return Controls(OpenGame.new(match))


def sit_at(deal, player=0):
    """At a deal that was set up by hand."""
    controls = sit(deal.table.rules)
    setup = controls.match.setup.model_copy(update={"player": player})
    controls.game.match = Match(setup, replace(controls.match.game, deal=deal))
    return controls


def with_feet(deal, *feet):
    """Each seat's foot in turn. Those that are left out are taken up already."""
    cards = tuple(map(read_cards, (*feet, *[""] * deal.table.rules.seats)))[: len(deal.hands)]
    public = {"feet": tuple(map(len, cards)), "played_from_foot": tuple(not f for f in cards)}
    return replace(deal, feet=cards, table=replace(deal.table, **public))


def press(controls, button, *actions, coached=False):
    assert button in controls.scene().buttons or controls.held
    return controls.respond(TableMove("", button, play_of(actions) or Play()), coached=coached)


def move_on(controls):
    """Watches the others, or plays as the computer would, with only the buttons on the table."""
    match = controls.match
    if match.their_turn:
        return press(controls, SKIP)
    actions = [choose(match.view, Level.BEGINNER, Random(0))]
    if not isinstance(actions[0], Claim | Lay | Discard):
        return press(controls, next(label for label in ACTIONS if ACTIONS[label] == actions[0]))
    after = match.play(*actions)
    if after.view.stage is GameStage.DISCARD:
        actions.append(choose(after.view, Level.BEGINNER, Random(0)))
    return press(controls, CHECK, *actions)


def to_my_turn(controls):
    while controls.match.their_turn:
        press(controls, SKIP)
    return controls
