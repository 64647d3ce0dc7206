import pytest

from trainer.analysis.finding import MOST_QUESTIONS, Search
from trainer.notation.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.shelf import shelve
from trainer.wording.options import answer

HOUSE = "id: ours\nextends: american\noptions: {garbage_hand_bonus: 5, rule_of_five: yes}"
BOOKS = shelve(read_documents(HOUSE), shipped()).books
TABLES = [book.rules(players) for book in BOOKS.values() for players in book.players]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_true_answers_find_the_rulebook_in_a_few_questions(rules):
    search = Search.among(BOOKS.values(), rules.players)
    while question := search.question:
        labels = [answer(question.table(n), question.option) for n in range(len(question.answers))]
        assert len(set(labels)) == len(labels) > 1
        search = search.answered(question, [rules in told for told in question.answers].index(True))
    assert search.tables == (rules,)
    assert len(search.asked) <= 4


def test_not_being_sure_rules_nothing_out_and_the_questions_end():
    search = start = Search.among(BOOKS.values())
    while question := search.question:
        search = search.answered(question, None)
    assert search.tables == start.tables
    assert len(set(search.asked)) == MOST_QUESTIONS


def test_a_samba_player_says_that_wilds_may_not_outnumber_naturals():
    samba, classic = BOOKS["samba"].rules(), BOOKS["classic"].rules()
    search = Search((samba, classic))
    while (question := search.question).option != "wild_share":
        search = search.answered(question, None)
    assert answer(question.table(0), "wild_share") == "No, but they may be equal"
