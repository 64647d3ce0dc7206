import random

import pytest

from tests.support.brute_force import random_rules
from trainer.analysis.compare.answers import Unlisted, answer_of, choices_of
from trainer.analysis.compare.finder import MOST_QUESTIONS, Finder
from trainer.files.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import shelve
from trainer.wording.options import answer, answer_label

HOUSE = "id: ours\nextends: american\noptions: {garbage_hand_bonus: 5, rule_of_five: yes}"
BOOKS = shelve(read_documents(HOUSE), shipped()).books
TABLES = [book.rules(players) for book in BOOKS.values() for players in book.players]


def labels(question):
    return [answer_label(question.option, answer) for answer in question.choices]


def truthfully(search, rules, unsure=lambda: False):
    while question := search.question:
        assert len(set(labels(question))) == len(question.choices)
        true = answer_of(rules, question.option)
        if true not in question.choices:
            assert not choices_of(question.option), "only a figure may be left unlisted"
            true = Unlisted.SOMETHING_ELSE
        assert true in question.choices
        search = search.having_chosen(question, Unlisted.NOT_SURE if unsure() else true)
    return search


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_true_answers_find_the_rulebook_in_a_few_questions(rules):
    search = truthfully(Finder.among(BOOKS.values(), rules.players), rules)
    assert search.tables == (rules,)
    assert len(search.asked) <= 4


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_program_may_answer_by_the_place_of_its_table(rules):
    search = Finder.among(BOOKS.values(), rules.players)
    while question := search.question:
        said = [answer(question.table(n), question.option) for n in range(len(question.answers))]
        assert len(set(said)) == len(said) > 1
        search = search.answered(question, [rules in some for some in question.answers].index(True))
    assert search.tables == (rules,)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_true_answers_never_rule_a_table_out_whatever_is_not_known(rules):
    rng = random.Random(repr(rules))
    for players in (None, None, rules.players, rules.players):
        start = Finder.among(BOOKS.values(), players)
        search = truthfully(start, rules, lambda: rng.random() < 0.5)
        assert rules.book in [table.book for table in search.tables]


@pytest.mark.parametrize("book", shipped())
def test_house_rules_that_are_not_on_the_shelf_have_a_true_answer_to_every_question(book):
    rng = random.Random(book)
    for _ in range(10):
        rules = random_rules(rng, book, house=True)
        start = Finder.among(shipped().values(), rules.players)
        search = truthfully(start, rules, lambda: rng.random() < 0.4)
        base = shipped()[book].rules(rules.players)
        for table in search.tables:
            assert len(search.misfits(table)) <= len(search.misfits(base))
            for option in search.misfits(table):
                assert answer_of(table, option) != answer_of(rules, option)


def test_not_being_sure_rules_nothing_out_and_the_questions_end():
    search = start = Finder.among(BOOKS.values())
    while question := search.question:
        search = search.having_chosen(question, Unlisted.NOT_SURE)
    assert search.tables == start.tables == tuple(book.rules() for book in BOOKS.values())
    assert len(set(search.asked)) == MOST_QUESTIONS


def test_no_wilds_on_a_canasta_is_offered_though_no_rulebook_left_says_so():
    classic, laws = BOOKS["classic"].rules(), BOOKS["laws-1950"].rules()
    search = Finder((classic, laws))
    while (question := search.question).option != "wilds_on_canasta":
        search = search.having_chosen(question, Unlisted.NOT_SURE)
    assert labels(question)[2:] == ["No", "None of these", "I’m not sure"]
    search = search.having_chosen(question, "never")
    assert search.tables == (classic, laws)
    assert search.misfits(classic) == {"wilds_on_canasta": "never"}


def test_nobody_is_asked_to_tell_a_minimum_of_15_from_none():
    search = Finder((BOOKS["classic"].rules(), BOOKS["laws-1950"].rules()))
    while question := search.question:
        assert question.option != "minimum_below_zero"
        search = search.having_chosen(question, Unlisted.NOT_SURE)
    assert len(search.asked) < MOST_QUESTIONS
