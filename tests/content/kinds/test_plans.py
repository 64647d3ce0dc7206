"""Goals that are met next turn: what the learner is told, and what an author may not ask."""

import pytest

from tests.support import play
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.change_kind import with_goal
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle
from trainer.content.exercise import Goal
from trainer.content.kinds.grades import Outcome
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.files.validation import validate
from trainer.rulebooks import shipped

BOOKS = shipped()
CANASTA = "Q Q Q Q Q Q Q"
TWO_PAIRS = {"hand": "2 K K 5 5", "ours": [CANASTA], "theirs": ["K K K K K"]}
REFUSED = {
    "rules": "league",
    "hand": "K 9 5",
    "ours": [CANASTA, "6 6 6 6 6 2 2", "K K K K", "9 9 Jk"],
    "theirs": ["9 9 9 9 9 2"],
    "pile": "4",
    "partner_says": "no",
}
FOOT = {"rules": "hand-and-foot", "hand": "K J J", "ours": ["K K K K"], "pile": "4"}


def posed(goal, position, **keys):
    data = {"id": "x", "title": "x", "kind": "turn", "goal": goal, "position": position, **keys}
    return PosedPuzzle(validate(Puzzle, data), BOOKS)


def told(task, **parts):
    grade = task.grade(play(**parts))
    return grade.outcome, " ".join(remark.text for remark in grade.remarks)


def test_the_best_chance_is_counted_and_a_miss_is_given_a_draw_that_it_wastes():
    task = posed("ready-to-go-out", TWO_PAIRS).home
    assert told(task, lay=["5 5 2"], discard="K") == (
        Outcome.SOLVED,
        "Of the 87 cards that you could draw next turn, 18 would let you go out: "
        "a queen, six fives, four jokers and seven twos.",
    )
    outcome, words = told(task, lay=["K K 2"], discard="5")
    assert outcome is Outcome.SHORT
    assert "13 would let you go out" in words
    assert words.endswith("drawing a five would do it.")
    assert "you can't go out" in told(task, discard="2")[1]


def test_a_turn_without_its_discard_is_no_mistake_yet_and_an_illegal_one_is_refused():
    task = posed("ready-to-go-out", TWO_PAIRS).home
    assert told(task, lay=["5 5 2"]) == (Outcome.NOTE, "Now finish your turn with a discard.")
    assert told(task, lay=["5 5"], discard="K")[0] is Outcome.ILLEGAL


def test_to_be_sure_is_to_outlast_any_rank_that_can_be_killed():
    task = posed("sure-to-go-out", REFUSED).home
    assert "partner lays nothing and says yes" in task.question
    assert told(task, lay=["9"], discard="5") == (
        Outcome.SOLVED,
        "Whatever you draw next turn, you can go out.",
    )
    outcome, words = told(task, lay=["K"], discard="5")
    assert outcome is Outcome.SHORT
    assert words.startswith("Your opponents could kill the nines before your next turn. If you")
    assert told(task, lay=["9"], discard="K")[1].startswith("If you then draw")


def test_the_hints_and_the_answer_lead_to_a_right_play():
    task = posed("ready-for-foot", FOOT, expect="K").home
    assert task.problems() == []
    assert task.own_hints()[-1] == "One answer discards a king."
    shown = task.solution()
    assert shown.remarks[0].text == "Lay nothing. Discard a king."
    # One of 18 jacks or 30 wild cards, in two draws from 262 cards.
    assert shown.remarks[1].text.startswith("About 33% of the possible draws")
    assert task.grade(shown.show).outcome is Outcome.SOLVED


def test_a_plan_is_offered_only_where_the_same_cards_can_be_drawn():
    puzzle = posed("ready-to-go-out", TWO_PAIRS)
    assert puzzle.under(BOOKS["laws-1950"].rules())
    assert not puzzle.under(BOOKS["three-pack"].rules())
    assert not puzzle.under(BOOKS["classic"].rules(2))


@pytest.mark.parametrize(
    ("goal", "position", "keys", "why"),
    [
        ("ready-to-go-out", TWO_PAIRS | {"stage": "draw"}, {}, "after this turn’s draw"),
        ("ready-to-go-out", TWO_PAIRS | {"stock": "3"}, {}, "will not last"),
        ("ready-to-go-out", TWO_PAIRS | {"hand": "2 K K 5"}, {}, "you can go out in this turn"),
        ("ready-to-go-out", TWO_PAIRS | {"hand": "K 9 5 4"}, {}, "any chance"),
        ("ready-to-go-out", TWO_PAIRS | {"ours": []}, {}, "a side that has opened"),
        ("ready-to-go-out", FOOT, {}, "foot is waiting"),
        ("ready-to-go-out", TWO_PAIRS, {"play": {"discard": "5"}}, "does not meet the goal"),
        ("ready-to-go-out", TWO_PAIRS, {"expect": "5"}, 'the answer is "K"'),
        ("sure-to-go-out", TWO_PAIRS, {}, "No play makes sure"),
        ("ready-to-open", TWO_PAIRS, {}, "solved already"),
        ("ready-for-foot", TWO_PAIRS, {}, "needs a foot"),
    ],
)
def test_an_author_is_told_why_a_plan_cannot_be_posed(goal, position, keys, why):
    (problem,) = posed(goal, position, **keys).problems()
    assert why in problem.message


def test_the_desk_moves_a_plan_to_after_the_draw_and_keeps_its_answer():
    manuscript = Manuscript(
        "id: x\nkind: turn\ngoal: take-pile\nexplanation: Keep the pair.\n"
        "position: {rules: hand-and-foot, stage: draw, foot: 0, hand: K J J, ours: [K K K K]}"
    )
    for path, value in with_goal(manuscript, Goal.READY_FOR_FOOT, has_foot=True).items():
        manuscript = manuscript.changed(path, value)
    checked = assess_puzzle(manuscript, BOOKS)
    assert checked.notes == ()
    assert checked.finished().words("expect") == "K"
    assert checked.suggestions["theme"] == "the-foot"
