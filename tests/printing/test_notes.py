import re

import pytest

from tests.printing.support import Printed
from tests.support import shipped_catalogue
from tests.support.guided_deals import STACKED, played, script_of
from trainer import printing
from trainer.content.deals.walkthrough import walk_through
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import read_under
from trainer.formats.documents import read_documents
from trainer.printing import Paper
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


def notes(lesson, rules=CLASSIC, paper=Paper.A4):
    course = shipped_catalogue().course(rules)
    reading = course.reading(lesson) if isinstance(lesson, str) else read_under(lesson, rules)
    return Printed(printing.lesson_notes(reading, rules, paper))


def own(text):
    (document,) = read_documents(f"id: own\n{text}")
    return document.validate(Lesson)


def test_notes_have_the_words_the_cards_and_each_exercise_worked_through():
    text = notes("melds").text
    in_order = [
        "Three or more of a kind, laid face up.",
        "Rules: Classic, for four players.",
        "Meld the three queens.",
        "Lay Q Q Q.",
        "Not allowed. J J is only two cards.",
        "Remember",
        "More, when you are ready",
        "May you lay three eights?",
    ]
    places = [text.index(words) for words in in_order]
    assert places == sorted(places)
    assert "Q♢Q♡Q♠" in text.replace(" ", "")


def test_notes_follow_the_rules_the_players_and_the_tables_words():
    assert "the sequence" in notes("melds", shipped()["samba"].rules()).text
    assert "sequence" not in notes("melds").text
    assert "your partner" in notes("first-deal").text
    assert "partner" not in notes("first-deal", shipped()["classic"].rules(2)).text
    assert "one clean book" in notes("going-out-deal", shipped()["hand-and-foot"].rules()).text


def test_a_guided_deal_is_printed_turn_by_turn_to_its_score():
    text = notes("first-deal", paper=Paper.LETTER).text
    *_, game = played(script_of("first-deal", CLASSIC).deal, CLASSIC)
    assert text.count("Your hand") == 3
    assert "take the pile" in text and "on the kings" in text
    assert f"Your side: {game.deal.scores[0].total}" in text


@pytest.mark.parametrize("lesson", STACKED)
def test_the_printed_deal_is_the_one_that_the_guide_leads_a_learner_through(lesson):
    rules = shipped()["american"].rules()
    script = script_of(lesson, rules)
    turns, game = walk_through(script, rules)
    *_, at_the_table = played(script.deal, rules)
    assert game.actions == at_the_table.actions
    said = [move.says for turn in turns for move in turn.moves if move.says]
    assert len(said) == len(set(said)) > 2


def test_a_shuffled_deal_says_how_to_set_one_up():
    assert "Each player is dealt 11 cards." in notes("whole-deal").text


def test_a_lesson_for_other_rules_says_so():
    lesson = own("title: Sambas\nwhen: {sequences: yes}\nsteps: [{say: Seven in a row.}]")
    text = notes(lesson).text
    assert "nothing to teach under these rules" in text and "Seven in a row" not in text


def test_a_clubs_longest_words_and_rows_stay_text_and_run_over_pages():
    words, cards = "<b>Łódź</b> & more. " * 480, "K " * 150
    picture = f"{{cards: {cards}, caption: {words} Seen}}"
    step = f"{{say: {words} Said, show: [{picture}, {{cards: 2 2, caption: {'W' * 120}}}]}}"
    printed = notes(own(f"title: <i>Ours\nsteps: [{step}]\nrecap: {words} Recapped"))
    assert printed.text.startswith("<i>Ours") and printed.text.count("<b>Łódź</b>") == 3 * 480
    assert all(end in printed.text for end in ("Said", "Seen", "Recapped"))


@pytest.mark.slow
def test_every_shipped_lesson_prints_with_no_word_of_tapping():
    waiting = set(shipped_catalogue().lessons)
    tables = [shipped()[book].rules() for book in ("american", "hand-and-foot", *shipped())]
    for rules in (tables[0].changed(special_hands=True), *tables):
        course = shipped_catalogue().course(rules)
        for lesson in (one for one in course.lessons.values() if one.id in waiting):
            waiting.remove(lesson.id)
            text = notes(lesson.id, rules).text
            assert not re.search(r"\b[Tt]ap\b|□|“Check”", text), lesson.id
    assert not waiting
