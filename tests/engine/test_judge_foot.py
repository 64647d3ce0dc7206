"""Hand and Foot, and its house rules, where the shared cases stop."""

from dataclasses import replace

import pytest

from tests.support import faults, play, position
from trainer.analysis.compare.verdicts import compare
from trainer.engine.judge import judge
from trainer.files.problems import InputError
from trainer.formats.warnings import warnings_about
from trainer.notation.cards import write_cards, write_melds
from trainer.rulebooks import shipped
from trainer.wording.faults import explain
from trainer.wording.plays import praise
from trainer.wording.positions import explain_impossible

CLEAN, DIRTY = "K K K K K K K", "K K K K K 2 2"


def table(hand, options=None, **keys):
    where = position(hand, **{"rules": "hand-and-foot", **keys})
    return replace(where, rules=where.rules.changed(**options)) if options else where


def melds_after(where, **parts):
    verdict = judge(where, play(**parts))
    assert verdict.faults == ()
    return write_melds(verdict.after.ours)


def test_groups_are_laid_in_order_however_they_are_typed():
    where = table("K K K K K 9 5", ours=["K K K K K"])
    assert melds_after(where, lay="K K, K K K") == [CLEAN, "K K K"]
    assert faults(where, lay=["K K K", "K K"]) == ["meld-closed", "meld-too-short"]


def test_on_a_rank_names_its_unfinished_set():
    where = table("2 9 5", ours=[CLEAN, "K K K"])
    assert melds_after(where, lay=["2 on K"]) == [CLEAN, "K K K 2"]
    assert faults(where, lay=[f"2 on {CLEAN}"]) == ["meld-closed"]
    assert faults(table("2 9 5", ours=[CLEAN]), lay=["2 on K"]) == ["meld-closed"]


def test_a_card_too_many_for_a_book_is_told_that_it_starts_another():
    where = table("K 9 5", ours=[CLEAN])
    (fault,) = judge(where, play(lay=["K"])).faults
    assert explain(fault, where).startswith("Your canasta of kings is full, so this starts a new")


def test_where_books_grow_a_card_joins_the_one_that_is_meant():
    where = table("K K K 2 9 5", {"closed_canastas": False}, ours=[CLEAN, DIRTY])
    assert melds_after(where, lay=["2 on K"]) == [CLEAN, f"{DIRTY} 2"]
    assert melds_after(where, lay=[f"K K K on {CLEAN}"]) == [f"{CLEAN} K K K", DIRTY]
    assert melds_after(where, lay=["K K K"]) == [CLEAN, DIRTY, "K K K"]


def test_two_unfinished_sets_of_a_rank_are_refused():
    with pytest.raises(InputError, match="finishes one meld of a rank before"):
        table("9", ours=["K K K", "K K 2"])


@pytest.mark.parametrize(
    ("hand", "claim", "found"),
    [
        ("K K 9 5", ["K K K"], ["meld-closed"]),
        ("K K 2 9 5", ["K K", "K K 2"], ["not-in-hand"]),
        ("K K K 2 9 5", ["K K", "K K 2"], ["pile-needs-pair"]),
        ("K K K K 9 5", ["K K", "K K K"], []),
        ("K K 2 2 9 5", ["2 2 on K", "K K K"], []),
    ],
)
def test_with_five_down_the_book_is_finished_before_the_pair_is_laid(hand, claim, found):
    where = table(hand, stage="draw", pile="4 K", ours=["K K K K K"])
    assert faults(where, claim=claim)[:1] == found


def test_a_claim_picks_up_six_more_and_leaves_the_rest():
    where = table("Q Q 9", stage="draw", pile="4 4 5 2 R3 6 7 8 Q", ours=["J J J"])
    after = judge(where, play(claim=["Q Q Q"])).after
    assert (write_cards(after.hand), write_cards(after.pile)) == ("9 5 2 R3 6 7 8", "4 4")
    assert not after.frozen and not where.frozen


def test_a_red_three_is_held_and_thrown_and_never_melded():
    where = table("R3 R3 R3 9", ours=["J J J"])
    assert faults(where, discard="R3") == faults(where, discard="9") == []
    (fault,) = judge(where, play(lay=["R3 R3 R3"])).faults
    assert "The only way to be rid of one is to discard it" in explain(fault, where)


@pytest.mark.parametrize("parts", [{"lay": ["9 9 9 9"]}, {"lay": ["9 9 9"], "discard": "9"}])
def test_an_empty_hand_goes_out_only_from_the_foot(parts):
    keys = {"ours": [CLEAN, DIRTY], "options": {"must_discard": False}}
    assert not judge(table("9 9 9 9", **keys), play(**parts)).goes_out
    assert judge(table("9 9 9 9", foot=0, **keys), play(**parts)).goes_out


def test_where_a_last_discard_is_forbidden_every_card_is_melded():
    options = {"must_discard": False, "last_discard_forbidden": True}
    where = table("9 9 9 9", options, foot=0, ours=[CLEAN, DIRTY])
    assert faults(where, lay=["9 9 9 9"]) == []
    assert faults(where, lay=["9 9 9"]) == ["cannot-go-out"]


@pytest.mark.parametrize(("deal", "minimum"), [(1, 50), (2, 90), (4, 150), (5, 150)])
def test_the_minimum_goes_by_the_deal_whatever_the_score(deal, minimum):
    assert table("9", deal=deal, score=-300).minimum == minimum


@pytest.mark.parametrize(
    ("hand", "claim", "found"),
    [
        ("2s 2c 5 4", ["2 2 2"], []),
        ("2 2 Jk 5 4", ["2 2 2 Jk"], []),
        ("2 Jk 5 4", ["2 2 Jk"], ["pile-needs-pair"]),
        ("2 2 5 4", ["2 on Q"], ["pile-needs-pair"]),
        ("2 2 Q 5 4", ["Q"], ["top-card-unused"]),
    ],
)
def test_a_wild_card_is_taken_with_two_like_it(hand, claim, found):
    where = table(hand, rules="whitnack", stage="draw", pile="9 2h", ours=["Q Q Q Q"])
    assert faults(where, claim=claim) == found


def test_a_wild_book_stands_in_for_no_dirty_one():
    ours = [CLEAN, CLEAN, "J J J J J Jk Jk", "2 2 2 2 2 2 2", "2 2 2 2 2 2 2"]
    where = table("9 9 9", rules="whitnack", foot=0, ours=ours)
    (fault,) = judge(where, play(lay=["9 9 9"])).faults
    assert "needs two mixed canastas, and it has only one" in explain(fault, where)


@pytest.mark.parametrize(
    ("pile", "claim", "found"),
    [
        ("4c 9h", ["9h on 6h 7h 8h"], []),
        ("2c 9h", ["9h on 6h 7h 8h"], ["top-card-unused"]),
        ("4c 4h", ["4h 5h on 6h 7h 8h"], ["top-card-unused"]),
    ],
)
def test_the_top_card_may_extend_a_sequence_where_the_table_says_so(pile, claim, found):
    keys = {"rules": "samba", "stage": "draw", "pile": pile, "ours": ["6h 7h 8h"]}
    assert faults(table("5h Kc Qd", {"top_card_onto_sequence": True}, **keys), claim=claim) == found


@pytest.mark.parametrize(
    ("ours", "other", "why"),
    [
        ([CLEAN, "K K K"], "three-pack", "only one meld of a rank"),
        (["2 2 2 2 2 2 2", "Jk Jk Jk"], "league", "only one meld of wild cards"),
    ],
)
def test_a_second_meld_of_a_rank_is_not_judged_at_a_table_that_has_only_one(ours, other, why):
    where = table("9 9 9 5 4", rules="whitnack", ours=ours)
    here, there = compare(where, play(lay=["9 9 9"]), [shipped()[other]])
    assert here.verdict.legal
    assert there.verdict is None
    assert why in explain_impossible(there.impossible[0], there.position)


def test_a_position_with_two_wild_melds_still_opens_where_a_side_has_one_and_is_warned_of():
    melds = ["2 2 2", "Jk Jk Jk"]
    where = table("9 5", rules="american", theirs=melds)
    assert "only one meld of wild cards" in warnings_about("theirs", melds, where.rules)[0]


def test_nobody_is_told_of_going_out_concealed_in_a_game_without_it():
    where = table(f"{CLEAN} {DIRTY} 5", foot=0)
    verdict = judge(where, play(lay=[CLEAN, DIRTY], discard="5"))
    assert praise(where, verdict).endswith("and goes out.")
