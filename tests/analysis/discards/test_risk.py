"""The risk of a discard, held against asking the engine about one hand after another."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import position
from tests.support.examples import TIMES, examples
from tests.support.strategies import house_rules, positions_before_a_discard, printed_rules
from tests.support.tight_spots import tight_spots
from trainer.analysis.discards import analyse_discards
from trainer.analysis.discards import risk as risk_module
from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.engine.cards import Card, Rank
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.rulebooks import shipped
from trainer.wording.discards import cost, stake, why


def can_claim(where, card, hand):
    return bool(Plays(where.next_seat(tuple(hand), card)))


def enumerated(where, card):
    hidden = HiddenHand.of_next_player(where)
    hands = Counter(combinations(sorted(hidden.pool), hidden.drawn))
    ways = sum(n for hand, n in hands.items() if can_claim(where, card, hidden.known + hand))
    return ways / hands.total()


def is_that_of_trying_every_hand(where):
    for risk in analyse_discards(where):
        assert risk.exact
        assert risk.risk == pytest.approx(enumerated(where, risk.card), abs=1e-12)
        assert all(say(risk, where).endswith(".") for say in (why, stake, cost))


@pytest.mark.slow
@pytest.mark.parametrize("book", shipped())
@examples(10)
@given(data=st.data())
def test_with_one_hidden_card_or_none_the_risk_is_that_of_trying_every_hand(book, data):
    rules = printed_rules([book]) | house_rules([book])
    is_that_of_trying_every_hand(data.draw(positions_before_a_discard(rules, hidden=(0, 1))))


def test_where_many_house_rules_meet_a_known_hand_has_the_risk_that_the_engine_finds():
    seats = [seat for seat in tight_spots(5, 400 * TIMES) if seat.stage is Stage.DRAW and seat.pile]
    assert len(seats) > 100
    for seat in seats:
        where = Position(
            seat.rules,
            (seat.pile[-1], Card(Rank.FOUR, "c")),
            ours=seat.theirs,
            theirs=seat.ours,
            pile=seat.pile[:-1],
            their_score=seat.score,
            next_holds=seat.hand,
            next_cards=len(seat.hand),
            deal=seat.deal,
            next_foot=seat.foot,
            their_partner_in_foot=seat.partner_in_foot,
        )
        is_that_of_trying_every_hand(where)


@pytest.mark.slow
@examples(10)
@given(positions_before_a_discard(house_rules(sequences=False, sambas_to_go_out=0), hidden=(2,)))
def test_with_two_hidden_cards_the_risk_is_that_of_trying_every_hand(where):
    is_that_of_trying_every_hand(where)


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"their_score": 3000},
        {"rules": "club", "their_score": 1500, "pile": "9 2 5"},
        {"rules": "american", "pile": "9", "next_holds": "K K"},
        {"rules": "samba", "their_score": 1500, "next_holds": "Kd Kc 7h 8h"},
        {"rules": "jaques", "their_score": 3200, "next_cards": 8, "next_holds": "K K K 2 2"},
        {"rules": "league", "next_holds": "K K A A"},
        {"rules": "hand-and-foot", "deal": 4, "next_holds": "K K"},
        {"rules": "whitnack", "deal": 3, "next_holds": "K"},
    ],
)
def test_with_a_full_hand_the_risk_is_that_of_dealing_many(keys):
    where = position("Ks Kh", **keys)
    (risk,) = analyse_discards(where)
    hidden, random, deals = HiddenHand.of_next_player(where), Random(1), 500
    hands = ((*hidden.known, *random.sample(hidden.pool, hidden.drawn)) for _ in range(deals))
    share = sum(can_claim(where, risk.card, hand) for hand in hands) / deals
    assert abs(risk.risk - share) < 3.5 * sqrt(risk.risk * (1 - risk.risk) / deals)


def test_an_estimate_is_the_same_every_time():
    where = position("Ks 5h", rules="samba", their_score=1500)
    assert not analyse_discards(where)[0].exact
    assert analyse_discards(where) == analyse_discards(replace(where))


@pytest.mark.parametrize(
    ("holds", "keys"),
    [
        # A second copy that a second sequence needs, and sequences in two suits.
        ("Kd Kc 8h 9h 9h 10h 10h 4c 6d", {"their_score": 1500, "pile": "9c 5c"}),
        ("Kd Kc 4h 5h 6h 8s 9s 4c", {"their_score": 1500, "pile": "9c 5c"}),
        # The sequence and the claim want the same king.
        ("Kd Kc Qd Jd 4c 4s", {"their_score": 1500, "pile": "9c 5c"}),
        # Enough points, but only by laying every card.
        ("Kd Kc 8h 9h 10h Jh Qh 4c", {"their_score": 1500}),
        # More ways to lay the suit than are tried at once.
        ("Kd Kc 4d 5d 5d 6d 6d 7d 7d 8d 8d 9d", {"their_score": 3000}),
    ],
)
def test_openings_that_need_sequences_agree_with_trying_every_hand(holds, keys):
    cards = len(holds.split()) + 1
    where = position("Ks Kh", rules="samba", next_holds=holds, next_cards=cards, **keys)
    (risk,) = analyse_discards(where)
    assert risk.exact
    assert 0 < risk.risk < 1
    assert risk.risk == pytest.approx(enumerated(where, risk.card), abs=1e-12)


def test_sampling_the_cards_left_comes_close_to_counting_them(monkeypatch):
    where = position("Ks Kh", rules="american", next_cards=12, next_holds="K K A A A Q Q Q")
    (counted,) = analyse_discards(where)
    monkeypatch.setattr(risk_module, "_SHORT_HAND", 0)
    (sampled,) = analyse_discards(where)
    (any_ending,) = analyse_discards(replace(where, pile=position("4 4").hand))
    assert (counted.exact, sampled.exact) == (True, False)
    assert any_ending.risk - counted.risk > 0.01
    assert sampled.risk == pytest.approx(counted.risk, abs=0.005)


def test_a_certain_claim_is_exact_however_many_cards_are_hidden():
    holds = "K K A A A A Q Q Q J J J 4 5"
    where = position("Ks Kh", rules="american", next_cards=24, next_holds=holds)
    (risk,) = analyse_discards(where)
    assert (risk.risk, risk.exact) == (1, True)
