"""What a learner reads beyond the core path: in our own voice, and about their own game."""

import random
import re
from itertools import groupby

import pytest

from tests.support import shipped_catalogue
from trainer import paths
from trainer.content.checks.soundness import every_table
from trainer.content.kinds import ChoiceTask
from trainer.engine.cards import full_pack
from trainer.engine.plays import Plays
from trainer.engine.position import Position
from trainer.formats.positions import TableModel
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import FOLDER
from trainer.wording.dialect import in_table_words

BOOKS = shipped()
AMERICAN = BOOKS["american"].rules()
# With more, a question pushes the hand off a phone's screen.
LONGEST_QUESTION = 30


def side_readings(rules):
    course = shipped_catalogue().course(rules)
    return [course.reading(lesson.id) for lesson in course.path() if not lesson.core]


def task_words(task):
    choices = task.choices if isinstance(task, ChoiceTask) else ()
    said = [task.question, *task.exercise.hint, task.exercise.explanation]
    return [*said, *(words for choice in choices for words in (choice.text, choice.why))]


def lesson_words(reading):
    said = [reading.lesson.title, reading.lesson.summary, *reading.recap, *reading.can]
    for screen in reading.screens:
        said += [screen.say, screen.after, *(caption for _, caption in screen.show)]
        said += task_words(screen.task)
    return said


def side_words(rules):
    """Everything but the source lines, as it is shown."""
    said = [words for reading in side_readings(rules) for words in lesson_words(reading)]
    for puzzle, task in shipped_catalogue().offered(rules):
        said += [puzzle.title, *task_words(task)]
    return [in_table_words(words, rules) for words in said]


def having(pattern, texts):
    return [text for text in texts if re.search(pattern, text, re.IGNORECASE)]


def read(lesson, rules):
    return " ".join(lesson_words(shipped_catalogue().course(rules).reading(lesson)))


def test_no_shipped_file_speaks_of_the_club_guide():
    files = [file for top in (paths.LESSONS, paths.PUZZLES, FOLDER) for file in top.rglob("*.yaml")]
    texts = {file.name: " ".join(file.read_text(encoding="utf-8").split()) for file in files}
    assert len(texts) > 200
    guide = re.compile(r"\b(club|club's|the) guide\b(?!:)|by a slip", re.IGNORECASE)
    assert [name for name, text in texts.items() if guide.search(text)] == []


def test_no_generated_sentence_speaks_of_it_either():
    package = FOLDER.parent
    naming = re.compile(r"club(['’]s)? guide", re.IGNORECASE)
    found = [f for f in package.rglob("*.py") if naming.search(f.read_text(encoding="utf-8"))]
    assert found == [package / "formats" / "positions.py"]


def test_a_file_may_still_call_the_club_rulebook_by_its_former_name():
    assert TableModel(rules="British club guide").rules_from(BOOKS).book is BOOKS["club"]


@pytest.mark.parametrize("book", ["classic", "american", "samba"])
def test_advice_is_in_our_own_voice_and_credited_in_a_source_line(book):
    rules = BOOKS[book].rules()
    assert having(r"Culbertson|\bguide\b|club's notes", side_words(rules)) == []
    tasks = [screen.task for reading in side_readings(rules) for screen in reading.screens]
    advice = [task for task in tasks if isinstance(task, ChoiceTask) and task.is_advice]
    assert len(advice) > 10
    for task in advice:
        caveat = task.solution().remarks[-1]
        assert "not a rule" in caveat.text
        assert task.exercise.advice_from and task.exercise.advice_from in caveat.source


def test_an_american_learner_reads_only_about_their_own_game():
    said = side_words(AMERICAN)
    assert having(r"1950 laws|frozen|freez|upcard|concealed|11 cards|Jaques", said) == []
    unquoted = [re.sub("“[^”]*”", "", words) for words in said]
    assert having(r"\bpiles?\b|(natural|mixed) (canasta|meld)|(two|the) packs", unquoted) == []
    assert having(r"pack is the pack|dirty, dirty|clean, clean", said) == []


def test_an_american_table_that_adopts_the_penalties_is_taught_them():
    course = shipped_catalogue().course(AMERICAN.changed(point_penalties=True))
    assert "Drawing out of turn costs 100" in read("staying-out-of-trouble", course.rules)
    assert "Drawing out of turn" not in read("staying-out-of-trouble", BOOKS["club"].rules())


@pytest.mark.parametrize(
    ("book", "cards", "score", "chance", "said"),
    [
        ("classic", 11, 0, 0.63, "63 hands in 100"),
        ("classic", 12, 0, 0.70, "about 70 after one draw"),
        ("classic", 11, 1600, 1 / 3, "one hand in three is dealt 90"),
        ("classic", 11, 3200, 1 / 8, "one in eight is dealt 120"),
        ("parlour", 11, 0, 3 / 5, "three hands in five"),
        ("parlour", 11, 3200, 1 / 10, "one hand in ten"),
        ("american", 13, 0, 1 / 6, "one hand in six"),
        ("american", 14, 0, 1 / 4, "one hand in four can open with 125"),
        ("american", 14, 3200, 1 / 10, "one hand in ten can lay 155"),
        ("american", 14, 5200, 1 / 25, "one in 25 can lay 180"),
    ],
)
def test_the_odds_of_opening_are_those_of_the_learners_game(book, cards, score, chance, said):
    rules, shuffled, deals = BOOKS[book].rules(), random.Random(1), 3000
    pack = [card for card in full_pack(rules.packs) if not rules.is_laid_out(card)]
    hands = (tuple(shuffled.sample(pack, cards)) for _ in range(deals))
    opened = sum(bool(Plays(Position(rules, hand, score=score))) for hand in hands)
    assert opened / deals == pytest.approx(chance, abs=0.02)
    assert said in read("odds", rules)


@pytest.mark.parametrize(("book", "players"), [("samba", 4), ("classic", 2), ("three-pack", 6)])
def test_no_odds_are_given_for_a_deal_that_was_not_counted(book, players):
    assert "hands in" not in read("odds", BOOKS[book].rules(players))


@pytest.mark.slow
@pytest.mark.parametrize("rules", every_table(BOOKS), ids=repr)
def test_each_side_lesson_has_a_picture_a_finish_and_short_questions(rules):
    readings = side_readings(rules)
    assert [r.lesson.id for r in readings if not (r.lesson.cards and r.can)] == []
    chapters = [chapter for chapter, _ in groupby(r.lesson.chapter for r in readings)]
    assert len(chapters) == len(set(chapters))
    questions = [screen.task.question for reading in readings for screen in reading.screens]
    assert [words for words in questions if len(words.split()) > LONGEST_QUESTION] == []


def test_every_puzzle_has_a_short_question():
    questions = [posed.home.question for posed in shipped_catalogue().all_posed()]
    assert [words for words in questions if len(words.split()) > LONGEST_QUESTION] == []
