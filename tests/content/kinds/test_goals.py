"""Goals whose answers lie far down the list of plays, and those that there is no time to settle."""

import pytest

from tests.support import CASES, play, position
from trainer.content.checks.soundness import examine_files
from trainer.content.checks.warnings import oddities
from trainer.content.exercise import Goal
from trainer.content.kinds import goals, task_for
from trainer.content.kinds.goals import GoalSearch
from trainer.content.kinds.grades import Outcome
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.judge import judge
from trainer.engine.plays import Plays
from trainer.formats.documents import read_documents, read_file
from trainer.rulebooks import shipped

FILES = sorted((CASES / "goals").glob("*.yaml"))
TWO_LONG_SUITS = " ".join(f"{rank}{suit}" for rank in "AKQJT987654" for suit in "sh")


def task(text, rules="classic"):
    (document,) = read_documents(f"id: it\ntitle: It\nrules: {rules}\n{text}", "it.yaml")
    return task_for(document.validate(Puzzle), shipped()[rules].rules())


def said(found):
    return [problem.message for problem in found.problems()]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_solvable_puzzle_is_accepted_and_its_answers_are_right(file):
    assert [(f, found.problems) for f, found in examine_files([file], shipped())] == [(file, [])]
    found = PosedPuzzle(read_file(file)[0].validate(Puzzle), shipped()).home
    assert found.search.best.settled
    assert len(found.hints()) == 2
    for answer in [found.solution().show, *(verdict.play for verdict in found.solutions)]:
        assert found.grade(answer).outcome is Outcome.SOLVED


def test_the_best_turn_may_need_any_claim_and_any_lay_down_after_it():
    where = position(
        "K K Q Q Q J J 9 9 9 8 8 5 5 5 2 2 Jk", stage="draw", pile="4 4 4 J 8 6 7 2 K", score=3000
    )
    search = GoalSearch(where, Goal.MOST_POINTS, whole_turn=True)
    best, settled = search.best
    assert settled
    # All but the six and the seven, one of which is thrown.
    assert sorted(map(str, (*best.after.hand, best.play.discard))) == ["6", "7"]
    fewer = judge(where, play(claim=["K K K", "Q Q Q 2", "J J Jk"], discard="7"))
    assert search.shortfall(fewer) == "There are more than 150 points to be laid here."


def test_a_claim_keeps_back_the_suit_that_the_samba_needs():
    where = position(
        "Kh Ks Kd 7h 8h 9h 4c 5d", rules="samba", stage="draw", ours=["6 6 6"], pile="10h Jh Qh Kc"
    )
    (answer,) = GoalSearch(where, Goal.SAMBA, whole_turn=True).solutions()
    assert sorted(map(str, answer.play.claim[0].cards)) == ["Kc", "Kd", "Ks"]


def test_a_pair_that_the_claim_needs_is_not_counted_on_for_the_samba():
    where = position(
        "Kh Ks 7h 8h 9h 4c 5d", rules="samba", stage="draw", ours=["6 6 6"], pile="10h Jh Qh Kd Kc"
    )
    assert GoalSearch(where, Goal.SAMBA, whole_turn=True).best == (None, True)


def test_a_new_natural_canasta_counts_though_an_old_one_takes_a_wild_card():
    where = position("K 2 5 6", ours=["K K K K K K", "Q Q Q Q Q Q Q"])
    verdict = judge(where, play(lay=["K", "2 on Q"]))
    assert verdict.legal
    assert GoalSearch(where, Goal.NATURAL_CANASTA).shortfall(verdict) == ""


def test_expect_counts_every_table():
    text = (
        "kind: play\ngoal: lay\nposition: {hand: K K K Q Q Q J J J 9 9 9 2 Jk 5 6, ours: [4 4 4]}"
    )
    count = Plays(task(text).position).count
    assert count > 60
    assert said(task(f"{text}\nexpect: {count}")) == []
    assert len(said(task(f"{text}\nexpect: {count - 1}"))) == 1


def test_a_discard_that_must_wait_for_going_out_can_be_solved():
    where = "{hand: 9 9 9 5, ours: [K K K K K K K], partner_says: yes}"
    found = task(f"kind: play\ngoal: discard\nposition: {where}")
    assert said(found) == []
    assert found.solutions[0].goes_out


@pytest.mark.slow
def test_a_goal_is_proved_out_of_reach_in_a_hand_too_big_to_list():
    where = position(f"{TWO_LONG_SUITS} 4d 6d 8d 2c 2d Jk", rules="bolivia")
    assert not Plays(where).exact
    assert GoalSearch(where, Goal.WILD_CANASTA).best == (None, True)
    assert GoalSearch(where, Goal.GO_OUT).best.verdict.goes_out
    assert Plays(where, goes_out=True).first().goes_out


class TestASearchCutShort:
    WHERE = "position: {hand: K K K Q Q Q 9 5, ours: [4 4 4]}"

    @pytest.fixture(autouse=True)
    def no_time(self, monkeypatch):
        monkeypatch.setattr(goals, "_TO_SOLVE", 0)

    def test_never_calls_a_puzzle_unsolvable(self):
        (message,) = said(task(f"kind: play\ngoal: most-points\n{self.WHERE}"))
        assert message.startswith("These cards can be played in too many ways to try them all")

    def test_takes_the_authors_answer_and_the_learners(self):
        own = "play: {lay: [K K K, Q Q Q]}\nexpect: 1"
        found = task(f"kind: play\ngoal: most-points\n{self.WHERE}\n{own}")
        assert said(found) == []
        grade = found.grade(play(lay=["K K K", "Q Q Q"]))
        assert grade.outcome is Outcome.SOLVED
        assert grade.remarks[-1].text.endswith("an even better play may exist.")
        assert found.solution().title == "One answer"

    def test_holds_a_learner_to_the_authors_answer(self):
        own = "play: {lay: [K K K, Q Q Q]}"
        found = task(f"kind: play\ngoal: most-points\n{self.WHERE}\n{own}")
        assert found.grade(play(lay=["K K K"])).outcome is Outcome.SHORT


def test_a_count_that_the_first_release_cut_short_is_only_warned_of():
    written = "kind: play\ngoal: lay\nposition: {{hand: {}, ours: [5 5 5]}}\nexpect: {}"
    many = task(written.format("K K K K Q Q Q Q J J J 9 9 2 2 Jk 6", 60))
    assert many.search.count > 60
    assert said(many) == []
    assert [f"but there are {many.search.count}" in one.message for one in oddities(many)] == [True]
    few = task(written.format("K K K K 9 6", 1))
    assert said(few) == ['This expects "1", but the answer is "2".']


def with_a_foot(goal, hand, more=""):
    where = f"{{hand: {hand}, ours: [K K K K K, Q Q Q Q Q Q]{more}}}"
    return task(f"kind: play\ngoal: {goal}\nposition: {where}", "hand-and-foot")


def test_getting_into_the_foot_may_end_with_a_discard():
    found = with_a_foot("into-foot", "K K K K K Q")
    assert found.ends_turn and not said(found)
    kings = ["K K", "K K K"]
    assert found.grade(play(lay=kings)).outcome is Outcome.SHORT
    assert found.grade(play(lay=kings, discard="Q")).outcome is Outcome.SOLVED
    assert found.grade(play(lay=[*kings, "Q"])).outcome is Outcome.SOLVED
    at_once = with_a_foot("foot-at-once", "K K K K K Q")
    assert at_once.grade(play(lay=kings, discard="Q")).outcome is Outcome.SHORT
    assert at_once.search.count == 1


def test_the_last_card_may_simply_be_thrown():
    found = with_a_foot("into-foot", "Nine")
    assert (found.search.count, found.solution().show) == (1, play(discard="9"))


def test_several_canastas_and_a_mixed_one():
    two = with_a_foot("two-canastas", "K K 2 9 5")
    assert two.grade(play(lay=["K K"])).outcome is Outcome.SHORT
    assert two.grade(play(lay=["K K", "2 on Q"])).outcome is Outcome.SOLVED
    mixed = with_a_foot("mixed-canasta", "K K 2 9 5")
    assert mixed.grade(play(lay=["K K"])).outcome is Outcome.SHORT
    assert mixed.grade(play(lay=["K 2"])).outcome is Outcome.SOLVED


@pytest.mark.parametrize(
    ("goal", "more", "why"), [("into-foot", ", foot: 0", "no foot"), ("go-out", "", '"foot: 0"')]
)
def test_an_author_is_told_where_the_foot_must_be(goal, more, why):
    (message,) = said(with_a_foot(goal, "K K Q", more))
    assert why in message
