"""The same cards and replies for everyone, and a first go without help."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.engine.game.tables import rules, table
from tests.support.class_deals import first_go, played_on
from tests.ui.game.support import move_on, sit_at
from trainer.bots import Level
from trainer.coach import caution
from trainer.engine.game import Discard, Draw, Lay, play_of
from trainer.engine.play import Group, Play
from trainer.notation.cards import read_cards
from trainer.ui.game.controls import Controls
from trainer.ui.game.saved import OpenGame
from trainer.ui.pages.deal import shuffles
from trainer.ui.table import CHECK, UNDO, TableMove
from trainer.ui.table.buttons import SUGGEST

CLASSIC = rules("classic")
_WHOLE_DEALS = """
from tests.support.class_deals import Level, first_go, played_on, shipped
for book in ("classic", "american", "hand-and-foot"):
    print(played_on(first_go(shipped()[book].rules(), "7"), Level.BEGINNER).game.actions)
"""


def counting(controls):
    controls.game.match = replace(controls.match, class_deal="code", first_go=True)
    return controls


def tried(controls, action):
    return controls.respond(TableMove("", CHECK, play_of([action])), coached=True)


@pytest.mark.slow
def test_every_process_gives_the_same_replies():
    def played(hash_seed):
        command, env = [sys.executable, "-c", _WHOLE_DEALS], {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=os.environ | env, capture_output=True, check=True).stdout

    assert played("1") == played("2")


def test_the_replies_do_not_depend_on_how_many_steps_led_there():
    direct = first_go(CLASSIC, "3")
    longer = replace(direct, game=replace(direct.game, actions=(Draw(),)))
    ends = [played_on(match, Level.BEGINNER).game.deal for match in (direct, longer)]
    assert ends[0] == ends[1]


def test_a_shuffle_with_few_turns_is_passed_over():
    turns = {seed: shuffles.turns_for(Level.CLUB, CLASSIC, seed) for seed in map(str, range(8))}
    shortest_first = sorted(turns, key=turns.get)
    assert turns[shortest_first[0]] < shuffles.FAIR_TURNS
    assert turns[shuffles.long_enough(CLASSIC, shortest_first)] >= shuffles.FAIR_TURNS
    assert shuffles.long_enough(CLASSIC, shortest_first[:1]) == shortest_first[0]


def test_undo_and_suggestions_are_neither_offered_nor_obeyed():
    controls = Controls(OpenGame.new(first_go(CLASSIC, "1")))
    while not controls.match.deal_over:
        move_on(controls)
        before = controls.match
        assert not {UNDO, SUGGEST} & set(controls.scene().buttons)
        for button in (UNDO, SUGGEST):
            assert controls.respond(TableMove("", button, Play())) is None
            assert controls.match is before


def test_the_coach_lets_a_clear_mistake_pass():
    deal = table(CLASSIC, "JK Kh Kd 9h 8c 7c 5d 4d", stock="6h 6d 6c 6s 5h 5c")
    controls = counting(sit_at(deal))
    controls.game.match = controls.match.play(Draw())
    joker = Discard(*read_cards("JK"))
    assert caution(controls.match.view, [joker])
    assert tried(controls, joker) is None
    assert controls.match.game.actions[-1] == joker


def test_an_illegal_try_is_explained_without_the_way_to_mend_it():
    deal = table(CLASSIC, "2c Qh Qd Qc 9h 8c 7c 4d", stock="6h 6d 6c 6s 5h 5c")
    said = []
    for controls in (sit_at(deal), counting(sit_at(deal))):
        controls.game.match = controls.match.play(Draw())
        feedback = tried(controls, Lay((Group(read_cards("Qh Qd Qc")),)))
        said.append([line.text for line in feedback.lines])
    practice, first = said
    assert "50" in first[0]
    assert "two" in practice[-1]
    assert first == practice[:-1]


def test_a_special_hand_that_is_near_is_not_pointed_out():
    deal = table(rules("league"), "K K K K K Q Q Q Q Q 2 2 9", stock="2 4 5 6")
    assert sit_at(deal).scene().special_hands
    assert not counting(sit_at(deal)).scene().special_hands
