"""The house rules form, without a browser."""

from functools import partial, reduce

import pytest
from hypothesis import given
from hypothesis.strategies import integers, lists
from streamlit.testing.v1 import AppTest

from tests.support.examples import examples
from trainer.engine.rulebook import OPTIONS
from trainer.engine.rules.going_out import (
    MIXED,
    NATURAL,
    NO_CANASTA,
    SAMBA,
    WILD,
    Canastas,
    canastas_needed,
)
from trainer.engine.rules.special_hands import best_special_hand
from trainer.files.problems import InputError
from trainer.paths import DATA_VARIABLE, DATABASE_VARIABLE
from trainer.rulebooks import shipped
from trainer.rulebooks.house import Clause, House
from trainer.ui.pages.desk.house_rules.changes import changes_in
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.pages.desk.house_rules.example import NO_EXAMPLE, contrast
from trainer.ui.pages.desk.house_rules.joint_fields import with_answer, with_canastas
from trainer.ui.pages.desk.house_rules.question_panel import matters
from trainer.ui.pages.desk.house_rules.questions import QUESTION_OF, QUESTIONS, asked_first
from trainer.ui.pages.desk.house_rules.special_hands import example_hands, hands_at, with_hand
from trainer.wording.differences import outcomes, setting

HOUSES = {id: House(book) for id, book in shipped().items()}
HANDS = Clause("special_hand_list")
KINDS = {
    "Natural canastas": NATURAL,
    "Mixed canastas": MIXED,
    "Wild canastas": WILD,
    "Sambas": SAMBA,
    "Any kind": Canastas(1),
}
TYPED = {"name": "Pyramid", "award": "4,000", "shape": "5 4 3 2"}


def every_question():
    import streamlit as st

    from trainer.rulebooks import shipped
    from trainer.rulebooks.house import House
    from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
    from trainer.ui.pages.desk.house_rules.question_panel import ask
    from trainer.ui.pages.desk.house_rules.questions import QUESTIONS

    draft = st.session_state.setdefault(
        "draft", HouseDraft(House(shipped()["american"]), 0, name="x")
    )
    for question in QUESTIONS:
        if question.name in st.session_state.get("only", [question.name]):
            ask(draft, question)


@pytest.fixture
def app(monkeypatch, tmp_path):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    app = AppTest.from_function(every_question, default_timeout=60)
    app.session_state["only"] = ["talons", "max_wilds", "three_bonus_totals", "minimums", "target"]
    return app.run()


def enter(app, option, words, part=""):
    app.text_input(key=f"house-x-{option}-None-{part}").set_value(words).run()
    assert not app.exception
    return app.session_state["draft"]


def test_every_option_has_a_field_that_reads_what_is_typed(app):
    enter(app, "talons", "5 and 2")
    enter(app, "max_wilds", "")
    enter(app, "three_bonus_totals", "1,200", 4)
    del app.session_state["only"]
    options = enter(app, "minimums", "2,500", "from1").house.book.options
    assert (options.talons, options.max_wilds) == ((5, 2), None)
    assert (options.three_bonus_totals[4], sorted(options.minimums)[1]) == (1200, 2500)
    keys = {widget.key.split("-")[2] for widget in (*app.radio, *app.text_input, *app.button)}
    assert keys >= {question.name for question in QUESTIONS}
    assert sorted(o for question in QUESTIONS for o in question.options) == sorted(OPTIONS)


def test_a_rejected_answer_is_kept_and_explained_without_the_names_in_files(app):
    enter(app, "talons", "9")
    enter(app, "target", "")
    draft = enter(app, "minimums", "900", "needs0")
    assert not draft.house.changes
    assert [why for _, why in draft.rejected.values()] == [
        'This must be at most 6, not "9".',
        "Please type a figure.",
        'This must be at most 500, not "900".',
    ]
    assert app.text_input(key="house-x-talons-None-").value == "9"


@pytest.mark.parametrize(
    ("base", "option"),
    [
        ("club", "closed_canastas"),
        ("league", "special_hand_list"),
        ("bolivia", "top_card_onto_sequence"),
        ("whitnack", "pile_cards_taken"),
    ],
)
def test_the_first_questions_are_few_and_suit_the_game(base, option):
    first = asked_first(shipped()[base].options)
    assert QUESTION_OF[option] in first and len(first) <= 10


@pytest.mark.parametrize("base", ["classic", "league", "bolivia", "whitnack"])
def test_each_first_question_about_play_or_scoring_has_an_example(base):
    house = HOUSES[base]
    asked = [one for one in asked_first(house.base.options) if matters(HouseDraft(house, 0), one)]
    showable = [one for one in asked if one.name not in NO_EXAMPLE]
    assert [one.name for one in showable if not contrast(house, one)] == []


@pytest.mark.parametrize("base", ["classic", "american", "hand-and-foot"])
@pytest.mark.parametrize("name", ["must_discard", "natural_pair_always"])
def test_every_answer_to_a_joint_question_holds_and_can_be_taken_back(base, name):
    house, question = HOUSES[base], QUESTION_OF[name]
    for label in question.answers:
        house = with_answer(house, question, label, None)
        assert question.answer_at(house.book.rules()) == label and not house.clashes()
    usual = question.answer_at(house.base.rules())
    assert with_answer(house, question, usual, None) == HOUSES[base]


def test_the_canastas_of_each_kind_make_the_total():
    typed = {
        "Natural canastas": "1",
        "Sambas": "two",
        "Mixed canastas": "",
        "Any kind": "1",
    }
    rules = with_canastas(HOUSES["samba"], typed, None).book.rules()
    assert (rules.canastas_to_go_out, rules.natural_canastas_to_go_out) == (4, 3)
    with pytest.raises(InputError, match="at least one"):
        with_canastas(HOUSES["samba"], {"Sambas": "0"}, None)


@examples(20)
@given(lists(integers(0, 2), min_size=5, max_size=5).filter(any))
def test_the_canastas_that_are_typed_are_just_what_the_engine_needs(counts):
    typed = {kind: str(count) for kind, count in zip(KINDS, counts, strict=True)}
    rules = with_canastas(HOUSES["bolivia"], typed, None).book.rules()
    made = [kind for kind, count in zip(KINDS.values(), counts, strict=True) for _ in range(count)]
    lacking = partial(reduce, Canastas.less)
    assert lacking(made, canastas_needed(rules)) == NO_CANASTA
    for left_out in range(len(made)):
        assert lacking(made[:left_out] + made[left_out + 1 :], canastas_needed(rules)) != NO_CANASTA


def test_special_hands_are_added_renamed_and_removed():
    league = HOUSES["league"]
    added = with_hand(league, HANDS, 10, TYPED)
    assert changes_in(added) == ["Pyramid: added, for 4,000"]
    assert with_hand(added, HANDS, 10, None) == league
    assert changes_in(with_hand(league, HANDS, 0, TYPED))[1] == "Pairs: removed"
    with pytest.raises(InputError, match="that name already"):
        with_hand(league, HANDS, 10, TYPED | {"name": "zip  CODE"})


def test_removing_the_last_special_hand_turns_them_off():
    house = HOUSES["american"].with_value(Clause("special_hands"), True)
    for _ in range(4):
        house = with_hand(house, HANDS, 0, None)
    assert house == HOUSES["american"]


def test_a_drawn_example_is_the_hand_that_it_shows():
    rules = shipped()["league"].rules()
    for hand in hands_at(rules):
        alone = rules.changed(special_hand_list=(hand,))
        made = [best_special_hand(alone, sum(way, ())) for way in example_hands(rules, hand)]
        assert made == [hand] * len(hand.shapes)


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("packs", "dealt 11 cards and a foot of 11, and draw two. Of all 270 cards, 179 are left"),
        ("hand_size", "dealt 11 cards"),
        ("draw", "and draw two"),
        ("exact_cut_bonus", "You score 570."),
    ],
)
def test_the_deal_s_sizes_and_the_cut_have_examples_too(option, said):
    found = contrast(HOUSES["hand-and-foot"], QUESTION_OF[option])
    ours, other = outcomes(found.example)
    assert said in ours and ours != other


@pytest.mark.parametrize("base", ["classic", "league", "samba", "whitnack"])
def test_a_first_answer_that_must_be_no_has_an_example(base):
    example = contrast(HOUSES[base], QUESTION_OF["first_answer_is_no"]).example
    allowed, refused = outcomes(example)
    assert allowed == "Allowed." and "your partner said no" in refused
    assert "May I go out?" in setting(example)
