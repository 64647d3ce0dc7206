"""Whatever an American learner reads says pack, deck, clean and dirty."""

import ast
import io
from pathlib import Path

import pytest
from pypdf import PdfReader

import trainer
from tests.support import shipped_catalogue
from tests.support.british_words import british_words
from trainer import printing
from trainer.content.drills import drill, drill_themes
from trainer.content.kinds import ChoiceTask, task_for
from trainer.rulebooks import shipped
from trainer.wording.dialect import in_table_words
from trainer.wording.glossary import glossary

AMERICAN = shipped()["american"].rules()
# Where the faults, the coach, the game's log, the scores and the grades get their sentences.
SPEAKERS = ("wording", "coach", "content/kinds", "content/drills")
# These hold patterns rather than sentences, and the glossary is read whole below.
SILENT = ("dialect.py", "glossary")


def slips(texts):
    return [slip for text in texts for slip in british_words(in_table_words(text, AMERICAN))]


def sentences_in(node):
    """Its strings of several words, but for docstrings. A blank stands as a figure."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "9" for part in node.values)
        inner = [part for part in node.values if not isinstance(part, ast.Constant)]
    elif isinstance(node, ast.Constant):
        if isinstance(node.value, str) and " " in node.value:
            yield node.value
        return
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    else:
        inner = ast.iter_child_nodes(node)
    for child in inner:
        yield from sentences_in(child)


def said_by(task):
    choices = task.choices if isinstance(task, ChoiceTask) else ()
    yield from (task.question, task.exercise.explanation, *task.exercise.hint)
    yield from (words for choice in choices for words in (choice.text, choice.why))


def test_every_sentence_in_the_code():
    root = Path(trainer.__file__).parent
    files = [file for folder in SPEAKERS for file in (root / folder).rglob("*.py")]
    trees = [ast.parse(f.read_text("utf-8")) for f in files if not set(SILENT) & set(f.parts)]
    sentences = [said for tree in trees for said in sentences_in(tree)]
    assert sum("pile" in said for said in sentences) > 100
    assert not slips(sentences)


def test_the_glossary():
    terms = glossary(AMERICAN)
    assert not british_words("\n".join(f"{t.heading}\n{t.meaning}\n{t.more}" for t in terms))


@pytest.mark.slow
def test_the_lessons():
    course, texts = shipped_catalogue().course(AMERICAN), []
    for lesson in course.path():
        reading = course.reading(lesson.id)
        texts += [lesson.title, lesson.summary, lesson.chapter, *reading.recap, *reading.can]
        for screen in reading.screens:
            texts += [screen.say, screen.after, *(caption for _, caption in screen.show)]
            texts += said_by(screen.task) if screen.task else []
    assert not slips(texts)


@pytest.mark.slow
def test_the_puzzles_and_drills():
    drills = [drill(theme, AMERICAN, seed) for theme in drill_themes(AMERICAN) for seed in (1, 2)]
    posed = [*shipped_catalogue().offered(AMERICAN), *((d, task_for(d, AMERICAN)) for d in drills)]
    assert not slips(text for puzzle, task in posed for text in (puzzle.title, *said_by(task)))


@pytest.mark.slow
def test_the_handouts():
    catalogue = shipped_catalogue()
    about_the_pile = (p for p in catalogue.puzzles() if "pile" in p.title and p.rules == "american")
    puzzles = [catalogue.posed(puzzle.id) for puzzle in about_the_pile]
    sheet = printing.Sheet("Pile night", puzzles, AMERICAN)
    made = [
        *(make(sheet, printing.Paper.A4) for make in (printing.worksheet, printing.answer_sheet)),
        *(make(AMERICAN, printing.Paper.A4) for make in (printing.rule_card, printing.score_sheet)),
    ]
    pages = (page for pdf in made for page in PdfReader(io.BytesIO(pdf)).pages)
    printed = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert all(words in printed for words in ("Pile night", "The pack", "two decks", "Dirty"))
    assert not british_words(printed.replace("Pile night", ""))
