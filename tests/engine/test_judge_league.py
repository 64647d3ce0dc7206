"""League play, and the house rules of American tables, where the shared cases stop."""

from dataclasses import replace

import pytest

from tests.support import faults, play, position
from trainer.engine.judge import counted_points, judge
from trainer.wording.faults import explain

TWO_CANASTAS = ["K K K K K K K", "J J J J J 2 2"]


def league(hand, **keys):
    return position(hand, **{"rules": "league", "pile": "4", **keys})


def changed(where, **options):
    return replace(where, rules=where.rules.changed(**options))


def said(where, **parts):
    return " ".join(explain(fault, where) for fault in judge(where, play(**parts)).faults)


@pytest.mark.parametrize(
    ("hand", "lay", "found"),
    [
        ("2 2 2 2 2 2 2 4 4 4 9 8", ["2 2 2 2 2 2 2", "4 4 4"], []),
        ("A A A A A A A 9 8", ["A A A A A A A"], []),
        ("A A A A A Jk 4 4 4 9 8", ["A A A A A Jk", "4 4 4"], []),
        ("A A A A A A Jk 4 4 4 9 8", ["A A A A A A Jk", "4 4 4"], ["canasta-in-opening"]),
        ("A A A Jk Jk 9 9 9", ["A A A Jk Jk", "9 9 9"], ["cannot-go-out"]),
        ("A A A Jk Jk 9 9 9 2", ["A A A Jk Jk", "9 9 9"], ["no-discard-left"]),
    ],
)
def test_openings(hand, lay, found):
    assert faults(league(hand), lay=lay) == found


def test_a_mixed_canasta_may_lie_on_the_table_and_follow_an_opening_claim():
    where = league("J J 6 6 6 8 8 8 8 8 Jk 2 9 5", stage="draw", pile="4 J")
    assert faults(where, claim=["J J J", "6 6 6", "8 8 8 8 8 Jk"], lay=["2 on 8"]) == []
    assert faults(league("9 8 5", ours=TWO_CANASTAS), discard="9") == []


def test_the_top_card_counts_towards_a_mixed_canasta_and_not_towards_the_minimum():
    where = league("J J J J Jk Jk 6 6 6 9 5", stage="draw", pile="4 J")
    claim = ["J J J J J Jk Jk", "6 6 6"]
    assert faults(where, claim=claim) == ["canasta-in-opening"]
    assert counted_points(where, play(claim=claim)) == 155


@pytest.mark.parametrize(("jacks", "found"), [("J J", ["no-pure-meld"]), ("J J J", [])])
def test_the_top_card_s_set_is_the_pure_one_only_with_three_from_the_hand(jacks, found):
    where = league(f"{jacks} 8 8 Jk Jk 9 5", stage="draw", pile="4 J")
    assert faults(where, claim=[f"{jacks} J", "8 8 Jk Jk"]) == found


def test_an_opener_who_throws_the_last_card_before_a_talon_has_not_gone_out():
    where = league("A A A Jk Jk 9 9 9 8")
    verdict = judge(where, play(lay=["A A A Jk Jk", "9 9 9"], discard="8"))
    assert (verdict.legal, verdict.goes_out, verdict.after.hand) == (True, False, ())
    assert faults(league("8"), discard="8") == ["cannot-go-out"]


def test_an_opener_who_takes_the_pile_gets_no_talon_and_keeps_two():
    where = league("J J J 8 8 Jk Jk", stage="draw", pile="4 J")
    assert faults(where, claim=["J J J J", "8 8 Jk Jk"]) == ["cannot-go-out"]


@pytest.mark.parametrize(
    ("hand", "more", "lay", "found"),
    [
        ("9 9 9 5", "7 7 7", ["9 9 9"], ["unfinished-meld"]),
        ("9 9 9 5", "Jk Jk 2", ["9 9 9"], ["unfinished-meld"]),
        ("7 7 7 5", "9 9 9", ["7 7 7"], ["unfinished-meld"]),
        ("7 7 5", "7 7 7 7 7", ["7 7"], []),
        ("9 9 9 5 4", "7 7 7", ["9 9 9"], []),
    ],
)
def test_what_must_be_finished_before_going_out(hand, more, lay, found):
    assert faults(league(hand, ours=[*TWO_CANASTAS, more]), lay=lay) == found


def test_natural_aces_that_have_died_still_bar_going_out():
    where = league("9 9 9 5", ours=[*TWO_CANASTAS, "A A A"], theirs=["A A A A A Jk Jk"])
    assert "your side's aces are still short of seven" in said(where, lay=["9 9 9"])


@pytest.mark.parametrize(
    ("hand", "pile", "found"),
    [
        ("Q Q A 7", "Q", ["no-discard-left"]),
        ("Q Q A 7", "5 Q", []),
        ("Q Q A 2", "7 Q", ["no-discard-left"]),
        ("Q Q A A A", "Q", ["no-discard-left"]),
    ],
)
def test_a_claim_must_leave_a_card_for_the_empty_pile(hand, pile, found):
    where = league(hand, stage="draw", pile=pile, ours=["9 9 9"])
    assert faults(where, claim=["Q Q Q"]) == found


def test_a_rank_that_the_claim_kills_is_no_discard():
    where = league("Q Q Q 2", stage="draw", pile="Q", ours=["Q Q Q Q"])
    assert said(where, claim=["Q Q Q"]) == (
        "You would hold only a queen and a two after picking up the pile, and you may not "
        "discard a wild card or a dead card onto an empty pile. Keep a card that you can throw."
    )


def test_only_a_player_who_laid_nothing_may_throw_a_barred_card():
    assert faults(league("2 Jk", ours=["9 9 9"]), discard="2") == []
    assert faults(league("9 2 Jk", ours=["9 9 9"]), lay=["9"], discard="2") == ["no-discard-left"]


@pytest.mark.parametrize(("rules", "found"), [("american", []), ("league", ["discard-barred"])])
def test_a_three_as_the_last_discard(rules, found):
    assert faults(league("B3", rules=rules, ours=TWO_CANASTAS), discard="B3") == found


@pytest.mark.parametrize(
    ("hand", "lay", "found"),
    [
        ("K 5", ["K"], []),
        ("K 5 4", ["K"], ["dead-rank", "meld-closed"]),
        ("J J 5", ["J J"], ["dead-rank", "meld-closed"]),
    ],
)
def test_an_eighth_card_only_in_the_lay_down_that_goes_out(hand, lay, found):
    where = changed(league(hand, ours=TWO_CANASTAS), eighth_card_going_out=True)
    assert faults(where, lay=lay) == found
