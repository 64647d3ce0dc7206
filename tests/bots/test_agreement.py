"""Under any house rules, the computer players' quick sums agree with the judge."""

import os
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given

from tests.bots.views import view_of
from tests.support import position
from tests.support.examples import examples
from tests.support.strategies import positions, positions_before_a_discard
from tests.support.tight_spots import tight_spots
from trainer.analysis.discards import Threat, analyse_discards
from trainer.bots import Level, choose, player, weigh
from trainer.bots.estimates.danger import Danger
from trainer.bots.estimates.outlook import Outlook
from trainer.bots.estimates.worth import Worth
from trainer.bots.lay_down import LayDownSearch, Objective
from trainer.bots.master import candidates
from trainer.bots.options import IllegalPlanWarning, Option, Reason
from trainer.engine.game import Claim, Discard, Lay
from trainer.engine.judge import judge
from trainer.engine.play import Group, Play
from trainer.engine.plays import Plays
from trainer.engine.position import Stage
from trainer.engine.rules.melds import books_to_grow

EXPERT = Level.EXPERT.style
NO_WAY = (Threat.BLOCKED, Threat.DEAD_RANK, Threat.SET_FULL, Threat.ONE_CARD_HAND, Threat.DEAL_ENDS)


THREES = position("B3 B3 B3 B3 2", ours=["A A A A A A"])
# A wild card would spoil the natural canasta that going out needs.
SPOILT = position("2 A", rules="parlour", stage="draw", pile="5", ours=["5 5 5 5 5 5 5"])


def check_lay_downs(where):
    view = view_of(where)
    where, worth = view.position, Worth(Outlook(view, EXPERT))
    for aim in Objective:
        groups = LayDownSearch(worth, where, aim, [], ()).best()
        verdict = judge(
            where, Play(claim=groups) if where.stage is Stage.DRAW else Play(lay=groups)
        )
        assert verdict.legal
        assert not groups or verdict.goes_out == (aim is Objective.OUT)


def check_way_out(where):
    view = view_of(replace(where, rules=where.rules.changed(sequences=False, sambas_to_go_out=0)))
    where = view.position
    if where.stage is Stage.DRAW:
        return
    # Of the finished books that may grow, it tries only one of a rank, and spoils none.
    if any(books_to_grow(where.rules, where.ours, meld.rank) for meld in where.ours):
        return
    # A last card may simply be thrown.
    if len(where.hand) > 1 and all(meld.rank or not meld.naturals for meld in where.ours):
        found = LayDownSearch(Worth(Outlook(view, EXPERT)), where, Objective.OUT, [], ()).best()
        assert bool(found) == bool(Plays(where, goes_out=True))


def check_plans(where):
    view = view_of(where)
    if len(view.hand) < 2:
        return
    for option in weigh(view, Random(0)):
        steps = {type(action): action for action in option.actions}
        claim, lay = (steps[kind].groups if kind in steps else () for kind in (Claim, Lay))
        thrown = steps[Discard].card if Discard in steps else None
        assert judge(replace(view.position, partner_says=None), Play(claim, lay, thrown)).legal


@pytest.mark.slow
@examples(200)
@given(positions(max_cards=14, max_wild_cards=6))
@example(SPOILT)
@example(replace(THREES, rules=THREES.rules.changed(must_discard=True)))
def test_every_plan_is_legal_and_no_way_out_by_sets_is_missed(where):
    for check in (check_lay_downs, check_way_out, check_plans):
        check(where)


@pytest.mark.slow
def test_the_same_where_many_house_rules_meet():
    for where in tight_spots("players", 200 * int(os.environ.get("CANASTA_FUZZ", "1"))):
        for check in (check_lay_downs, check_way_out, check_plans):
            check(where)


@pytest.mark.parametrize("level", Level)
def test_an_illegal_plan_fails_a_test_and_spoils_no_game(monkeypatch, level):
    view = view_of(position("K K 9 5"))
    plans = [Option((Lay((Group(view.hand[:2]),)),), 1, Reason.OPEN)]
    plans += [Option((Discard(view.hand[3]),), 0, Reason.SPARE_CARD)]
    monkeypatch.setattr(player, "options_of", lambda *_: plans)
    with pytest.raises(IllegalPlanWarning):
        choose(view, level, Random(0))
    with pytest.warns(IllegalPlanWarning):
        assert choose(view, level, Random(0)) == plans[1].action


@pytest.mark.parametrize("stage", Stage)
def test_the_master_drops_no_illegal_find_of_a_search_in_silence(monkeypatch, stage):
    view = view_of(position("K K 9 5 4", stage=stage.value, pile="K", ours=["Q Q Q"]))
    too_short = (Group(view.hand[:2]),)
    monkeypatch.setattr(LayDownSearch, "best", lambda _: too_short)
    monkeypatch.setattr(candidates, "simplest", lambda _: [too_short])
    with pytest.raises(IllegalPlanWarning):
        choose(view, Level.MASTER, Random(0))


def last_card(**keys):
    return position("Q 5", next_cards=1, theirs=["K K K K K K K", "Q Q Q"], **keys)


@pytest.mark.parametrize(
    ("where", "risk"),
    [
        (last_card(rules="laws-1950", stock=0), 1),
        (last_card(rules="laws-1950", stock=9), 0),
        (last_card(rules="classic", stock=0), 0),
        (position("Q 5", rules="parlour", next_cards=1, theirs=["Q Q Q Q Q Q"]), 1),
        (position("Q 5", rules="jaques", next_cards=1, theirs=["Q Q Q"], pile="4 6"), 0),
    ],
    ids=["forced", "barred", "never forced", "it makes their canasta", "they need a canasta"],
)
def test_a_queen_for_a_player_with_one_card(where, risk):
    queen = analyse_discards(where)[0]
    assert queen.risk == Danger(Outlook(view_of(where), EXPERT)).risk_of(queen.card) == risk


@pytest.mark.slow
@examples(150)
@given(positions_before_a_discard(hidden=(0, 1)))
def test_the_expert_is_certain_of_a_discard_when_the_analysis_is(where):
    if not where.next_cards:
        return
    view = view_of(where)
    danger = Danger(Outlook(view, EXPERT))
    for risk in analyse_discards(view.position):
        feared = danger.risk_of(risk.card)
        if risk.threat in NO_WAY:
            assert feared == 0
        elif risk.threat is Threat.THEIR_MELD and risk.risk in (0, 1):
            assert feared == risk.risk
