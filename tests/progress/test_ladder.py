from statistics import median

import pytest

from benchmarks.ladder import share_solved, simulate
from tests.support import shipped_catalogue
from tests.support.logs import sitting
from trainer.content.puzzles import Puzzle
from trainer.progress.ladder.climbs import PLACED_AFTER, Climb, Ladder, RatedTry
from trainer.progress.ladder.priors import PuzzlePrior, prior_of
from trainer.progress.ladder.ratings import NEWCOMER, Strength, after_try, chance
from trainer.progress.ladder.rungs import RUNGS, rung_of
from trainer.progress.ladder.words import news_of, still_to_place, way_up
from trainer.rulebooks import shipped
from trainer.store.learners.attempt_feed import LogEntry

MIDDLING = Strength(1200, 150)
PRIORS = {f"puzzle:{name}": PuzzlePrior(MIDDLING, 0) for name in "abc"}


def puzzle(**keys):
    return Puzzle.model_validate({"id": "a", "title": "A", "kind": "score", **keys})


@pytest.mark.parametrize(
    ("log", "solved"),
    [
        (sitting("puzzle:a", "solved"), [True]),
        (sitting("puzzle:a", "progress", "progress", "solved"), [True]),
        (sitting("puzzle:a", "progress"), []),
        (sitting("puzzle:a", "progress", "short", "solved"), [False]),
        (sitting("puzzle:a", "illegal", "solved"), [False]),
        (sitting("puzzle:a", "shown"), [False]),
        (sitting("puzzle:a", "hint", hints=1), [False]),
        # Release 0.1.0 logged no attempt for a hint.
        (sitting("puzzle:a", "solved", hints=1), [False]),
        (sitting("puzzle:a", "short") + sitting("puzzle:a", "solved", book="club"), [False]),
        (sitting("puzzle:a", "solved") + sitting("puzzle:a", "short"), [True]),
        (sitting("puzzle:a", "solved", review=True), []),
        (sitting("lesson:a#1", "solved") + sitting("drill:melds:1", "solved"), []),
        (sitting("puzzle:gone", "solved"), []),
    ],
)
def test_only_a_first_try_counts_and_only_an_unaided_one_is_a_solve(log, solved):
    climb = Climb.alone(log, PRIORS)
    assert [one.solved for one in climb.tries.values()] == solved
    assert (climb.strength.rating > NEWCOMER.rating) == (solved == [True])
    assert (climb.strength == NEWCOMER) == (solved == [])


def test_a_puzzle_moves_with_everybodys_results():
    ladder = Ladder(PRIORS)
    for name in map(str, range(10)):
        ladder.add(
            [
                LogEntry(name, "puzzle:a", "solved", 0, False),
                LogEntry(name, "puzzle:b", "short", 0, False),
            ]
        )
    easy, hard, untried = (ladder.chance(NEWCOMER, puzzle(id=name)) for name in "abc")
    assert easy > untried > hard


def test_a_solve_that_may_be_a_guess_earns_less_and_leaves_more_doubt():
    (earned, _), (lucky, _) = (after_try(NEWCOMER, MIDDLING, g, solved=True) for g in (0, 0.5))
    assert earned.rating > lucky.rating > NEWCOMER.rating
    assert earned.doubt < lucky.doubt
    assert chance(Strength(0, 50), Strength(2400, 50), 0.5) == pytest.approx(0.5)


def test_somebody_who_only_guesses_does_not_climb():
    learner = NEWCOMER
    for number in range(60):
        learner, _ = after_try(learner, Strength(1600, 150), 0.5, solved=number % 2 == 0)
    assert learner.rating < NEWCOMER.rating


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize("guess", [0, 0.5, 0.8])
@pytest.mark.parametrize("gap", [-5000, 0, 5000])
def test_a_solve_never_costs_and_a_miss_never_earns(gap, guess, solved):
    learner, tried = after_try(Strength(1200 + gap, 60), MIDDLING, guess, solved=solved)
    sign = 1 if solved else -1
    assert 0 <= sign * (learner.rating - 1200 - gap) < 50
    assert sign * (tried.rating - 1200) <= 0 < tried.doubt


@pytest.mark.parametrize(
    ("keys", "rating"),
    [
        ({}, 800),
        ({"level": 3}, 1600),
        ({"level": 2, "rating": 1350}, 1350),
        ({"rating": 1350}, 800),
    ],
)
def test_a_puzzle_starts_from_its_rating_or_else_its_level(keys, rating):
    assert prior_of(puzzle(**keys)).strength.rating == rating


@pytest.mark.parametrize(
    ("keys", "guess"),
    [
        ({}, 0),
        ({"kind": "judgement", "choices": [{"text": "A", "right": "yes"}, {"text": "B"}]}, 0.5),
        ({"kind": "legal", "expect": "legal"}, 0.5),
        ({"kind": "legal", "expect": "meld-closed"}, 0.125),
        ({"kind": "discard", "position": {"hand": "K K 9 5 4"}}, 0.25),
        ({"kind": "discard", "position": {"hand": "K K"}}, 0.8),
    ],
)
def test_the_chance_of_a_guess_goes_by_the_choices(keys, guess):
    assert prior_of(puzzle(**keys)).guess == guess


def climbing(*ratings):
    steps = enumerate(zip((1000, *ratings), ratings, strict=False))
    tries = {str(n): RatedTry(now > then, then, Strength(now, 90)) for n, (then, now) in steps}
    return Climb(Ladder({}), tries)


def test_a_rating_is_told_once_it_is_placed_and_a_rung_only_when_it_is_new():
    early = [1500] * (PLACED_AFTER - 1)
    climb = climbing(*early, 1190, 1210, 1180, 1205, 1205)
    assert climb.history == [1190, 1210, 1180, 1205, 1205]
    assert [news_of(climb, item) for item in [*climb.tries, "untried"]] == [
        *[""] * len(early),
        "You now have a puzzle rating: 1,190, on the rung “Steady hand”.",
        "Your rating rises by 20, to 1,210. That is a new rung: “Good partner”!",
        "Your rating goes by first tries with no hint, so it eases by 30, to 1,180.",
        "Your rating rises by 25, to 1,205.",
        "Your rating stays at 1,205.",
        "",
    ]
    assert still_to_place(climbing(*early)) == "Try one more puzzle, and you will have a rating."


def test_every_rating_has_a_rung():
    assert rung_of(climbing(*[-300] * PLACED_AFTER).history[-1]) == RUNGS[0]
    assert (way_up(1190), way_up(2600)) == ("10 more to “Good partner”", "The top rung")


@pytest.mark.slow
def test_every_shipped_puzzle_has_a_rating_within_its_level():
    puzzles = shipped_catalogue().puzzles()
    assert [one.id for one in puzzles if one.rating != one.starting_rating] == []


@pytest.mark.slow
def test_simulated_learners_settle_within_thirty_puzzles_and_solve_three_in_four():
    """Looser than benchmarks/ladder.py, as the sample is small and changes with the bank."""
    learners = simulate(shipped_catalogue(), shipped()["classic"].rules(), 20, club=False)
    assert median(one.error() for one in learners) < 140
    assert 0.65 < share_solved(learners) < 0.85
