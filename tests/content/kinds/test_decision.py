"""A decision: its plays are checked, and its estimate is shown only while and where it holds."""

import pytest

from tests.support.decisions import PILE_OR_STOCK, changed, posed, sealed
from trainer.content.authoring.puzzle_yaml import puzzle_yaml
from trainer.content.decisions.digest import seal_of
from trainer.content.decisions.relevance import _MATTERS_IF
from trainer.content.kinds.decision import rounded
from trainer.content.kinds.grades import Outcome
from trainer.engine.rulebook import OPTIONS
from trainer.files.problems import InputError
from trainer.rulebooks import shipped

BOOKS = shipped()
CLASSIC = BOOKS["classic"].rules()
SEALED = sealed()
GOING_OUT = {
    "stage: draw": "score: 1600",
    "K K Q 9 9 8 7 5 4 4 2": "9 9 9 4",
    "[A A A]": "[A A A A A A A]",
    "{claim: [9 9 9]}": "{lay: [9 9 9], discard: 4}",
    "play: draw": "play: {discard: 4}",
}


def variant(changes):
    return posed(sealed(changed(PILE_OR_STOCK, changes)))


def said(grade):
    return [f"{remark.text} {remark.source}".strip() for remark in grade.remarks]


def grades(task):
    return [task.grade(choice) for choice in task.exercise.choices]


def test_the_reason_comes_first_and_then_the_margin_as_an_estimate():
    right, wrong = grades(posed(SEALED).home)
    method = "Give or take 40. Not a rule: it comes from playing the hand out 400 times"
    assert (right.outcome, wrong.outcome) == (Outcome.SOLVED, Outcome.SHORT)
    assert said(right) == [
        "Your nines bring in five cards.",
        f"The computer’s estimate: about 140 points ahead of the other choice. {method}",
    ]
    assert said(wrong) == [
        "It leaves the pile to them.",
        f"The computer’s estimate: this costs about 140 points. {method}",
    ]


def test_the_margin_is_over_the_nearest_choice():
    third = "  - {text: Add a two, play: {claim: [9 9 9 2]}, behind: 64, error: 9}\nestimate:"
    right = grades(variant({"estimate:": third}).home)[0]
    assert "about 60 points ahead of the next best" in said(right)[1]


def test_another_table_is_told_whose_rules_it_was_played_under():
    task = posed(SEALED).under(BOOKS["club"].rules())
    assert f"400 times under {CLASSIC.book.name}" in said(task.solution())[-1]


def test_figures_are_rounded():
    assert [rounded(n) for n in (0, 143, 196, 337, 1480)] == ["10", "140", "200", "350", "1,500"]


def test_the_order_of_the_buttons_says_nothing():
    hands = [f"hand: {a} {b} Q" for a in "AKQJ" for b in "87654"]
    firsts = [variant({"hand: K K Q": hand}).home.choices[0].right for hand in hands]
    assert 5 <= sum(firsts) <= 15


def test_it_is_written_back_with_its_seal_intact():
    again = posed(puzzle_yaml(posed(SEALED).puzzle))
    assert again.puzzle == posed(SEALED).puzzle
    assert not again.problems()


def test_a_seal_stays_the_same_from_release_to_release():
    assert seal_of(posed(SEALED).puzzle) == "ac1fbc3f"


@pytest.mark.parametrize(
    "change",
    [
        {"K K Q 9": "K K J 9"},
        {"6 5 Q": "5 6 Q"},
        {"[J J J]": "[J J J J]"},
        {"stock: 50": "stock: 49"},
        {"cards: 11": "cards: 10"},
        {"holds: K Jk": "holds: K"},
        {"[9 9 9]": "[9 9 9 2]"},
        {"behind: 143": "behind: 500"},
        {"playouts: 400": "playouts: 4000"},
        {"{rules: classic": "{rules: club"},
    ],
)
def test_an_estimate_lapses_with_any_change_to_what_it_rests_on(change):
    stale = posed(changed(SEALED, change))
    (problem,) = stale.problems()
    assert (problem.line, "have changed since" in problem.message) == (25, True)
    assert not any("computer" in line for grade in grades(stale.home) for line in said(grade))


def test_words_suits_and_the_order_of_a_hand_may_change():
    change = {"Take the pile": "Pick it up", "It leaves": "That leaves", "K K Q 9": "9 Qh K K"}
    assert not posed(changed(SEALED, change)).problems()


def test_without_an_estimate_it_is_the_authors_advice():
    own = variant({"estimate: {rules: classic, playouts: 400}": "advice_from: our captain"})
    right, wrong = grades(own.home)
    assert not own.problems()
    assert said(right)[-1] == "This is advice, not a rule of play. From our captain"
    assert said(wrong) == ["It leaves the pile to them."]


@pytest.mark.parametrize(
    ("change", "line", "words"),
    [
        ({"[9 9 9]": "[9 9]"}, 17, '"Take the pile" is not allowed.'),
        ({"    play: draw\n": ""}, 20, 'needs a "play"'),
        ({"play: draw": "play: {claim: [9 9 9]}"}, 21, "same play as another"),
        ({"stock: 50": "stock: 0"}, 21, "The stock is gone"),
        ({"stage: draw": "stage: meld", "{claim: [9 9 9]}": "{discard: 8}"}, 21, "drawn already"),
        ({"error: 22": "error: 80"}, 20, "not clearly behind"),
        ({"cards: 8, holds": "cards: 1, holds"}, 13, "holds one card, but more are named"),
        ({"holds: K Jk": "holds: K K K K K K K"}, 13, "nine kings"),
        ({"{cards: 11}": "{cards: 40}"}, 14, "but there are 108"),
        ({"{rules: classic": "{rules: ours"}, 25, "No built-in rulebook"),
        ({"kind:": "options: {natural_canasta_bonus: 900}\nkind:"}, 26, "these rules differ on"),
    ],
)
def test_a_flaw_is_told_at_its_line(change, line, words):
    (problem,) = variant(change).problems()
    assert words in problem.message
    assert problem.line == line


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"play: draw": "play: take it"}, '"draw", or has'),
        ({": decision": ": judgement"}, "no use"),
    ],
)
def test_what_cant_be_read_is_explained(change, words):
    with pytest.raises(InputError, match=words):
        variant(change)


def test_it_is_offered_under_near_relations_at_four_players_only():
    puzzle = posed(SEALED)
    tables = [book.rules(players) for book in BOOKS.values() for players in book.players]
    offered = {(rules.book.id, rules.players) for rules in tables if puzzle.under(rules)}
    assert {book for book, _ in offered} == {"classic", "club", "jaques", "laws-1950"}
    assert not {players for _, players in offered} & {2, 3}


@pytest.mark.parametrize(
    ("house_rule", "where_it_bears"),
    [
        ({"target": 3000}, GOING_OUT),
        ({"going_out_bonus": 500}, GOING_OUT),
        ({"first_answer_is_no": True}, GOING_OUT),
        ({"stock_gone": "deal-ends"}, {"stock: 50": "stock: 4"}),
        ({"stock_gone": "deal-ends"}, {"stock: 50": "stock: 12", "pile: 6": "pile: 6 6"}),
        ({"minimums": {0: 60}}, {"  theirs: [J J J]\n": ""}),
        ({"top_card_counts": False}, {"  theirs: [J J J]\n": ""}),
        ({"top_card_onto_canasta": False}, {"[J J J]": "[7 eights]", "pile: 6": "pile: 6 6"}),
        ({"top_card_onto_canasta": False}, GOING_OUT | {"[J J J]": "[7 fours]"}),
        ({"wild_share": "no-more-than-naturals"}, {"[A A A]": "[A A 2 2]"}),
        ({"max_wilds": None}, {"5 4 4 2": "2 2 2 2"}),
        ({"wilds_on_canasta": "never"}, {"[A A A]": "[A A A A A A A]"}),
        ({"one_card_hand": "no-rule"}, {"{cards: 11}": "{cards: 1}"}),
        ({"black_threes_melded": False}, {"5 4 4": "3 3 3"}),
    ],
)
def test_a_house_rule_hides_it_only_where_it_bears(house_rule, where_it_bears):
    table, touched = CLASSIC.changed(**house_rule), variant(where_it_bears)
    assert posed(SEALED).under(table)
    assert not touched.problems()
    assert not touched.under(table)


@pytest.mark.parametrize(
    "house_rule", [{"draw": 2}, {"mixed_canasta_bonus": 500}, {"canastas_to_go_out": 2}]
)
def test_a_rule_that_shapes_the_whole_deal_always_hides_it(house_rule):
    assert not posed(SEALED).under(CLASSIC.changed(**house_rule))


def test_only_real_options_are_excused():
    assert set(_MATTERS_IF) < set(OPTIONS)
