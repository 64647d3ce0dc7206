"""What holds for the Master whatever its weights are. Its strength is for benchmarks/bots.py."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bots.deals import choice, finish, mid_deal
from tests.bots.views import view_of
from tests.engine.game.tables import TABLES, after, rules
from tests.support.examples import examples
from tests.support.strategies import house_rules, positions
from trainer.bots import Level, master_knows, weigh
from trainer.bots.lookahead import margin
from trainer.bots.master import candidates, models
from trainer.bots.master.hand_features import PLACE, hand_features_for
from trainer.bots.master.recent_play import recent_play
from trainer.bots.master.second_opinion import TemperedPlanner
from trainer.bots.player import options_of
from trainer.engine.cards import Rank
from trainer.engine.game import Claim, Discard, Draw, Lay, new_deal
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.plays import Plays
from trainer.engine.position import Stage
from trainer.engine.rules.melds import books_to_grow
from trainer.engine.rules.pile import holds_enough_naturals
from trainer.notation.cards import read_cards
from training import self_play
from training.courses import COURSES
from training.targets import targets

CLASSIC = TABLES["classic-4"]


@pytest.mark.parametrize("name", COURSES)
def test_it_knows_the_tables_that_it_was_trained_at(name):
    model = models.load(models.FOLDER / f"{name}.npz")
    assert model.tables == [models.profile(table) for table in COURSES[name].tables]
    assert all(map(master_knows, COURSES[name].tables))


@pytest.mark.parametrize(
    ("book", "changes", "known"),
    [
        ("classic", {"target": 3000, "max_wilds": 2, "asking_partner": "required"}, True),
        ("classic", {"hand_size": 13, "natural_canasta_bonus": 600}, True),
        ("american", {"special_hands": True, "aces_or_sevens_bonus": 2000}, True),
        ("classic", {"natural_canasta_bonus": 2000}, False),
        ("classic", {"sequences": True}, False),
        ("classic", {"canastas_to_go_out": 3}, False),
        ("hand-and-foot", {"pile_cards_taken": None}, False),
    ],
)
def test_house_rules_keep_its_studies_unless_they_change_the_game(book, changes, known):
    assert master_knows(rules(book).changed(**changes)) is known


@pytest.mark.parametrize("name", ["samba-4", "classic-3"])
def test_at_a_table_that_it_has_not_studied_it_plays_as_the_expert(name):
    assert not master_knows(TABLES[name])
    deal = new_deal(TABLES[name], name)
    for _ in range(40):
        action = choice(deal, Level.MASTER)
        assert action == choice(deal, Level.EXPERT)
        deal = after(deal, action)


@pytest.mark.slow
@examples(80)
@given(positions(max_cards=14, max_wild_cards=6))
def test_its_plans_are_legal_under_any_rules_without_sequences(where):
    house = where.rules.changed(sequences=False, sambas_to_go_out=0)
    view = view_of(replace(where, rules=house))
    melds = view.position.ours + view.position.theirs
    if len(view.hand) < 2 or not all(meld.rank or not meld.naturals for meld in melds):
        return
    for option in options_of(view, TemperedPlanner(view, models.model_for(CLASSIC))):
        steps = {type(action): action for action in option.actions}
        claim, lay = (steps[kind].groups if kind in steps else () for kind in (Claim, Lay))
        thrown = steps[Discard].card if Discard in steps else None
        assert judge(replace(view.position, partner_says=None), Play(claim, lay, thrown)).legal
        assert np.isfinite(option.value)


@pytest.mark.slow
@examples(150)
@given(positions(house_rules(sequences=False), max_cards=14), st.randoms(use_true_random=False))
def test_its_quick_sums_agree_with_the_engine(where, random):
    # At the tables that it has studied, a finished book takes no more cards.
    if any(books_to_grow(where.rules, where.ours, meld.rank) for meld in where.ours):
        return
    if not (play := Plays(where).sample(random)):
        return
    if where.stage is Stage.DRAW:
        assert holds_enough_naturals(where)
        return
    assert candidates.could_empty(where) or not Plays(where, goes_out=True)
    features, later = hand_features_for(where.rules), judge(where, play.play).after
    before = features.hand(where.hand) + features.table(where.ours)
    (change,) = features.laying(where.ours, [play.groups])
    assert (before + change == features.hand(later.hand) + features.table(later.ours)).all()


def test_it_recalls_who_threw_and_who_passed_over_a_rank():
    deal = mid_deal("classic", "K K 9 5 7", "A", ours=["Q Q Q"], theirs=["J J J"], pile="4")
    (nine,), (four,) = read_cards("9"), read_cards("4")
    deal = after(deal, Discard(nine), Draw(), Discard(four), Draw())
    recent = recent_play(deal.view(0))
    assert recent.threw[1][PLACE[Rank.FOUR]] == recent.passed[1][PLACE[Rank.NINE]] == 1
    assert recent.passed[2][PLACE[Rank.FOUR]] == 1
    assert recent.threw[1][PLACE[Rank.NINE]] == recent.passed[1][PLACE[Rank.FOUR]] == 0


def test_going_out_is_valued_near_the_margin_that_it_brings():
    deal = mid_deal("classic", "Q Q 5", "Q", ours=["K K K K K K K"], theirs=["J J J"], pile="4")
    out = next(o for o in weigh(deal.view(0), Random(0), Level.MASTER) if o.goes_out)
    # Three hands of eleven are hidden, and the opponents' two count for us.
    assert out.value == pytest.approx(margin(after(deal, *out.actions), 0), abs=75)


@pytest.mark.parametrize(("totals", "out"), [((4600, 0), True), ((0, 5400), False)])
def test_it_goes_out_to_win_the_game_and_not_to_lose_it(totals, out):
    deal = mid_deal("classic", "Q Q 5", "Q", ours=["K K K K K K K"], theirs=["J J J"], pile="4")
    deal = replace(deal, table=replace(deal.table, totals=totals))
    assert bool(finish(deal, Level.MASTER).table.ending) is out


def test_a_forecast_is_taught_by_later_ones_without_the_luck_of_the_discard():
    blind, knowing = np.array([0, 100, 300, 50.0]), np.array([0, 500, 300, 50.0])
    taught = targets(blind, knowing, [(3, 700), (1, -20)], trust=0.5)
    assert taught.tolist() == [100, 500, 700, -20]


@pytest.mark.parametrize("name", COURSES)
def test_self_play_is_the_same_for_a_seed_and_notes_every_seat(name):
    course = COURSES[name]
    weights = models.model_for(course.tables[0]).weights
    (first, end), (second, again) = (self_play.play(course.deal("1"), weights, "1") for _ in "ab")
    assert end == again
    assert [diary.margin for diary in first] == [margin(end, seat % 2) for seat in range(4)]
    assert all((a.notes.vector == b.notes.vector).all() for a, b in zip(first, second, strict=True))
