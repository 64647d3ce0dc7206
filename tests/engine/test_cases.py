"""The rulebooks' own examples, and counts made by a separate program."""

import pytest

from tests.support import cases
from trainer.analysis.fixes import nearest_play
from trainer.engine.judge import judge
from trainer.engine.melds import table_identity
from trainer.engine.plays import Plays
from trainer.formats.positions import play_from, position_from
from trainer.notation.cards import read_melds
from trainer.rulebooks import shipped


def every(name):
    return cases(name) + cases(f"{name}-league-foot")


def named(some):
    return pytest.mark.parametrize("case", some, ids=lambda case: case["name"])


@named(every("judge"))
def test_verdict(case):
    position = position_from(case["document"], shipped())
    play = play_from(case["document"]["play"])
    rules = [fault.rule for fault in judge(position, play).faults]
    if case["fault"] is None:
        assert rules == []
    else:
        assert rules == [case["fault"]]
        fix = nearest_play(position, play)
        assert judge(position, fix).legal if fix else not Plays(position)


@named(cases("plays"))
def test_every_play_is_listed_once(case):
    plays = Plays(position_from(case["position"], shipped()))
    expected = sorted(table_identity(read_melds(table)) for table in case["tables"])
    assert sorted(table_identity(play.table) for play in plays) == expected
    assert plays.count == len(expected)


COUNTS = every("counts")


@pytest.mark.slow
@pytest.mark.parametrize("rulebook", shipped())
def test_counts(rulebook):
    mine = [case for case in COUNTS if case["position"]["rules"] == rulebook]
    assert len(mine) >= 60
    for case in mine:
        plays = Plays(position_from(case["position"], shipped()))
        assert (plays.count, plays.exact) == (case["count"], True), case
        tables = [table_identity(play.table) for play in plays]
        assert len(tables) == len(set(tables)) == case["count"], case
