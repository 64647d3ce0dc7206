"""Right values and true reasons for League play, Hand and Foot, and their house rules."""

import re
from collections import Counter
from dataclasses import replace
from math import comb

import pytest

from tests.support import position
from trainer.analysis.discards import Cost, Stake, Threat, analyse_discards
from trainer.analysis.discards.hidden_hand import HiddenHand, handfuls
from trainer.engine.plays import Plays
from trainer.wording import discards as words

FOOT, WHITNACK, LEAGUE = ({"rules": book} for book in ("hand-and-foot", "whitnack", "league"))
NINES, BOOK = {"theirs": ["9 9 9"]}, "K K K K K K K"


def table(hand, options=None, **keys):
    where = position(hand, **keys)
    return replace(where, rules=where.rules.changed(**options)) if options else where


def first(where, **how):
    """The risk of the card written first."""
    risks = analyse_discards(where, **how)
    return next(risk for risk in risks if risk.card.rank is where.hand[0].rank)


def share(pool, size, kinds, enough):
    """Of the hands from a pool with so many of two kinds of card."""
    ones, others = kinds
    ways = sum(
        comb(ones, one) * comb(others, other) * comb(pool - ones - others, size - one - other)
        for one in range(size + 1)
        for other in range(size + 1 - one)
        if enough(one, other)
    )
    return ways / comb(pool, size)


@pytest.mark.parametrize(
    ("hand", "keys", "chance"),
    [
        # Five packs, red threes and all. A pair is needed, even with their kings down or finished.
        ("K 6", FOOT | NINES, share(265, 11, (19, 0), lambda kings, _: kings >= 2)),
        ("K 6", FOOT | {"theirs": ["K K K"]}, share(265, 11, (16, 0), lambda n, _: n >= 2)),
        ("K 6", FOOT | {"theirs": [BOOK]}, share(261, 11, (12, 0), lambda n, _: n >= 2)),
        ("K 6", FOOT | NINES | {"players": 6}, share(373, 11, (27, 0), lambda n, _: n >= 2)),
        (
            "K 6",
            FOOT | {"theirs": ["K K K K K"]},
            share(263, 11, (14, 30), lambda kings, wilds: kings >= 2 and kings + wilds >= 4),
        ),
        # That book has all the wild cards that it may have.
        (
            "K 6",
            WHITNACK | {"theirs": ["K K K K 2 2"]},
            share(252, 13, (15, 0), lambda n, _: n >= 3),
        ),
        ("2 6", WHITNACK | NINES, share(255, 13, (19, 0), lambda twos, _: twos >= 2)),
        (
            "Jk 6",
            WHITNACK | {"theirs": ["2 2 2 2 2 2"]},
            share(252, 13, (9, 14), lambda jokers, twos: jokers >= 2 and jokers + twos >= 3),
        ),
        ("K 6", LEAGUE | NINES | {"pile": "4 5"}, share(93, 13, (7, 0), lambda n, _: n >= 2)),
    ],
)
def test_a_hidden_hand_is_counted_exactly(hand, keys, chance):
    risk = first(table(hand, **keys))
    assert risk.exact
    assert risk.risk == pytest.approx(chance, abs=1e-12)


LOW = {"options": {"eights_and_nines_count_five": True}}
TWO_BOOKS = ["Q Q Q Q Q Q Q", "J J J J J 2 2"]


@pytest.mark.parametrize(
    ("thrown", "holds", "keys", "risk", "said"),
    [
        ("K", "K K", FOOT | NINES, 1, "a pair is enough"),
        ("K", "K K", FOOT | NINES | {"next_foot": 0}, 0, "could not finish the turn"),
        ("K", "K K 4", FOOT | {"theirs": TWO_BOOKS, "next_foot": 0}, 1, "a pair is enough"),
        ("K", "K K", FOOT | {"theirs": TWO_BOOKS, "next_foot": 0}, 0, "could not finish"),
        ("K", "K K", FOOT | {"theirs": [BOOK]}, 1, "they may start another"),
        ("K", "K K 2", FOOT | {"theirs": ["K K K K K"]}, 0, "two cards to finish it first"),
        ("K", "K K 2", FOOT | {"theirs": ["K K K K K K"]}, 1, "one card to finish it first"),
        (
            "K",
            "K K 4",
            FOOT | {"theirs": ["K K K K K K"], "options": {"closed_canastas": False}},
            1,
            "pair is enough",
        ),
        ("K", "K K Jk", FOOT, 1, "a pair is enough"),
        ("K", "K K Jk", FOOT | {"deal": 2}, 0, "90 points to open."),
        ("8", "8 8 2", FOOT, 1, "a pair is enough"),
        ("8", "8 8 2", FOOT | LOW, 0, "50 points"),
        ("K", "K K", FOOT | NINES | {"options": {"smallest_pile": 3}, "pile": "4"}, 0, "three"),
        ("K", "K K", FOOT | NINES | {"stock": 0}, 0, "the deal ends"),
        ("R3", "R3 R3", FOOT | NINES, 0, "with a red three on top."),
        ("2", "2 2", FOOT | NINES, 0, "with a two on top."),
        ("2", "2 2", WHITNACK, 1, "they hold two twos"),
        ("2", "2 2", WHITNACK | {"deal": 2}, 0, "90 points"),
        ("Jk", "Jk Jk", WHITNACK | {"deal": 4}, 1, "they hold two jokers"),
        ("2", "2 Jk Jk", WHITNACK | NINES, 0, "A pair of twos can take a two"),
        (
            "2",
            "2 2 2 2",
            WHITNACK | {"theirs": ["2 2 2 2 2"], "options": {"several_sets": False}},
            0,
            "past seven",
        ),
        ("K", "K K A A A A Q Q Q 5", LEAGUE | {"pile": "4"}, 1, "a pair is enough"),
        ("K", "K K A A A A 4 4 4 5", LEAGUE | {"pile": "4"}, 0, "without counting your card"),
        # Only a mixed canasta would be worth enough.
        ("A", "A A A A 2 2 7 7 7 5", LEAGUE | {"pile": "8"}, 0, "125 points"),
        ("K", "K K A 7 2", LEAGUE | NINES, 0, "a proper discard"),
        ("K", "K K A 7 2", LEAGUE | NINES | {"pile": "4"}, 1, "a pair is enough"),
        # The claim would finish their kings, and so kill the only card fit to throw.
        ("K", "K K A", LEAGUE | {"theirs": ["K K K K"], "pile": "K"}, 0, "a proper discard"),
        ("K", "K K 2", LEAGUE | {"theirs": TWO_BOOKS}, 1, "a pair is enough"),
        ("K", "K K 2", LEAGUE | {"theirs": [*TWO_BOOKS, "7 7 7"]}, 0, "a proper discard"),
        ("K", "K K 4 5", LEAGUE | NINES | {"stock": 0, "pile": "4"}, 1, "a pair is enough"),
    ],
)
def test_a_known_hand_can_take_the_pile_or_not_for_a_true_reason(thrown, holds, keys, risk, said):
    where = table(f"{thrown} 6", next_holds=holds, next_cards=len(holds.split()), **keys)
    found = first(where)
    assert (found.risk, found.exact) == (risk, True)
    assert said in words.why(found, where)
    assert not re.search("freez|frozen", words.why(found, where))


def test_hands_with_no_discard_but_a_way_out_are_counted_exactly():
    where = table("K 6", theirs=TWO_BOOKS, next_cards=9, next_holds="K K 7 7 7 7 7", **LEAGUE)
    hidden = HiddenHand.of_next_player(where)
    hands = list(handfuls(list(Counter(hidden.pool).items()), 2))
    seats = ((where.next_seat(hidden.known + cards, where.hand[0]), n) for cards, n in hands)
    ways = sum(n for seat, n in seats if Plays(seat))
    assert first(where).exact
    assert first(where).risk == pytest.approx(ways / comb(len(hidden.pool), 2), abs=1e-12)
    assert first(where).risk < 1


def test_an_opening_too_big_to_share_out_is_still_judged():
    options = {"closed_canastas": False, "packs": 8, "minimums_by_deal": (500,)}
    holds = "K K " + "A " * 18 + "2 " * 8
    risk = first(table("K 6", options, next_holds=holds, next_cards=28, **FOOT))
    assert (risk.risk, risk.exact) == (1, True)


def test_after_the_one_take_that_follows_the_stock_any_card_is_safe():
    where = table("K 6", stock=0, **LEAGUE, **NINES)
    assert first(where, claimed=True).threat is Threat.DEAL_ENDS
    assert "If you took the pile yourself" in words.last_take(where)
    assert words.last_take(replace(where, stock=1)) == ""


def test_the_suit_decides_whether_a_card_goes_onto_their_sequence():
    keys = {"rules": "samba", "theirs": ["6h 7h 8h"], "options": {"top_card_onto_sequence": True}}
    where = table("9h Ks", **keys)
    assert first(where).risk == 1
    assert "onto their sequence" in words.why(first(where), where)
    assert str(first(table("9h 9s Ks", **keys)).card) == "9s"
    assert first(table("9h Ks", pile="2s", **keys)).threat is Threat.PAIR


def test_only_the_cards_that_would_be_taken_are_at_stake():
    where = table("K 6", pile="Jk Jk 9 9 4 4 2 R3", **FOOT, **NINES, **LOW)
    king = first(where)
    assert king.stake == Stake(cards=7, points=50, wilds=1, fitting=2)
    assert "nine cards, but they would take only the top seven" in words.stake(king, where)


def test_the_last_card_of_the_hand_leads_into_the_foot_and_not_out():
    where = table("K", ours=TWO_BOOKS, **FOOT, **NINES)
    assert first(where).risk > 0
    assert "take up your foot" in words.cost(first(where), where)
    assert first(replace(where, foot=0)).threat is Threat.WE_GO_OUT


def test_what_a_card_costs_follows_the_table():
    where = table("R3 K K", ours=[BOOK], **FOOT)
    assert "costs 500 points" in words.cost(first(where), where)
    assert first(table("K K 4", ours=[BOOK], **FOOT)).cost is Cost.PAIR
    growing = table("K K 4", {"closed_canastas": False}, ours=[BOOK], **FOOT)
    assert words.cost(first(growing), growing) == "You give up a card that fits your side's kings."


def test_the_assumption_says_which_threes_and_which_foot():
    said = words.assumption(table("K 6", **FOOT))
    assert "from the 268" in said and "Red threes are among" in said and "still waiting" in said
    said = words.assumption(table("K 6", next_foot=0, **WHITNACK))
    assert "from the 258" in said and "left out" in said and "already taken up" in said
