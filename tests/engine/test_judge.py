from dataclasses import replace

import pytest

from tests.support import faults, play, position
from trainer.engine.judge import judge
from trainer.engine.plays import Plays
from trainer.notation.cards import write_cards

CANASTA = "9 9 9 9 9 9 9"


def test_every_independent_fault_is_reported():
    where = position("Q 2 2 5 5 K 9 8", ours=["4 4 4"])
    found = faults(where, lay=["Q 2 2", "5 5"], discard="A")
    assert found == ["too-few-naturals", "meld-too-short", "not-in-hand"]


@pytest.mark.parametrize(
    ("keys", "parts", "cause"),
    [
        ({"hand": "A A 9 8 4"}, {"lay": ["A A"]}, "meld-too-short"),
        ({"hand": "Q Q Q K K 8 4"}, {"lay": ["Q Q Q", "K K"]}, "meld-too-short"),
        ({"hand": "Q 2 2 8 4", "rules": "club"}, {"lay": ["Q 2 2"]}, "too-few-naturals"),
        ({"hand": "8 9 10 5 4"}, {"lay": ["8 9 10"]}, "mixed-ranks"),
        ({"hand": "A A"}, {"lay": ["A A A"]}, "not-in-hand"),
        ({"hand": "K 4 5", "stage": "draw", "pile": "2"}, {"claim": ["K 2"]}, "pile-blocked"),
        ({"hand": "K 4 5", "stage": "draw", "pile": "K"}, {"claim": ["K K"]}, "pile-needs-pair"),
        (
            {"hand": "2 2 4", "ours": ["8 8 8 2 2"], "rules": "club"},
            {"lay": ["2 2 on 8"], "discard": "4"},
            "too-many-wilds",
        ),
        (
            {"hand": "K K K 4", "ours": ["9 9 9"]},
            {"lay": ["K K K"], "discard": "4"},
            "cannot-go-out",
        ),
    ],
)
def test_a_cause_comes_without_its_knock_on_effects(keys, parts, cause):
    assert faults(position(**keys), **parts) == [cause]


def test_a_total_that_would_be_short_anyway_is_a_fault_of_its_own():
    found = faults(position("4 4 4 5 5 K Q"), lay=["4 4 4", "5 5"])
    assert found == ["meld-too-short", "below-minimum"]


@pytest.mark.parametrize("laid", ["7 7 2", "A A 2", "2 on K"])
def test_where_no_set_takes_a_wild_card_that_is_the_only_fault(laid):
    where = position("A A 7 7 2 9 4", rules="american", ours=["K K K", "Jk 2 2"])
    where = replace(where, rules=where.rules.changed(max_wilds=0, rule_of_five=True))
    assert faults(where, lay=[laid]) == ["too-many-wilds"]


def test_a_fault_points_at_its_cards_and_has_its_arithmetic():
    where = position("J J Jk 2 2 K K K 9 4", rules="club")
    (fault,) = judge(where, play(lay=["K K K", "J J Jk 2 2"])).faults
    assert (write_cards(fault.cards), fault.groups) == ("Jk 2 2", (1,))
    assert (fault.have, fault.need, fault.option) == (3, 2, "wild_share")


@pytest.mark.parametrize(
    ("laid", "marked"),
    [
        ("8d 2s on 5d 6d 7d", "2s"),
        ("4d 3s on 5d 6d 7d", "3s"),
        ("8d 9c 10c on 5d 6d 7d", "9c 10c"),
        ("8d 9c 10c", "8d"),
        ("4d 10d on 5d 6d 7d", "4d 10d"),
    ],
)
def test_a_bad_sequence_marks_the_cards_that_spoil_it(laid, marked):
    where = position("4d 8d 10d 9c 10c 2s 3s Kh Kh", rules="samba", ours=["5d 6d 7d"])
    (fault,) = judge(where, play(lay=[laid])).faults
    assert write_cards(fault.cards) == marked


def test_two_groups_of_one_rank_are_one_meld():
    assert faults(position("A A A 9 4"), lay=["A A", "A"]) == []


def test_the_rest_of_the_pile_does_not_count_towards_an_opening():
    where = position("5 5 K Q", stage="draw", pile="A A A 5")
    assert faults(where, claim=["5 5 5"], lay=["A A A"]) == ["below-minimum"]


def test_the_pile_may_be_melded_after_the_claim():
    where = position("A A K 4", stage="draw", pile="R3 K K 6 A")
    verdict = judge(where, play(claim=["A A A"], lay=["K K K"], discard="6"))
    after = verdict.after
    assert [write_cards(c) for c in (after.hand, after.pile, after.our_threes)] == ["4", "6", "R3"]


def test_a_claim_may_leave_one_card_if_melding_it_goes_out():
    where = position("Q Q", stage="draw", pile="9 Q", ours=["9 9 9 9 9 9"])
    assert faults(where, claim=["Q Q Q"]) == []
    assert faults(where, claim=["Q Q Q"], lay=["9"]) == []
    assert faults(where, claim=["Q Q Q"], discard="9") == ["cannot-go-out"]


def test_black_threes_follow_a_claim_but_are_no_part_of_it():
    where = position("Q Q B3 B3 B3", stage="draw", pile="4 Q", ours=[CANASTA])
    assert faults(where, claim=["Q Q Q", "B3 B3 B3"]) == ["black-threes"]
    assert faults(where, claim=["Q Q Q"], lay=["B3 B3 B3"], discard="4") == []


def test_two_black_threes_are_no_way_out():
    assert faults(position("B3 B3", ours=[CANASTA]), lay=["B3 B3"]) == ["black-threes"]


@pytest.mark.parametrize("parts", [{"discard": "R3"}, {"discard": "K"}, {"lay": ["R3 R3 R3"]}])
def test_a_red_three_is_never_melded_held_or_discarded(parts):
    assert set(faults(position("R3 R3 R3 K Q 4", ours=["9 9 9"]), **parts)) == {"red-three"}


def test_the_one_card_rule_gives_way_to_forcing_in_1950():
    keys = {"stage": "draw", "pile": "9", "ours": [CANASTA], "stock": 0}
    assert faults(position("4", rules="laws-1950", **keys), claim=["9"]) == []
    assert faults(position("4", rules="classic", **keys), claim=["9"]) == ["one-card-hand"]


@pytest.mark.parametrize(
    ("lay", "concealed"),
    [(["4 4 4 4 4 4 2", "Q Q Q"], True), (["4 4 4 4 4 4", "Q Q Q", "2 on Q"], False)],
)
def test_a_concealed_hand_has_a_canasta_of_its_own(lay, concealed):
    where = position("4 4 4 4 4 4 2 Q Q Q K", ours=["Q Q Q", CANASTA], melded=False)
    verdict = judge(where, play(lay=lay, discard="K"))
    assert (verdict.goes_out, verdict.concealed) == (True, concealed)


def test_a_card_added_to_partners_meld_makes_it_an_ordinary_going_out():
    where = position("4 4 4 4 4 4 2 Q K", ours=["Q Q Q"], melded=False, rules="club")
    verdict = judge(where, play(lay=["4 4 4 4 4 4 2", "Q"], discard="K"))
    assert (verdict.goes_out, verdict.concealed) == (True, False)


def test_going_out_concealed_waives_the_minimum_only_after_a_stock_draw():
    drawn = position("4 4 4 4 4 4 4 K", score=3000)
    assert faults(drawn, lay=["4 4 4 4 4 4 4"], discard="K") == []
    drawing = position("4 4 4 4 4 4 K", score=3000, stage="draw", pile="4")
    assert faults(drawing, claim=["4 4 4 4 4 4 4"], discard="K") == ["below-minimum"]


@pytest.mark.parametrize(("rules", "found"), [("classic", ["partner-said-yes"]), ("club", [])])
def test_partners_yes_binds_where_the_rulebook_says_so(rules, found):
    where = position("K K K 4", ours=[CANASTA], partner_says=True, rules=rules)
    assert faults(where, discard="4") == found


def test_a_turn_has_its_order():
    assert faults(position("A A A 4 5", stage="draw"), lay=["A A A"]) == ["out-of-order"]
    assert faults(position("A A 4 5", pile="A"), claim=["A A A"]) == ["out-of-order"]


def test_wilds_go_only_on_our_own_melds():
    where = position("2 4 5", ours=["K K K"], theirs=["Q Q Q"])
    assert faults(where, lay=["2 on Q"]) == ["not-our-meld"]


@pytest.mark.parametrize(
    ("hand", "discard", "legal"),
    [("A 7 2", "A", True), ("A 7 2", "2", False), ("2 Jk", "2", True), ("A 7 K", "7", False)],
)
def test_a_hand_of_barred_cards_still_has_a_discard(hand, discard, legal):
    where = position(hand, rules="american", ours=["Q Q Q"])
    assert faults(where, discard=discard) == ([] if legal else ["discard-barred"])


def test_an_american_opener_keeps_two_cards_even_after_the_pile():
    hand = "K K K K K K K Q Q Q Q Q Q"
    where = position(hand, rules="american", stage="draw", pile="4 Q")
    claim = ["K K K K K K K", "Q Q Q"]
    assert faults(where, claim=claim, lay=["Q Q Q"], discard="4") == []
    assert faults(where, claim=claim, lay=["Q Q Q Q"], discard="4") == ["cannot-go-out"]


def test_the_top_card_never_goes_into_a_sequence():
    where = position("8h 10h Ks 4d", rules="samba", stage="draw", pile="9h", ours=["5s 5h 5d"])
    assert faults(where, claim=["8h 9h 10h"]) == ["top-card-unused"]


def test_a_sequence_grows_at_either_end_up_to_seven():
    where = position("5h Jh Qh Ks 4d", rules="samba", ours=["6h 7h 8h 9h 10h"])
    on = "on 6h 7h 8h 9h 10h"
    assert faults(where, lay=[f"5h Jh {on}"]) == []
    assert faults(where, lay=[f"5h Jh Qh {on}"]) == ["meld-closed"]
    assert faults(where, lay=[f"Qh {on}"]) == ["bad-sequence"]


def test_after_a_last_red_three_one_card_may_be_kept_but_none_thrown():
    where = replace(position("K K K 4", rules="club", ours=["9 9 9"]), may_discard=False)
    assert faults(where, lay=["K K K"]) == []
    assert faults(where, discard="4") == ["discard-barred"]


def test_a_big_hand_is_counted_without_a_list():
    # Ten ranks of four, and no wilds: each is kept, or laid as three or four. Two cards must stay.
    where = position(" ".join(f"{rank} " * 4 for rank in "AKQJT98765"), ours=["4 4 4"])
    assert Plays(where).count == 3**10 - 1 - 1 - 10


def test_a_hand_too_big_with_sequences_says_so():
    hand = " ".join(f"{rank}{suit} " * 2 for rank in "AKQJT987" for suit in "sh")
    plays = Plays(position(hand, rules="samba", ours=["4s 4h 4d"]), effort=20_000)
    assert not plays.exact
    assert plays.count > 1000
    assert plays.first().size == 3
