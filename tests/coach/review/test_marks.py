from dataclasses import replace
from random import Random

import pytest

from tests.coach.positions import after_drawing, before_drawing, played
from tests.engine.game.tables import KINGS, QUEENS, after, discard, lay, rules, table
from trainer.bots import Level, Option, Reason, weigh
from trainer.coach.review.history import Decision, History
from trainer.coach.review.marks import ChoiceMark, Severity, accuracy, mark_of, marks
from trainer.engine.game import Answer, Ask, Draw

BIG_PILE = "4 5 6 7 8 9 10 4 5 6 J"


def marked(view, action):
    return mark_of(Decision(0, 1, view, action))


def costing(points):
    return ChoiceMark(None, Option((Draw(),), 0, Reason.DRAW), (Option((), points, Reason.OTHER),))


def marks_along(deal, *actions):
    decisions = []
    for action in actions:
        if deal.to_act == 0:
            decisions.append(Decision(len(decisions), 1, deal.view(0), action))
        deal = after(deal, action)
    return marks(decisions)


@pytest.mark.parametrize(
    ("lost", "cost", "grade"),
    [
        (-80, 0, Severity.GOOD),
        (29, 0, Severity.GOOD),
        (31, 30, Severity.SMALL),
        (97, 100, Severity.MISTAKE),
        (204, 200, Severity.BLUNDER),
    ],
)
def test_the_grade_goes_by_the_cost_that_is_shown(lost, cost, grade):
    assert (costing(lost).cost, costing(lost).grade) == (cost, grade)


def test_accuracy_is_the_average_of_100_less_each_cost_and_forced_moves_do_not_count():
    forced = replace(costing(0), others=())
    assert accuracy([costing(10), costing(40), costing(900), costing(0), forced]) == 65
    assert accuracy([forced]) is None


@pytest.mark.parametrize("players", [4, 2])
def test_giving_away_a_big_pile_costs_whether_or_not_the_master_knows_the_table(players):
    view = after_drawing(
        "Q B3 A A K 9 9 8 8 5 4",
        players=players,
        ours=["10 10 10"],
        theirs=["Q Q Q"],
        pile=BIG_PILE,
    )
    assert marked(view, discard("B3")).cost < marked(view, discard("Q")).cost


def test_a_draw_is_forced_when_the_pile_is_out_of_reach_and_so_is_the_only_rank_to_throw():
    assert marked(before_drawing("K 9 8 5 4", pile=BIG_PILE), Draw()).forced
    for suit in "hs":
        assert marked(after_drawing("9h 9s", ours=["K K K"]), discard(f"9{suit}")).forced


def test_the_costs_of_a_turn_add_up_to_what_the_whole_turn_lost():
    deal = table(rules(players=3), "2 Q 9 9 9 8 5", ours=["K K K"], theirs=["Q Q Q"], pile=BIG_PILE)
    _, laid, thrown = marks_along(deal, Draw(), lay("9 9 9 2"), discard("Q"))
    whole = weigh(laid.decision.view, Random(0), Level.MASTER)[0].value - thrown.chosen.value
    steps = [mark.best.value - mark.chosen.value for mark in (laid, thrown)]
    assert sum(steps) == pytest.approx(whole, abs=1)
    assert thrown.cost


def test_keeping_the_same_cards_back_is_charged_once():
    view = after_drawing("K K K K 9 8 6 5 4", players=3, ours=["K K K"], stock="4 5")
    first, again = marks([Decision(turn, turn, view, discard("4")) for turn in (1, 2)])
    assert (first.held_again, again.held_again) == (False, True)
    assert first.cost > again.cost


def losing(**options):
    """To go out is to lose the game."""
    book = rules(**options)
    return table(book, "9 9 9", ours=[KINGS], theirs=[QUEENS], totals=(0, 4800), stock="4 " * 30)


@pytest.mark.parametrize("asking", ["binding", "required", "courtesy"])
def test_going_out_on_a_yes_is_charged_once_and_heeding_a_no_is_free(asking):
    deal = losing(asking_partner=asking)
    _, asked, *rest = marks_along(deal, Draw(), Ask(), Answer(True), lay("9 9 9"), discard("4"))
    assert asked.grade is Severity.BLUNDER
    assert [mark.cost for mark in rest] == [0, 0]
    winning = replace(deal, table=replace(deal.table, totals=(4800, 0)))
    _, asked, stayed = marks_along(winning, Draw(), Ask(), Answer(False), discard("4"))
    assert asked.forced
    assert not stayed.best.goes_out


def test_an_answer_is_marked_for_the_one_who_gave_it():
    states = [losing()]
    actions = Draw(), Ask(), Answer(True), lay("9 9 9"), discard("4")
    for action in actions:
        states.append(after(states[-1], action))
    (answer,) = marks(History(tuple(states), actions).decisions(2))
    assert answer.best.action == Answer(False)
    assert answer.cost


def test_the_master_s_own_best_play_costs_nothing():
    decisions = History.of(played(), 0).decisions(0)
    best = [replace(d, action=weigh(d.view, Random(0), Level.MASTER)[0].action) for d in decisions]
    assert accuracy(marks(best)) == 100 > accuracy(marks(decisions))
