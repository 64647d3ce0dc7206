"""The class's commonest faults, and the puzzles that go with each."""

import json
from itertools import combinations

import pytest

from tests.support import shipped_catalogue
from tests.support.taught_class import (
    PAIR,
    QUESTION,
    SHORT,
    TaughtClass,
    lay,
    wrong_choice,
)
from trainer.catalogue.ready_courses import ready_courses
from trainer.content.exercise import Kind
from trainer.content.kinds import LegalTask
from trainer.engine.faults import Rule
from trainer.engine.play import Group, Play
from trainer.progress.classes.class_faults import class_faults, recent_weeks
from trainer.progress.classes.homework import entry_for
from trainer.progress.classes.topic_puzzles import MOST_PUZZLES, TopicPuzzles
from trainer.progress.classes.topics import FaultTopic, Skill, skill_in, topics_of
from trainer.progress.classes.wrong_answers import most_tried, rules_broken
from trainer.progress.log.answers import write_answer
from trainer.rulebooks import shipped
from trainer.store import Store, organiser
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.results import WrongTry
from trainer.store.classes.weeks import Week

pytestmark = pytest.mark.slow
CLASSIC = shipped()["classic"].rules()
TURN = "puzzle:from-first-card-to-last"
ALLOWED = {"said": "Allowed", "button": "allowed"}
NOT_ALLOWED = {"said": "Not allowed", "button": "not-allowed"}


@pytest.fixture
def club(tmp_path):
    store = Store(tmp_path / "club.sqlite3")
    key = organiser.sign_in(store, organiser.reset_key(store))
    yield TaughtClass(store, key, [QUESTION], [PAIR], [SHORT], [TURN])
    store.close()


def faults_of(club, **how):
    return class_faults(club.term(**how), shipped_catalogue())


def topics(item, answer, rules=CLASSIC):
    entry = entry_for(item, shipped_catalogue(), rules)
    return topics_of(entry, item, json.dumps(answer), shipped_catalogue(), rules)


def puzzles_on(topic, item, rules=CLASSIC, lessons=()):
    week = Week("w", "Week", rules.book.id, items=tuple(lessons))
    entry = entry_for(item.partition("#")[0], shipped_catalogue(), rules)
    chosen = TopicPuzzles(topic, entry, item, shipped_catalogue(), rules)
    return chosen.for_class(ClubClass("c", "Class", rules.book.id, weeks=(week,)))


def test_faults_rank_by_how_many_pupils_made_them_with_recent_weeks_first(club):
    ann, bob, cy = everyone = [club.join(name) for name in ("Ann", "Bob", "Cy")]
    for who in everyone:
        club.tries(who, QUESTION, "short", wrong_choice(QUESTION, CLASSIC))
        club.tries(who, TURN, "illegal", lay("6 6 6"))
    for meld in ("Q Q Q", "5 5 5", "5 5 5"):
        club.tries(cy, SHORT, "illegal", lay(meld))
    for who in (ann, bob):
        club.tries(who, PAIR, "short", ALLOWED)
    faults = faults_of(club)
    assert [(f.topic.title, f.learner_ids, f.weeks, f.recent) for f in faults] == [
        ("A meld too short", {ann, bob}, [2], True),
        ("Too few points to open", {cy}, [3], True),
        ("Your turn", {ann, bob, cy}, [1], False),
    ]
    assert json.loads(faults[1].example[1].written) == lay("5 5 5")
    lately = faults_of(club, weeks=recent_weeks(club.the_class))
    assert [fault.topic for fault in lately] == [fault.topic for fault in faults[:2]]


def test_an_example_breaks_just_its_own_rule_and_a_replay_adds_nothing(club):
    ann, bob, cy = (club.join(name) for name in ("Ann", "Bob", "Cy"))
    for who, melds in ((ann, ["Q Q Q", "9 9"]), (bob, ["Q Q Q", "9 9"]), (cy, ["Q Q Q"])):
        club.tries(who, SHORT, "illegal", lay(*melds))
    club.tries(cy, PAIR)
    club.tries(cy, PAIR, "short", ALLOWED)
    by_rule = {fault.topic.rule: fault for fault in faults_of(club)}
    assert by_rule[Rule.MELD_TOO_SHORT].learner_ids == {ann, bob}
    assert json.loads(by_rule[Rule.BELOW_MINIMUM].example[1].written) == lay("Q Q Q")


@pytest.mark.parametrize(
    ("item", "answer", "expected"),
    [
        (PAIR, ALLOWED, [FaultTopic("A meld too short", Rule.MELD_TOO_SHORT)]),
        (
            "puzzle:half-and-half",
            NOT_ALLOWED,
            [FaultTopic("Wild cards", item="puzzle:half-and-half")],
        ),
        (TURN, lay("8 8 2", "6 6 6"), [Skill.WHOLE_TURN.topic]),
        (
            "puzzle:your-first-count",
            {"total": 5},
            [FaultTopic("Adding up a score", skill=Skill.SCORE)],
        ),
        ("puzzle:kings-nines-and-sixes", {"said": "That's all", "button": "thats-all"}, None),
        # Right as the puzzle now stands, and with cards that it no longer has.
        (PAIR, NOT_ALLOWED, []),
        (SHORT, lay("A A A"), []),
    ],
)
def test_what_a_wrong_answer_is_about(item, answer, expected):
    skill = [FaultTopic("Seeing all that a hand can lay", skill=Skill.MOST_POINTS)]
    assert topics(item, answer) == (skill if expected is None else expected)


@pytest.mark.parametrize(
    ("book", "rule"),
    [
        ("classic", Rule.BELOW_MINIMUM),
        ("classic", Rule.PILE_NEEDS_PAIR),
        ("classic", Rule.TOO_MANY_WILDS),
        ("classic", Rule.NOT_IN_HAND),
        ("american", Rule.DISCARD_BARRED),
        ("american", Rule.NO_PURE_MELD),
        ("hand-and-foot", Rule.MELD_CLOSED),
    ],
)
def test_a_rules_puzzles_turn_on_it_under_the_classs_rules_and_are_not_all_refused(book, rule):
    rules, item = shipped()[book].rules(), "puzzle:kings-nines-and-sixes"
    itself, *others = puzzles = puzzles_on(FaultTopic("", rule), item, rules)
    assert (itself.puzzle.id, len(puzzles)) == ("kings-nines-and-sixes", MOST_PUZZLES)
    tasks = [posed.under(rules) for posed in others]
    assert all(task.rules == rules and not task.problems() for task in tasks)
    verdicts = [task.verdict for task in tasks if isinstance(task, LegalTask)]
    refused = [{fault.rule for fault in one.faults} for one in verdicts if not one.legal]
    assert refused and all(rule in broken for broken in refused)
    assert len(refused) < len(verdicts)
    again = puzzles_on(FaultTopic("", rule), item, rules)
    assert [posed.puzzle for posed in again] == [posed.puzzle for posed in puzzles]


def test_a_rule_that_dealt_hands_seldom_meet_is_made_up_from_its_lesson():
    puzzles = puzzles_on(FaultTopic("", Rule.ONE_CARD_HAND), "puzzle:one-and-one")
    assert len(puzzles) == 4
    assert puzzles[-1].puzzle.lesson == puzzles[0].puzzle.lesson == "going-out"


def test_a_skills_puzzles_all_call_for_it_and_follow_no_later_lesson():
    skill, item = Skill.CANASTA, "puzzle:jacks-or-sixes"
    puzzles = puzzles_on(FaultTopic("Reworded", skill=skill), item, lessons=["lesson:canastas"])
    assert [skill_in(posed.under(CLASSIC)) for posed in puzzles] == [skill] * MOST_PUZZLES
    assert {posed.puzzle.lesson for posed in puzzles} == {"canastas", None}
    turns = puzzles_on(Skill.WHOLE_TURN.topic, TURN)
    assert [posed.puzzle.kind for posed in turns] == [Kind.TURN] * MOST_PUZZLES


def test_a_lessons_step_is_printed_with_the_words_that_led_up_to_it():
    entry = entry_for("lesson:frozen-pile", shipped_catalogue(), CLASSIC)
    screen = next(one for one in entry.screens if one.task and one.say and "Tap" not in one.say)
    item = f"{entry.item}#{screen.place}"
    step, *others = puzzles_on(FaultTopic("The frozen pile", item=item), item)
    assert step.under(CLASSIC).answer == screen.task.answer
    assert step.puzzle.question.startswith(screen.say[:30])
    assert others[0].puzzle.lesson == "frozen-pile"


def test_a_lessons_step_keeps_the_cards_that_its_question_points_at():
    item = "lesson:when-to-go-out#0"
    step, *_ = puzzles_on(FaultTopic("", item=item), item)
    assert "Their kings: six kings." in step.puzzle.question
    assert step.puzzle.question.index("Their nines") < step.puzzle.question.index("these melds")


@pytest.mark.parametrize("book", ready_courses())
def test_every_wrong_answer_in_a_ready_course_that_has_a_topic_has_an_example(book):
    """The quick way of sorting answers must agree with grading them in full."""
    rules, catalogue, wrong = shipped()[book].rules(), shipped_catalogue(), 0
    for week in ready_courses()[book].weeks_under(catalogue, rules):
        for entry in (entry_for(item, catalogue, rules) for item in week.items):
            for item, (_, task) in entry.exercises.items():
                hand = task.scene.hand[:4] if task.scene else ()
                plays = [Play(lay=(Group(cards),)) for cards in combinations(hand, 3)][:2]
                for answer in (*task.buttons, *plays, Play(), hand[:1], 5):
                    written = json.dumps(write_answer(answer))
                    graded = next(most_tried([entry], [WrongTry(item, written, [])]), None)
                    broken = graded and tuple(dict.fromkeys(f.rule for f in graded.grade.faults))
                    assert rules_broken(task, written) == broken, (item, written)
                    wrong += graded is not None
    assert wrong > 200
