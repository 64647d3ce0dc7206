from math import comb

import pytest

from tests.support import position
from trainer.analysis.discards import Cost, Stake, Threat, analyse_discards, safest
from trainer.wording import discards as words

SEVEN_KINGS = "K K K K K 2 2"


def risks(where):
    return {risk.card.rank.value: risk for risk in analyse_discards(where)}


def test_there_is_one_for_each_rank_held():
    assert list(risks(position("2 Jk 5h B3 K 5s K"))) == ["K", "5", "B3", "Jk", "2"]


def test_a_frozen_pile_needs_two_of_the_unseen():
    where = position("K K 4", pile="K 2 K K 6", theirs=["9 9 9"])
    king = risks(where)["K"]
    others = 104 - 11 - 3
    pairs = 3 * comb(others, 9) + comb(others, 8)
    assert king.exact
    assert king.risk == pytest.approx(pairs / comb(others + 3, 11))
    assert words.why(king, where) == (
        "Three kings are unseen, and they need two because the pile is frozen."
    )


@pytest.mark.parametrize(
    ("keys", "threat", "risk", "said"),
    [
        ({"theirs": ["K K K"]}, Threat.THEIR_MELD, 1, "straight onto their kings"),
        ({"theirs": ["9 9 9"], "next_holds": "K 2"}, Threat.PAIR_OR_WILD, 1, "a king and a two"),
        ({"next_holds": "K K Jk", "pile": "4 5"}, Threat.PAIR, 1, "they hold two kings"),
        ({"pile": "K K K K K K"}, Threat.PAIR, 0, "One king is unseen, but they need two"),
        ({"theirs": ["9 9 9"], "pile": "K " * 7}, Threat.PAIR_OR_WILD, 0, "where all the kings"),
        ({"theirs": ["K K K"], "next_cards": 1}, Threat.ONE_CARD_HAND, 0, "one card"),
        ({"theirs": ["9 9 9"], "next_cards": 2}, Threat.PAIR_OR_WILD, 0, "could not finish"),
        ({"theirs": ["9 9 9"], "next_cards": 1, "pile": "4"}, Threat.PAIR_OR_WILD, 0, "only one"),
        ({"rules": "club", "theirs": [SEVEN_KINGS], "pile": "K"}, Threat.PAIR, 0, "their canasta"),
        ({"rules": "american", "ours": [SEVEN_KINGS], "pile": "4"}, Threat.DEAD_RANK, 0, "canasta"),
        ({"rules": "american", "theirs": ["K K K K 2"]}, Threat.SET_FULL, 0, "past seven"),
        ({"rules": "american", "stock": 0}, Threat.DEAL_ENDS, 0, "stock is gone"),
    ],
)
def test_certainties_are_exact_and_explained(keys, threat, risk, said):
    where = position("K 6", **keys)
    king = risks(where)["K"]
    assert (king.threat, king.risk, king.exact) == (threat, risk, True)
    assert said in words.why(king, where)


def test_wild_cards_and_black_threes_block_the_pile():
    found = risks(position("2 B3 K", theirs=["K K K"]))
    assert [risk.card.rank for risk in safest(found.values())] == ["B3", "2"]
    assert found["2"].risk == found["B3"].risk == 0


def test_nobody_plays_after_a_discard_that_goes_out():
    (risk,) = analyse_discards(position("9", ours=[SEVEN_KINGS], theirs=["9 9 9"]))
    assert (risk.legal, risk.risk, risk.threat) == (True, 0, Threat.WE_GO_OUT)


def test_a_barred_discard_is_never_the_safest():
    found = risks(position("2 7 K", rules="american", theirs=["9 9 9"]))
    assert [rank for rank, risk in found.items() if not risk.legal] == ["7", "2"]
    assert safest(found.values()) == (found["K"],)


def test_a_higher_minimum_makes_a_discard_safer():
    low, high = (risks(position("K 6", pile="4 5", their_score=n))["K"] for n in (0, 3000))
    assert high.risk < low.risk < low.match == high.match


def test_the_stake_is_the_pile_with_the_discard_on_it():
    where = position("K 6", pile="9 Jk 4", theirs=["9 9 9"])
    king = risks(where)["K"]
    assert king.stake == Stake(cards=4, points=75, wilds=1, fitting=1)
    assert words.stake(king, where).startswith("The pile would hold four cards, worth 75 points")


def test_the_cost_is_the_best_use_that_the_hand_had_for_the_card():
    where = position("Kh Qs Qd Qc 9c 9d 6h 5h 4h Ac 2s", rules="samba", ours=["K K K K K K"])
    found = risks(where)
    assert {rank: found[rank].cost for rank in ("K", "Q", "9", "5", "A", "2")} == {
        "K": Cost.OUR_MELD,
        "Q": Cost.SET,
        "9": Cost.PAIR,
        "5": Cost.SEQUENCE,
        "A": Cost.NOTHING,
        "2": Cost.WILD,
    }
    assert "finish your canasta" in words.cost(found["K"], where)


def test_of_two_suits_the_one_outside_a_sequence_is_thrown():
    assert str(risks(position("4h 5h 6h 5s", rules="samba", theirs=["9 9 9"]))["5"].card) == "5s"


def test_only_a_certainty_reads_as_none_or_all():
    where = position("K 6", pile="K K K K K 2", theirs=["9 9 9"], next_cards=2)
    assert words.percent(risks(where)["K"]) == "under 1%"
