import pytest

from tests.support import position
from trainer.content.drills import mined, miner
from trainer.content.drills.discards import safest_discard
from trainer.content.drills.situations.going_out import way_out
from trainer.content.drills.stable_random import StableRandom
from trainer.content.drills.traps import can_go_out
from trainer.content.themes import Theme
from trainer.engine.impossibilities import impossibilities
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules(4)
TABLES = [book.rules(players) for book in shipped().values() for players in book.players]
TABLES = [rules for rules in TABLES if not rules.foot_size]
ASK = {Theme.DISCARDS: safest_discard, Theme.GOING_OUT: lambda at: can_go_out(way_out(at))}
STOCKED = [(theme, rules) for theme in ASK for rules in TABLES if mined.stored(theme, rules)]


def test_the_file_covers_the_shipped_tables_that_have_no_foot():
    assert all((Theme.DISCARDS, rules) in STOCKED for rules in TABLES)
    assert all((Theme.GOING_OUT, rules.book.rules()) in STOCKED for rules in TABLES)


@pytest.mark.parametrize(("theme", "rules"), STOCKED[::2], ids=repr)
def test_served_positions_have_a_clear_answer(theme, rules):
    served = (mined.position(theme, rules, StableRandom(str(seed))) for seed in range(12))
    first = next(one for one in served if one and ASK[theme](one))
    assert first.rules is rules
    assert not impossibilities(first)


def test_a_position_is_not_served_under_rules_that_forbid_it():
    played = position("K 9 5", ours=["Q Q 2 2"], theirs=["A A A"], pile="6 4", stock=30)
    written = mined.line_of(Theme.DISCARDS, played).split("\t")[-1]
    assert mined.read(written, CLASSIC) == played
    assert mined.read(written, CLASSIC.changed(max_wilds=1)) is None
    assert mined.read(written, CLASSIC.changed(minimums={0: 90})) is None


def test_melds_that_the_rule_of_five_could_not_have_left_are_not_served():
    played = position("K 9 5", rules="american", ours=["Q Q Q Jk", "9 9 9 Jk"], stock=30)
    written = mined.line_of(Theme.DISCARDS, played).split("\t")[-1]
    assert mined.read(written, played.rules) == played
    assert mined.read(written, shipped()["league"].rules()) is None


@pytest.mark.parametrize("house", [{"hand_size": 9}, {"foot_size": 11}, {"minimums_by_deal": [50]}])
def test_a_table_that_was_not_mined_has_none(house):
    assert mined.position(Theme.DISCARDS, CLASSIC.changed(**house), StableRandom("")) is None


@pytest.mark.slow
def test_mining_keeps_only_clear_questions_that_read_back_the_same():
    found = [(sort[0], one) for sort, some in miner.mine(CLASSIC, 3).items() for one in some]
    assert found
    for theme, one in found:
        assert ASK[theme](one)
        assert mined.read(mined.line_of(theme, one).split("\t")[-1], CLASSIC).seen == one.seen
