import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.strategies import house_rules
from trainer.analysis.compare.answers import Unlisted, answer_of, choices_of
from trainer.analysis.compare.finder import MOST_QUESTIONS, Finder
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents
from trainer.wording.options import answer, answer_label

HOUSE = "id: ours\nextends: american\noptions: {garbage_hand_bonus: 5, rule_of_five: yes}"
BOOKS = load_documents(read_documents(HOUSE), shipped()).books
TABLES = [book.rules(players) for book in BOOKS.values() for players in book.players]
# For each question in turn, whether the answer is "I’m not sure".
DOUBTS = st.tuples(*[st.booleans()] * MOST_QUESTIONS)


def labels(question):
    return [answer_label(question.option, answer) for answer in question.choices]


def truthfully(search, rules, doubts=()):
    unsure = iter(doubts)
    while question := search.question:
        assert len(set(labels(question))) == len(question.choices)
        true = answer_of(rules, question.option)
        if true not in question.choices:
            assert not choices_of(question.option), "only a figure may be left unlisted"
            true = Unlisted.SOMETHING_ELSE
        assert true in question.choices
        search = search.having_chosen(question, Unlisted.NOT_SURE if next(unsure, False) else true)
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
@examples(3)
@given(players_known=st.booleans(), doubts=DOUBTS)
@pytest.mark.slow
def test_true_answers_never_rule_a_table_out_whatever_is_not_known(rules, players_known, doubts):
    start = Finder.among(BOOKS.values(), rules.players if players_known else None)
    assert rules.book in [table.book for table in truthfully(start, rules, doubts).tables]


@pytest.mark.slow
@given(house_rules(), DOUBTS)
def test_house_rules_that_no_rulebook_has_have_a_true_answer_to_every_question(rules, doubts):
    search = truthfully(Finder.among(shipped().values(), rules.players), rules, doubts)
    base = rules.book.rules(rules.players)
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


def test_nobody_is_given_hand_and_foot_without_being_asked_about_a_foot():
    pair = BOOKS["classic"].rules(2).changed(hand_size=11)
    search = truthfully(Finder.among(BOOKS.values(), 2), pair)
    assert search.tables[0].book.id == "classic"


def test_nobody_is_asked_to_tell_a_minimum_of_15_from_none():
    search = Finder((BOOKS["classic"].rules(), BOOKS["laws-1950"].rules()))
    while question := search.question:
        assert question.option != "minimum_below_zero"
        search = search.having_chosen(question, Unlisted.NOT_SURE)
    assert len(search.asked) < MOST_QUESTIONS
