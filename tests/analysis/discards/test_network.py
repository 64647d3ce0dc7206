"""The estimate against players who keep their pairs. benchmarks/discard_odds.py measures it."""

from dataclasses import replace

import pytest
from hypothesis import given

from tests.support import position
from tests.support.examples import examples
from tests.support.strategies import positions_before_a_discard
from trainer.analysis.discards import analyse_discards
from trainer.engine.game import Claim, new_deal, offered
from trainer.rulebooks import shipped
from trainer.wording.discards import both_percents, likely, what_is_estimated
from training import odds_cases

TABLE = {"ours": ["Q Q Q"], "theirs": ["J J J"]}


def risks(hand, **keys):
    return {one.card.rank.value: one for one in analyse_discards(position(hand, **TABLE | keys))}


def test_a_certainty_needs_no_estimate():
    found = risks("J B3")
    assert [(one.risk, one.likely) for one in found.values()] == [(1, 1), (0, 0)]
    assert [both_percents(one) for one in found.values()] == ["100%", "0%"]
    assert likely(found["J"]) == what_is_estimated(found.values()) == ""


def test_both_figures_are_put_in_words():
    king = replace(risks("K 5")["K"], risk=0.21, likely=0.338)
    assert both_percents(king) == "21% (estimate 34%)"
    assert likely(king).endswith("keep their pairs, the computer's estimate is about 34%.")
    assert both_percents(replace(king, likely=0.999)) == "21% (estimate over 99%)"
    assert both_percents(replace(king, likely=0.001)) == "21% (estimate under 1%)"


@pytest.mark.parametrize("book", ["classic", "american", "hand-and-foot"])
def test_a_pair_of_a_plentiful_rank_is_likelier_than_the_count_says(book):
    found = risks("K 9 5", rules=book, pile="2 9 4 6 9 4 6 9 8 4 8 6 5")
    assert found["K"].likely > found["K"].risk
    assert found["K"].likely > found["9"].likely


def test_a_position_need_not_give_the_stock_or_the_next_hand():
    assert risks("K 9 5") == risks("K 9 5", stock=40, next_cards=11)


@examples(25)
@given(positions_before_a_discard(hidden=(0, 1, 2)))
def test_under_any_house_rules_only_a_certainty_is_called_certain(where):
    for one in analyse_discards(where):
        assert one.likely == one.risk if one.risk in (0, 1) and one.exact else 0 < one.likely < 1


def test_what_it_is_fitted_to_is_what_the_game_then_offers(monkeypatch):
    could_claim, play = {}, odds_cases.play

    def watching(style, view, random):
        if view.position.stage == "draw":
            could_claim[view.table.pile, view.stock] = Claim in offered(view)
        return play(style, view, random)

    monkeypatch.setattr(odds_cases, "play", watching)
    turns = list(odds_cases.turns_of(new_deal(shipped()["classic"].rules(), "odds"), "odds"))
    outcomes = [
        (taken, could_claim[after])
        for turn in turns
        for risk, taken in zip(turn.risks, turn.taken, strict=True)
        if risk.card.rank is turn.thrown.rank
        and (after := ((*turn.position.pile, turn.thrown), turn.position.stock)) in could_claim
    ]
    assert set(outcomes) == {(True, True), (False, False)}
