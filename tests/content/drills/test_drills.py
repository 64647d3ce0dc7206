import json
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.strategies import house_rules
from trainer.content.drills import drill, drill_themes, puzzle_of_the_day, question_on
from trainer.content.drills.dealer import points_in
from trainer.content.drills.traps import MOST_ANSWERS
from trainer.content.kinds import ChoiceTask, DiscardTask, FindAllTask, GoalTask, task_for
from trainer.content.kinds.grades import Outcome
from trainer.content.themes import Theme
from trainer.engine.cards import full_pack
from trainer.engine.position import Stage
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules(4)
AMERICAN = shipped()["american"].rules()
HAND_AND_FOOT = shipped()["hand-and-foot"].rules()
TABLES = [book.rules(players) for book in shipped().values() for players in book.players]
NEWER = ["league", "hand-and-foot", "whitnack"]
HOUSES = [
    CLASSIC.changed(max_wilds=0, natural_pair_always=True, hand_size=7),
    CLASSIC.changed(rule_of_five=True, sequences=True, canastas_to_go_out=3, target=1000),
    CLASSIC.changed(minimums={0: 500}, wild_melds="allowed", pure_aces=True),
    AMERICAN.changed(max_wilds=0, minimums={0: 0}, packs=3, hand_size=20, draw=2),
    HAND_AND_FOOT.changed(packs=8, draw=3, closed_canastas=False, eights_and_nines_count_five=True),
]


def posed_drill(theme, rules, seed):
    return task_for(drill(theme, rules, seed), rules)


@cache
def some_drills(rules):
    """One on every theme at a rulebook's usual table, and on a third of them at its others."""
    seed = (TABLES + HOUSES).index(rules)
    step = 1 if rules.players == rules.book.usual_players else 3
    return [posed_drill(theme, rules, seed) for theme in drill_themes(rules)[seed % step :: step]]


def assert_sound(task, rules):
    assert task.problems() == []
    assert task.rules is rules
    if isinstance(task, FindAllTask):
        assert len(task.plays) <= MOST_ANSWERS
    elif isinstance(task, GoalTask | DiscardTask):
        assert task.grade(task.solution().show).outcome is Outcome.SOLVED
    elif isinstance(task, ChoiceTask):
        assert sum(choice.right for choice in task.choices) == 1


@pytest.mark.parametrize("rules", TABLES + HOUSES, ids=repr)
@pytest.mark.slow
def test_every_drill_is_sound_and_its_own_answer_is_graded_right(rules):
    for task in some_drills(rules):
        assert_sound(task, rules)


@examples(40)
@given(st.sampled_from(TABLES + HOUSES) | house_rules(NEWER), st.integers(min_value=0), st.data())
def test_any_seed_gives_a_sound_drill(rules, seed, data):
    theme = data.draw(st.sampled_from(drill_themes(rules)))
    assert_sound(posed_drill(theme, rules, seed), rules)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_every_drill_is_explained_and_could_have_been_dealt(rules):
    for task in some_drills(rules):
        assert task.exercise.explanation
        assert task.exercise.hint
        if not (position := task.scene):
            continue
        assert not any(map(rules.is_laid_out, position.hand))
        for melds, score in (
            (position.ours, position.score),
            (position.theirs, position.their_score),
        ):
            assert rules.deals or score < rules.target
            assert not melds or points_in(rules, melds) >= rules.minimum(score, position.deal)
        unseen = len(full_pack(rules.packs)) - len(position.seen) + len(position.next_holds)
        assert unseen - position.stock >= position.next_cards + rules.seats - 2
        dealt = rules.seats * (rules.hand_size + rules.foot_size)
        assert 0 < position.stock <= len(full_pack(rules.packs)) - dealt - len(position.pile)
        if not position.opened and rules.draw == 1:
            assert len(position.hand) == rules.hand_size + (position.stage is Stage.MELD)


def test_themes_follow_the_options():
    def lacking(rules):
        return set(Theme) - set(drill_themes(rules))

    american = {Theme.SEVENS_AND_ACES, Theme.WILD_MELDS, Theme.SPECIAL_HANDS}
    assert lacking(CLASSIC) == {*american, Theme.SEQUENCES, Theme.FOOT}
    assert lacking(shipped()["league"].rules()) == {Theme.FROZEN_PILE, Theme.SEQUENCES, Theme.FOOT}
    assert Theme.SPECIAL_HANDS in lacking(AMERICAN)
    no_pair = HAND_AND_FOOT.changed(natural_pair_always=False)
    assert lacking(no_pair) == {*american, Theme.SEQUENCES, Theme.FROZEN_PILE}
    house = CLASSIC.changed(sequences=True, pure_sevens=True, wild_melds="allowed")
    assert lacking(house) == {Theme.FOOT, Theme.SPECIAL_HANDS}


def test_rules_that_leave_a_theme_no_trap_still_get_a_puzzle():
    rules = CLASSIC.changed(minimums={0: 500})
    assert question_on(Theme.OPENING, rules, 1) is None
    assert posed_drill(Theme.OPENING, rules, 1).problems() == []


@pytest.mark.parametrize("theme", [Theme.OPENING, Theme.TAKING_THE_PILE, Theme.FROZEN_PILE])
def test_no_answer_is_always_the_right_one(theme):
    tasks = [posed_drill(theme, CLASSIC, seed) for seed in range(40)]
    answers = Counter((t.exercise.kind, t.in_short in ("0", "legal")) for t in tasks)
    assert all(answers[kind, right] for kind in ("find-all", "legal") for right in (True, False))
    assert len({task.position.hand for task in tasks}) == len(tasks)


_PRINT = """
import json
from datetime import date
from trainer.content.drills import drill, drill_themes, puzzle_of_the_day
from trainer.content.authoring.puzzle_yaml import puzzle_yaml
from trainer.rulebooks import shipped
rules = shipped()["bolivia"].rules()
puzzles = [drill(theme, rules, seed) for theme in drill_themes(rules) for seed in (1, 2)]
puzzles.append(puzzle_of_the_day(date(2027, 1, 1), rules))
written = [puzzle_yaml(puzzle) for puzzle in puzzles]
"""


@pytest.mark.slow
def test_a_seed_gives_the_same_drill_in_another_process():
    here = {}
    exec(_PRINT, here)
    there = subprocess.run(
        [sys.executable, "-c", f"{_PRINT}print(json.dumps(written))"],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        check=True,
    )
    assert json.loads(there.stdout) == here["written"]


def test_the_puzzle_of_the_day_has_the_same_cards_at_every_table():
    tables = [*(book.rules() for book in shipped().values()), *HOUSES]
    hands, differed = set(), False
    for day in (date(2027, 3, 1) + timedelta(days) for days in range(6)):
        tasks = [task_for(puzzle_of_the_day(day, rules), rules) for rules in tables]
        assert not any(task.problems() for task in tasks)
        (seen,) = {(task.position.seen, task.position.score) for task in tasks}
        hands.add(seen)
        differed = differed or len({task.answer for task in tasks}) > 1
    assert len(hands) == 6
    assert differed


@pytest.mark.parametrize(("book", "minimum"), [("hand-and-foot", 90), ("league", 125)])
def test_the_day_asks_for_the_minimum_nearest_to_ninety(book, minimum):
    rules = shipped()[book].rules()
    days = (puzzle_of_the_day(date(2027, 3, day), rules) for day in range(1, 5))
    assert {task_for(day, rules).position.minimum for day in days} == {0, minimum}
