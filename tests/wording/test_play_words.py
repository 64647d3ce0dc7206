import pytest

from tests.support import play, position
from trainer.engine.faults import Rule
from trainer.engine.judge import judge
from trainer.wording.faults import TITLES, explain, source
from trainer.wording.plays import advice, describe, praise, why_none


def test_a_short_opening_shows_its_arithmetic_and_the_way_to_mend_it():
    where = position("Q Q Q 5 5 5 2 K 9 8 7 6", rules="laws-1950")
    tried = play(lay=["Q Q Q", "5 5 5"])
    (fault,) = judge(where, tried).faults
    assert explain(fault, where) == "Q Q Q is 30 and 5 5 5 is 15: 45 of the 50 you need to open."
    assert source(fault, where.rules) == "The 1950 laws, 26 and 27"
    assert advice(where, tried)[1] == "Add a two to the fives, and you have 65."


@pytest.mark.parametrize(
    ("keys", "parts", "words"),
    [
        (
            {"hand": "J J Jk 2 2 K 9", "rules": "club"},
            {"lay": ["J J Jk 2 2"]},
            "Take back a joker, and you have 60.",
        ),
        (
            {"hand": "A A 2 K 9"},
            {"lay": ["A A A"]},
            "Take back an ace and add a two to the aces, and you have 60.",
        ),
        (
            {"hand": "2 4 5", "rules": "american", "ours": ["K K K"], "pile": "8"},
            {"discard": "2"},
            "Discard a four instead, and it is allowed.",
        ),
        (
            {"hand": "Q Q Q Q 9 8"},
            {"lay": ["Q Q Q"]},
            "This hand can't open. The most this hand can lay is 40 (Q Q Q Q), and you need 50.",
        ),
        (
            {"hand": "10d 2 5c 6c 7c Ks 4h", "rules": "samba", "ours": ["7d 8d 9d"]},
            {"lay": ["10d 2 on 7d 8d 9d", "5c 6c 7c"]},
            "Take back a two, and it is allowed.",
        ),
        (
            {"hand": "9 2 A A A", "stage": "draw", "pile": "6 9"},
            {"claim": ["9 9 2", "A A A"]},
            "This hand can't take the pile. You hold only one nine.",
        ),
        (
            {"hand": "K K 5 4", "stage": "draw", "ours": ["Q Q Q"], "pile": "6 3s"},
            {"claim": ["3s K K"]},
            "This hand can't take the pile. No other choice of cards would be allowed either.",
        ),
    ],
)
def test_advice(keys, parts, words):
    assert advice(position(**keys), play(**parts))[1] == words


def test_a_hand_with_the_points_but_no_cards_to_keep_is_not_told_that_it_is_short():
    words = why_none(position("K K K Q Q Q 4"))
    assert "going out" in words
    assert "most" not in words


def test_a_fault_that_rests_on_a_ruling_says_so():
    where = position("K 4", rules="club", stage="draw", pile="6 9", ours=["9 9 9 9 9 9 9"])
    (fault,) = judge(where, play(claim=["9"])).faults
    assert "Our ruling: The top card alone" in source(fault, where.rules)


def test_praise_names_what_the_play_does():
    where = position("4 4 4 4 4 4 2 K 9", rules="club", score=3000)
    words = praise(where, judge(where, play(lay=["4 4 4 4 4 4 2"])))
    assert words == "That opens with a canasta, so it needs no minimum."


def test_every_fault_has_a_title():
    assert set(TITLES) == set(Rule)


def test_cards_that_join_a_meld_name_it():
    ours = position("4", ours=["A A A"]).ours
    assert describe(play(lay=["A", "Q Q Q"]), ours) == "Lay Q Q Q, and an ace on the aces."


def test_a_comma_parts_melds_that_each_take_several_ranks():
    ours = position("4", ours=["6 6 6", "4 4 4"]).ours
    words = describe(play(lay=["6", "4 Jk"]), ours)
    assert words == "Lay a six on the sixes, and a four and a joker on the fours."


def test_a_samba_is_called_a_samba():
    where = position("Jh 4s 9c", rules="samba", ours=["5h 6h 7h 8h 9h 10h"])
    verdict = judge(where, play(lay=["Jh on 5h 6h 7h 8h 9h 10h"]))
    assert praise(where, verdict) == "That lays 10 points and makes a samba."


@pytest.mark.parametrize(("hand", "holds"), [("K 5 4", "no nines"), ("9 5 4", "only one nine")])
def test_a_top_card_with_too_little_to_go_with_it(hand, holds):
    words = why_none(position(hand, stage="draw", ours=["Q Q Q"], pile="6 9"))
    assert words.endswith(f"and you hold {holds} to go with it.")


FIVE_KINGS = {"rules": "hand-and-foot", "ours": ["K K K K K"]}


@pytest.mark.parametrize(
    ("hand", "keys", "parts", "words"),
    [
        ("K K K K 9", FIVE_KINGS, {"lay": ["K K K"]}, "Take back a king, and it is allowed."),
        (
            "K K K K K 9",
            FIVE_KINGS,
            {"lay": ["K K K K K"]},
            "Finish the canasta of kings with two kings, and start another with K K K. "
            "Then it is allowed.",
        ),
        (
            "K K K K K 9",
            FIVE_KINGS,
            {"lay": ["K K", "K K"]},
            "Add a king to the second meld of kings, and it is allowed.",
        ),
        (
            "K K K K 2 2",
            FIVE_KINGS,
            {"lay": ["K K", "K K 2 2"]},
            "Take back a two, and it is allowed.",
        ),
        (
            "K K K 9",
            {"rules": "hand-and-foot", "ours": ["K K K K K K K"]},
            {"lay": ["K"]},
            "Add two kings to the new meld of kings, and it is allowed.",
        ),
        (
            "K K 2 9",
            {"rules": "hand-and-foot", "ours": ["K K K K K K"], "stage": "draw", "pile": "4 K"},
            {"claim": ["K K K"]},
            "Finish the canasta of kings with a two, and start another with K K K. "
            "Then it is allowed.",
        ),
        (
            "2 Jk 9 5",
            {"rules": "whitnack", "ours": ["K K K"], "stage": "draw", "pile": "4 2"},
            {"claim": ["2 2 Jk"]},
            "This hand can't take the pile. You hold only one two.",
        ),
        (
            "K K K K 2 2",
            {"rules": "league", "ours": ["9 9 9"], "pile": "4"},
            {"lay": ["K K K K"]},
            "Take back a king, and it is allowed.",
        ),
        (
            "K K Q Q Q 9 8 5",
            {"rules": "league", "stage": "draw", "pile": "K"},
            {"claim": ["K K K"]},
            "This hand can't take the pile. The most this hand can lay, leaving aside the top "
            "card, is 50 (K K is 20 and Q Q Q is 30), and you need 125.",
        ),
    ],
)
def test_advice_at_the_clubs_tables(hand, keys, parts, words):
    assert advice(position(hand, **keys), play(**parts))[1] == words


def test_sets_of_one_rank_are_described_in_the_order_to_lay_them():
    where = position("K K K K K Q Q Q", **FIVE_KINGS)
    laid = play(lay=["K K", "K K K", "Q Q Q"])
    assert describe(laid, where.ours, where.rules) == (
        "Lay Q Q Q, and two kings on the kings, followed by K K K as a new meld."
    )
    assert praise(where, judge(where, laid)) == (
        "That lays 80 points, makes a canasta and gets you into your foot."
    )
