"""What is said of a hand too big to search in full."""

from dataclasses import replace

from tests.support import play, position
from trainer.analysis import nearest
from trainer.analysis.fixes import nearest_play
from trainer.engine.judge import judge
from trainer.engine.plays import Plays
from trainer.wording.plays import NONE_FOUND, why_none

LONG_SUITS = " ".join(f"{rank}{suit}" for rank in "AKQJT987654" for suit in "shd")


def test_a_fix_is_still_legal_when_there_is_no_time_for_the_nearest(monkeypatch):
    monkeypatch.setattr(nearest, "_EFFORT", 0)
    where = position("Q Q Q 5 5 5 2 9 8")
    assert judge(where, nearest_play(where, play(lay=["Q Q Q", "5 5 5"]))).legal


def test_a_whole_hand_thrown_down_gets_a_fix():
    where = position(f"{LONG_SUITS} 2c 2d Jk Jk", rules="samba")
    tried = play(
        lay=[f"{high}s {low}h" for high, low in zip("AKQJT98765", "KQJT987654", strict=True)]
    )
    assert judge(where, nearest_play(where, tried)).legal


def test_a_hand_is_not_said_to_have_no_play_unless_that_is_proved():
    where = position(LONG_SUITS, rules="samba")
    where = replace(where, rules=where.rules.changed(minimums={0: 500}, canastas_to_go_out=5))
    assert not Plays(where).exact
    assert why_none(where) == NONE_FOUND


def test_partners_yes_binds_a_hand_too_big_to_list():
    where = position(LONG_SUITS, rules="samba", ours=["4c 4c 4c"], partner_says="yes")
    where = replace(where, rules=where.rules.changed(asking_partner="binding"))
    assert [f.rule.value for f in judge(where, play(discard="As")).faults] == ["partner-said-yes"]
