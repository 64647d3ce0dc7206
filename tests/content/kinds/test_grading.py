import pytest

from tests.support import play
from trainer.content.kinds import task_for
from trainer.content.kinds.grades import Outcome
from trainer.content.puzzles import Puzzle
from trainer.engine.faults import Rule
from trainer.notation.cards import read_cards
from trainer.rulebooks import shipped

OPENINGS = {"hand": "2 A A K K Q J 9 5 5 5 4"}


def task(kind, **keys):
    puzzle = Puzzle.model_validate({"id": "x", "title": "X", "kind": kind, **keys})
    return task_for(puzzle, shipped()["classic"].rules())


def said(grade):
    return " ".join([grade.title or "", *(remark.text for remark in grade.remarks)])


def test_finding_them_all_counts_up_and_knows_a_repeat():
    finding = task("find-all", position=OPENINGS)
    grade, found = finding.grade(play(lay=["A A 2", "5 5 5"]), ())
    assert grade.outcome is Outcome.PROGRESS and "1 of 3 found" in said(grade)
    grade, again = finding.grade(play(lay=["5 5 5", "2 A A"]), found)
    assert grade.outcome is Outcome.NOTE and again == found
    grade, again = finding.grade(play(lay=["K K 2"]), found)
    assert [fault.rule for fault in grade.faults] == [Rule.BELOW_MINIMUM] and again == found
    assert "two more" in said(finding.grade_no_more(found))
    assert sorted(one.points for one in finding.missed(found)) == [55, 60]
    for lay in (["A A 2"], ["K K 2", "5 5 5"]):
        grade, found = finding.grade(play(lay=lay), found)
    assert grade.outcome is Outcome.SOLVED


def test_there_is_none_is_an_answer_with_a_reason():
    grade = task("find-all", position={"hand": "2 K K Q J 9 8 6 5 4"}).grade_no_more(())
    assert grade.outcome is Outcome.SOLVED and "40" in said(grade)
    assert task("find-all", position=OPENINGS).grade_no_more(()).outcome is Outcome.SHORT


def test_with_the_count_kept_secret_the_learner_says_when_that_is_all():
    finding = task("find-all", position={"hand": "A A A 9 8"}, tell_count=False)
    grade, found = finding.grade(play(lay=["A A A"]), ())
    assert grade.outcome is Outcome.PROGRESS and " of " not in said(grade)
    assert finding.grade_no_more(found).outcome is Outcome.SOLVED


TENS = {"hand": "10 10 2 Q Q Q 5 4", "ours": ["10 10 10 10 10"]}
LAST_CARDS = {"hand": "Q Q Q 5", "ours": ["K K K K K K K"]}
PILE = {"hand": "9 9 2 K 5", "ours": ["Q Q Q"], "pile": "4 9", "stage": "draw"}


@pytest.mark.parametrize(
    ("goal", "position", "tried", "outcome"),
    [
        ("open", OPENINGS, {"lay": ["A A 2"]}, "solved"),
        ("open", OPENINGS, {"lay": ["K K 2", "5 5 5"]}, "solved"),
        ("open", OPENINGS, {"lay": ["5 5 5"]}, "illegal"),
        ("open", OPENINGS, {}, "note"),
        ("open-fewest", OPENINGS, {"lay": ["A A 2"]}, "solved"),
        ("open-fewest", OPENINGS, {"lay": ["A A 2", "5 5 5"]}, "short"),
        ("most-points", OPENINGS, {"lay": ["A A 2", "5 5 5"]}, "solved"),
        ("most-points", OPENINGS, {"lay": ["A A 2"]}, "short"),
        ("make-canasta", TENS, {"lay": ["10 10"]}, "solved"),
        ("make-canasta", TENS, {"lay": ["10 2"]}, "solved"),
        ("make-canasta", TENS, {"lay": ["Q Q Q"]}, "short"),
        ("natural-canasta", TENS, {"lay": ["10 2"]}, "short"),
        ("take-pile", PILE, {"claim": ["9 9 9"]}, "solved"),
        ("take-pile", PILE, {"claim": ["9 9 2"]}, "solved"),
        ("take-pile", PILE, {"claim": ["9 K 2"]}, "illegal"),
        ("go-out", LAST_CARDS, {"lay": ["Q Q Q"], "discard": "5"}, "solved"),
        ("go-out", LAST_CARDS, {"discard": "5"}, "short"),
    ],
)
def test_any_play_that_meets_the_goal_is_right(goal, position, tried, outcome):
    assert task("play", goal=goal, position=position).grade(play(**tried)).outcome == outcome


def test_a_whole_turn_needs_its_discard():
    turn = task("turn", goal="take-pile", position=PILE)
    assert turn.grade(play(claim=["9 9 9"])).outcome is Outcome.SHORT
    assert turn.grade(play(claim=["9 9 9"], discard="4")).outcome is Outcome.SOLVED


def test_hints_lead_up_to_a_solution_that_solves():
    opening = task("play", goal="open-fewest", position=OPENINGS, hint="Try the two.")
    hints = [said(hint) for hint in opening.hints()]
    assert "Try the two." in hints[0] and "aces" in hints[-1]
    assert opening.grade(opening.solution().show).outcome is Outcome.SOLVED


def test_legal_or_not_asks_for_the_reason_too():
    short = task("legal", position=OPENINGS, play={"lay": ["K K 2"]})
    assert short.grade_legal(True).outcome is Outcome.SHORT
    assert short.grade_legal(False).outcome is Outcome.PROGRESS
    right = [rule for rule in short.reasons if short.grade_reason(rule).outcome is Outcome.SOLVED]
    assert right == [Rule.BELOW_MINIMUM] and len(short.reasons) == 4


def test_near_ties_for_the_safest_discard_are_accepted():
    position = {"hand": "K 9 8 2", "ours": ["Q Q Q"], "theirs": ["J J J"]}
    discarding = task("discard", position={**position, "pile": "2 9 9 9 9 9 9 8 8 8 8 8"})
    outcomes = {card: discarding.grade(play(discard=card)).outcome for card in ("9", "8", "K", "2")}
    assert outcomes == {"9": "solved", "8": "solved", "K": "short", "2": "note"}


def test_a_wild_card_is_not_called_safe_where_a_pair_can_take_it():
    keys = {"id": "x", "title": "X", "kind": "discard"}
    puzzle = Puzzle.model_validate({**keys, "position": {"hand": "K B3 2", "theirs": ["J J J"]}})
    grade = task_for(puzzle, shipped()["whitnack"].rules()).grade(play(discard="2"))
    assert grade.outcome is Outcome.NOTE and "A pair of twos can take a two" in said(grade)


def test_a_wrong_score_is_pointed_to_the_part_that_was_missed():
    counting = task("score", side={"ours": ["K K K K K K K"], "threes": "R3", "hands": ["5", ""]})
    assert counting.grade(665).outcome is Outcome.SOLVED
    assert "left out this part: red three" in said(counting.grade(565))
    assert "plus or a minus" in said(counting.grade(675))


def test_a_judgement_is_shown_as_advice():
    choices = ["Freeze", {"text": "Wait", "right": True}]
    judgement = task("judgement", question="Well?", choices=choices, advice_from="our captain")
    wrong, right = (judgement.grade(choice) for choice in judgement.choices)
    assert wrong.outcome is Outcome.SHORT
    caveat = right.remarks[-1]
    assert caveat.text == "This is advice, not a rule of play."
    assert caveat.source == "From our captain"


def test_picking_points_at_the_wrong_cards():
    picking = task("pick", pick="wilds", cards="K 2 9 Jk")
    assert picking.grade(read_cards("2 K")).cards == read_cards("K")
    assert picking.grade(read_cards("Jk 2")).outcome is Outcome.SOLVED


@pytest.mark.parametrize(
    ("kind", "keys", "words"),
    [
        ("play", {"goal": "open", "position": TENS}, "solved already"),
        ("play", {"goal": "go-out", "position": OPENINGS}, "can't be solved"),
        ("play", {"goal": "open", "position": OPENINGS, "play": {"lay": ["5 5 5"]}}, "not legal"),
        ("find-all", {"position": OPENINGS, "expect": "4"}, "the answer is"),
        ("find-all", {"position": {"hand": "Jk 2 2 A A A K K K Q Q Q 5 4"}}, "more than 30"),
    ],
)
def test_an_unsound_exercise_says_why(kind, keys, words):
    (problem,) = task(kind, **keys).problems()
    assert words in problem.message
