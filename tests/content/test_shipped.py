"""The course and the bank of puzzles that ship."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.support import shipped_catalogue
from trainer import paths
from trainer.content.checks.pacing import pacing_problems
from trainer.content.checks.soundness import every_table, examine_files, examine_lesson
from trainer.content.checks.warnings import oddities
from trainer.content.exercise import Goal, Kind
from trainer.content.themes import LEVELS, Theme
from trainer.engine.possible_faults import possible_faults
from trainer.formats.documents import read_file
from trainer.formats.warnings import warnings_in
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import FOLDER
from trainer.wording.rulings import rulings_of

BOOKS = shipped()
HOUSE_RULES = [
    ("classic", {"rule_of_five": True}),
    ("classic", {"wild_melds": "allowed"}),
    ("classic", {"closed_canastas": True, "must_discard": True}),
    ("classic", {"pure_sevens": True, "pure_aces": True}),
    ("classic", {"max_wilds": 2, "natural_pair_always": True}),
    ("classic", {"max_wilds": 0}),
    ("american", {"max_wilds": 0}),
    ("american", {"max_wilds": 1, "canastas_to_go_out": 3}),
    ("club", {"asking_partner": "required", "wild_discard_barred": True}),
    ("american", {"rule_of_five": True, "dead_ranks": False}),
    ("three-pack", {"sequences": True}),
    (
        "american",
        {"minimums_by_deal": (125, 155, 180), "eighth_card_going_out": True}
        | {"canasta_waives_minimum": "natural-or-wild", "held_black_three_penalty": 100},
    ),
    ("league", {"special_hand_list": [{"name": "Twins", "shape": "7, 7", "award": 3000}]}),
    (
        "samba",
        {"top_card_onto_sequence": True, "several_sets": True, "wild_share": "half-the-naturals"},
    ),
    (
        "hand-and-foot",
        {"packs": 8, "hand_size": 14, "foot_size": 14, "draw": 3, "smallest_pile": 7}
        | {"eights_and_nines_count_five": True, "sevens_bonus": 1500}
        | {"must_discard": False, "last_discard_forbidden": True},
    ),
    (
        "hand-and-foot",
        {"hand_size": 10, "foot_size": 10, "pile_cards_taken": 3, "closed_canastas": False}
        | {"pile_freezes": True, "natural_pair_always": False, "natural_and_wild_take_pile": True}
        | {"canastas_to_go_out": 7, "natural_canastas_to_go_out": 3}
        | {"mixed_canastas_to_go_out": 4, "partner_must_be_in_foot": True},
    ),
]
HOUSE_TABLES = [BOOKS[book].rules().changed(**options) for book, options in HOUSE_RULES]


@pytest.fixture(scope="module")
def catalogue():
    return shipped_catalogue()


@pytest.fixture(scope="module")
def puzzles(catalogue):
    return [posed.puzzle for posed in catalogue.all_posed()]


@pytest.mark.slow
def test_every_puzzle_and_rulebook_is_sound_and_free_of_warnings():
    checked = dict(examine_files([paths.PUZZLES, FOLDER], BOOKS))
    assert len(checked) > 150
    assert [str(one) for found in checked.values() for one in found.problems + found.warnings] == []


def test_every_lesson_file_is_read_without_a_warning(catalogue):
    documents = [one for file in paths.LESSONS.glob("*.yaml") for one in read_file(file)]
    assert [str(warning) for one in documents for warning in warnings_in(one)] == []
    assert len(documents) == len(catalogue.lessons)


@pytest.mark.slow
@pytest.mark.parametrize("rules", every_table(BOOKS), ids=repr)
def test_every_lesson_is_sound_and_free_of_warnings_wherever_it_is_shown(catalogue, rules):
    course = catalogue.course(rules)
    for reading in map(course.reading, course.lessons):
        odd = [one for screen in reading.screens if screen.task for one in oddities(screen.task)]
        assert [str(one) for one in (*reading.problems, *pacing_problems(reading), *odd)] == []


@pytest.mark.parametrize(
    ("book", "options"),
    [
        ("classic", {"hand_size": 13, "draw": 2}),
        ("american", {"hand_size": 11}),
        ("american", {"hand_size": 15, "draw": 2}),
        ("classic", {"minimums": {0: 500}}),
        ("american", {"minimums": {0: 500}}),
    ],
)
def test_every_lesson_suits_a_house_deal_or_minimum(catalogue, book, options):
    rules = BOOKS[book].rules().changed(**options)
    found = [examine_lesson(lesson, [rules]) for lesson in catalogue.lessons.values()]
    assert [str(one) for each in found for one in each.problems + each.warnings] == []


@pytest.mark.slow
def test_a_puzzle_is_free_of_warnings_wherever_it_is_offered(catalogue):
    sizes = Counter()
    by_hand = {(r.book.id, r.hand_size, r.draw, r.has_partner): r for r in every_table(BOOKS)}
    for posed in catalogue.all_posed():
        scene = posed.home.scene
        if scene and scene.has_melded and posed.puzzle.kind is not Kind.DISCARD:
            continue
        for task in filter(None, map(posed.under, by_hand.values())):
            assert list(oddities(task)) == [], (posed.puzzle.id, task.rules)
            sizes[scene and len(task.scene.hand)] += 1
    assert sizes[17] > 40


def test_steps_keep_their_places_in_learners_records(catalogue):
    cases = Path(__file__).parents[1] / "cases" / "lesson-places.yaml"
    for lesson_id, kinds in yaml.safe_load(cases.read_text(encoding="utf-8")).items():
        lesson = catalogue.lessons[lesson_id]
        steps = dict(zip(lesson.places, lesson.steps, strict=True))
        assert [steps[place].do.kind for place in range(len(kinds.split()))] == kinds.split()


@pytest.mark.parametrize("rules", every_table(BOOKS), ids=repr)
@pytest.mark.slow
def test_the_course_shows_every_ruling_as_ours(catalogue, rules):
    course = catalogue.course(rules)
    screens = [screen for lesson in course.lessons for screen in course.reading(lesson).screens]
    verdicts = [s.task.solution() for s in screens if s.task and s.task.exercise.play]
    said = [s.after for s in screens] + [r.source for v in verdicts for r in v.remarks]
    marked = " ".join(words.lower().partition("our ruling")[2] for words in said)
    assert [r.text for r in rulings_of(rules) if r.text.lower() not in marked] == []


@pytest.mark.slow
def test_every_lesson_is_sound_under_house_rules(catalogue):
    courses = map(catalogue.course, HOUSE_TABLES)
    readings = [course.reading(lesson) for course in courses for lesson in course.lessons]
    assert [str(p) for one in readings for p in (*one.problems, *pacing_problems(one))] == []


@pytest.mark.slow
def test_each_path_teaches_every_fault_that_its_rules_can_raise(catalogue):
    untaught = {}
    for rules in every_table(BOOKS) + HOUSE_TABLES:
        course = catalogue.course(rules)
        for rule in possible_faults(rules):
            lesson = course.teaching(rule)
            screens = course.reading(lesson.id).screens if lesson else ()
            if not any(rule in screen.teaches for screen in screens):
                untaught.setdefault(rule.value, []).append((rules.book.id, rules.players))
    assert untaught == {}


@pytest.mark.parametrize("book", BOOKS)
def test_each_rulebook_has_a_whole_course_and_puzzles(catalogue, book):
    rules = BOOKS[book].rules()
    course = catalogue.course(rules)
    assert len(course.lessons) >= 28
    assert list(course.lessons)[:3] == ["first-deal", "cards-and-values", "the-turn"]
    for lesson in (lesson for lesson in course.lessons.values() if not lesson.is_deal):
        assert course.reading(lesson.id).recap, lesson.id
        assert next(catalogue.after_lesson(lesson, rules), None), f"no puzzle after {lesson.id}"
    first = catalogue.after_lesson(course.lessons["cards-and-values"], rules)
    assert {puzzle.lesson for puzzle in first} == {"cards-and-values"}
    assert any(posed.home.rules.book.id == book for posed in catalogue.all_posed())


def test_someone_who_knows_classic_takes_only_the_differences(catalogue):
    classic, samba = (catalogue.course(BOOKS[book].rules()) for book in ("classic", "samba"))
    new = {reading.lesson.id: reading for reading in samba.new_since(classic)}
    assert new["sequences"] == samba.reading("sequences")
    steps = sum(len(samba.reading(lesson).screens) for lesson in samba.lessons)
    assert sum(len(reading.screens) for reading in new.values()) < steps / 2
    assert not list(classic.new_since(classic))
    assert "odds" in new
    # The same exercise, with a few more ways to solve it, is nothing new.
    club = catalogue.course(BOOKS["club"].rules())
    assert not club.new_in("opening-with-the-pile", classic).screens
    assert all(reading.recap for reading in club.new_since(classic))
    parlour = catalogue.course(BOOKS["parlour"].rules())
    assert any("concealed" in screen.say for screen in parlour.new_in("going-out", classic).screens)


def test_the_bank_is_broad(catalogue, puzzles):
    books = Counter(posed.home.rules.book.id for posed in catalogue.all_posed())
    assert len(puzzles) >= 150
    assert sum(puzzle.kind is Kind.DISCARD for puzzle in puzzles) >= 30
    assert books["american"] >= 25
    assert books["samba"] + books["bolivia"] >= 15
    assert {puzzle.level for puzzle in puzzles} == set(LEVELS)
    assert {puzzle.theme for puzzle in puzzles} == set(Theme)
    assert {puzzle.kind for puzzle in puzzles} >= set(Kind) - {Kind.PICK}
    goals = {Goal.OPEN, Goal.OPEN_FEWEST, Goal.MOST_POINTS, Goal.TAKE_PILE, Goal.MAKE_CANASTA}
    assert {puzzle.goal for puzzle in puzzles} >= {*goals, Goal.GO_OUT}


@pytest.mark.parametrize(
    ("book", "fewest", "faults"),
    [
        ("hand-and-foot", 40, "meld-closed black-threes must-discard pile-needs-pair"),
        ("whitnack", 40, "partner-not-in-foot too-many-wilds"),
        ("league", 25, "canasta-in-opening unfinished-meld no-discard-left rule-of-five"),
    ],
)
def test_the_games_that_clubs_play_have_puzzles_written_for_them(catalogue, book, fewest, faults):
    own = [
        puzzle
        for puzzle, _ in catalogue.offered(BOOKS[book].rules())
        if puzzle.rules in ("hand-and-foot", "whitnack", "league")
    ]
    assert len(own) >= fewest
    assert {puzzle.level for puzzle in own} == set(LEVELS)
    verdicts = Counter(puzzle.expect for puzzle in own if puzzle.kind is Kind.LEGAL)
    assert set(verdicts) >= set(faults.split())
    assert 0.4 <= verdicts["legal"] / verdicts.total() <= 0.6


def test_each_puzzle_has_words_of_its_own(catalogue, puzzles):
    assert [p.id for p in puzzles if not (p.hint and p.explanation)] == []
    assert [p.id for p in puzzles if p.lesson and p.lesson not in catalogue.lessons] == []
    for key in ("title", "explanation"):
        times = Counter(getattr(puzzle, key) for puzzle in puzzles)
        assert [words for words, count in times.items() if count > 1] == []
