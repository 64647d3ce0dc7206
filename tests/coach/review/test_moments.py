import json
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from tests.coach.positions import ELEVEN, after_drawing, before_drawing, finish_deal, played
from tests.engine.game.tables import KINGS, QUEENS, claim, discard, lay
from trainer.catalogue.snapshot import Catalogue
from trainer.coach.remarks import Mistake
from trainer.coach.review.history import Decision, History
from trainer.coach.review.moments import Feat, moment_of, moments
from trainer.coach.slips import Slip
from trainer.content.kinds import ChoiceTask, GoalTask
from trainer.content.puzzles.moments import puzzle_of, task_from
from trainer.engine.game import Draw, NextDeal, redeal
from trainer.engine.play import Play
from trainer.progress.log.items import can_be_posed, moment_to_practise, task_of
from trainer.progress.next_step import next_step
from trainer.progress.practice.mastery import mastery
from trainer.progress.practice.reviews import reviews
from trainer.rulebooks import shipped

BIG_PILE = "4 5 6 7 8 9 10 4 5 6 J"
PILE = before_drawing("J J 9 9 8 5 4", ours=["K K K"], pile=BIG_PILE)
THROW = after_drawing("Q B3 9 9 8 8", ours=["K K K"], theirs=["Q Q Q"], pile=BIG_PILE)
WINNING = after_drawing("9 9 9 4", ours=[KINGS], totals=(4800, 0))
NEAR_FOOT = after_drawing("9 9 9 4", "hand-and-foot", ours=["5 5 5"], foot=ELEVEN)
LOSING = after_drawing("9 9 9 4", ours=[KINGS], theirs=[QUEENS], totals=(0, 4800), then="4 5")
SEVENS = after_drawing("7 7 7 9 8 5 4", "american", ours=["K K K"], stock="4 5", then="4 5 6")


def turns(*choices):
    return [Decision(n * 9, n + 1, view, action) for n, (view, action) in enumerate(choices)]


def test_only_a_finished_deal_has_a_history():
    first = played()
    begun = first.act(NextDeal())
    assert [History.of(begun, number) is None for number in (-1, 0, 1, 2)] == [1, 0, 1, 1]
    second = finish_deal(begun)
    for number, end in enumerate((first.deal, second.deal)):
        history = History.of(second, number)
        assert history.states[-1] == end
        assert history.scores[-1] == second.standings.deals[number]


def test_the_dearest_mistakes_and_the_best_play_are_told_in_the_order_of_play():
    found = moments(turns((PILE, claim("J J J")), (THROW, discard("Q")), (PILE, Draw())))
    assert [m.point for m in found] == [Feat.PILE_TAKEN, Slip.RISKY_DISCARD, Slip.PILE_LEFT]
    assert found[1].kind is Mistake.PILE_GIVEN
    assert [m.well_played for m in found] == [True, False, False]
    assert found[0].title == "You took a pile of eleven cards"
    assert found[2].plays[1] == "draw from the stock"
    assert len(moments(turns((PILE, claim("J J J")), (PILE, Draw())), most=1)) == 1


def test_one_chance_missed_twice_is_one_moment():
    assert len(moments(turns((PILE, Draw()), (PILE, Draw())))) == 1


@pytest.mark.parametrize(
    ("view", "action", "goal"),
    [
        (PILE, Draw(), "take-pile"),
        (THROW, discard("Q"), None),
        (WINNING, discard("4"), "go-out"),
        (LOSING, lay("9 9 9"), None),
        (SEVENS, lay("7 7 7"), None),
        (NEAR_FOOT, lay("9 9 9"), "into-foot"),
        (NEAR_FOOT, discard("9"), "into-foot"),
    ],
)
def test_each_moment_is_asked_in_the_way_that_suits_it(view, action, goal):
    puzzle = puzzle_of(moment_of(*turns((view, action))))
    task = task_from(puzzle, shipped())
    assert (puzzle.get("goal"), type(task)) == (goal, GoalTask if goal else ChoiceTask)
    assert "In the game, you chose to" in task.exercise.explanation


@pytest.mark.parametrize(
    ("book", "players"), [("classic", 2), ("american", 4), ("bolivia", 4), ("whitnack", 4)]
)
def test_real_moments_owe_nothing_to_hindsight_and_become_puzzles(book, players):
    decisions = History.of(played(book, players), 0).decisions(0)
    found = moments(decisions)
    assert 0 < len({moment.decision.turn for moment in found}) == len(found) <= 3
    redealt = [replace(d, view=redeal(d.view, Random(1)).view(0)) for d in decisions]
    assert moments(redealt) == found
    for moment in found:
        task = task_from(json.loads(json.dumps(puzzle_of(moment))), shipped())
        assert task.position.hand == moment.decision.view.hand
        assert task.rules is shipped()[book].rules(players)


def test_a_moment_is_due_at_once_under_any_rules_and_leaves_mastery_alone():
    puzzle = puzzle_of(moment_of(*turns((PILE, Draw()))))
    attempt = moment_to_practise(puzzle, shipped()["classic"].rules())
    catalogue, other = Catalogue([], [], shipped()), shipped()["samba"].rules()
    due = reviews([attempt], datetime.now(UTC), lambda a: can_be_posed(a, catalogue, other)).due
    assert due == (attempt,)
    assert (
        task_of(attempt, catalogue, other).question
        == "From your own game (Classic). Take the pile."
    )
    assert mastery([attempt]) == []


@pytest.mark.parametrize("puzzle", [None, "text", {}, {"id": "x", "title": "x", "kind": "play"}])
def test_a_damaged_moment_is_passed_over(puzzle):
    assert task_from(puzzle, shipped()) is None


def test_a_moment_well_played_is_never_called_a_mistake_afterwards():
    rules, taken = shipped()["classic"].rules(), claim("J J J")
    moment = moment_of(*turns((PILE, taken)))
    assert moment.well_played
    attempt = moment_to_practise(puzzle_of(moment), rules)
    catalogue = Catalogue([], [], shipped())
    assert task_of(attempt, catalogue, rules).grade(Play(claim=taken.groups)).outcome == "solved"
    waiting = reviews([attempt], datetime.now(UTC), lambda _: True)
    step = next_step([attempt], waiting, catalogue, rules, has_played=True)
    assert (step.label, step.why) == (
        "Start my review",
        "One exercise to look at again. Have another go.",
    )
