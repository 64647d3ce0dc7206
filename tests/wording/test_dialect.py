from dataclasses import astuple, replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.content.conditions import Passage
from trainer.content.facts import fill_in
from trainer.engine.rulebook import Words
from trainer.formats.documents import read_documents
from trainer.progress.course.lessons import _rules_digest
from trainer.rulebooks import shipped
from trainer.rulebooks.house import House
from trainer.rulebooks.loader import load_documents
from trainer.wording.dialect import DIALECTS, in_table_words, worded_as
from trainer.wording.options import state

CLASSIC, AMERICAN = shipped()["classic"].rules(), shipped()["american"].rules()
HAND_AND_FOOT = shipped()["hand-and-foot"].rules()
REWORDED = {
    "Take the pile": "Take the pack",
    "Pile": "Pack",
    "The Frozen Pile": "The Frozen Pack",
    "THE PILE'S TOP": "THE PACK'S TOP",
    "Pick the pile up.": "Pick the pack up.",
    "Discard pile": "Pack",
    "A pile of six cards, and one-card piles": "A pack of six cards, and one-card packs",
    "Tap “Take the pile”.": "Tap “Take the pack”.",
    "These are called the pile.": "These are called the pack.",
    "Natural canastas, and a Mixed Canasta": "Clean canastas, and a Dirty Canasta",
    "A wild card turns a natural one into a mixed one.": (
        "A wild card turns a clean one into a dirty one."
    ),
    "Any canasta, natural or mixed.": "Any canasta, clean or dirty.",
    "The canasta is now mixed.": "The canasta is now dirty.",
    "How many canastas must be natural?": "How many canastas must be clean?",
    "Natural aces beat mixed aces.": "Clean aces beat dirty aces.",
}
LEFT_ALONE = (
    "Take the pack, from two decks.",
    "The points pile up, and you pile them high.",
    "A pile of unmatched cards, and the draw pile.",
    "Some say “pile”, or 'a mixed canasta'.",
    "The pile is also called the pack.",
    "The pile, or pack",
    "mixed, dirty or black",
    "Well done, Pile. Ask Mrs Pile.",
    "frozen-pile pile-blocked smallest_pile lesson:pile https://example.org/pile ?pile=5 pile.yaml",
    "One natural and a natural pair: two natural aces. Naturals are natural to hold.",
    "Swap the wild card for a natural one.",
    "The cards are mixed, and the colours are never mixed.",
    "Compiled",
)


@pytest.mark.parametrize(("ours", "theirs"), REWORDED.items())
def test_an_american_table_has_its_own_words(ours, theirs):
    assert in_table_words(ours, AMERICAN) == theirs
    assert in_table_words(ours, CLASSIC) == ours


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_other_uses_of_a_word_are_left_alone(text):
    assert in_table_words(text, AMERICAN) == text


def test_a_name_that_is_given_is_kept_whole():
    said = "The Pile Drivers took the pile. Mixed won."
    names = ["The Pile Drivers", "Mixed", "", "e"]
    assert in_table_words(said, AMERICAN, names) == "The Pile Drivers took the pack. Mixed won."


_PIECES = sorted({word for text in (*REWORDED, *LEFT_ALONE) for word in text.split()})


@given(st.lists(st.sampled_from(_PIECES), max_size=12).map(" ".join))
def test_a_second_time_changes_nothing(text):
    once = in_table_words(text, AMERICAN)
    assert in_table_words(once, AMERICAN) == once


def test_every_dialect_can_follow_a():
    assert set(DIALECTS) == set(get_args(Words))
    assert not [w for words in DIALECTS.values() for w in astuple(words) if w[0] in "aeiou"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    {
        "Take the pile for two natural canastas.": "Take the pile for two clean books.",
        "A canasta's bonus, and a wild canasta": "A book's bonus, and a wild book",
        "Canastas win games. The canasta is now mixed.": "Books win games. The book is now dirty.",
        "Canasta": "Book",
        "Canasta bonuses come first.": "Book bonuses come first.",
        "Any canasta, natural or mixed.": "Any book, clean or dirty.",
    }.items(),
)
def test_a_finished_meld_is_a_book_in_hand_and_foot(ours, theirs):
    assert in_table_words(ours, HAND_AND_FOOT) == theirs
    assert in_table_words(theirs, HAND_AND_FOOT) == theirs


@pytest.mark.parametrize(
    "text",
    [
        "Canasta Trainer",
        "Canasta is Spanish for basket, and so is “canasta”.",
        "Which Canasta do you want to learn? League Canasta",
        "We play canasta on Fridays, a good game of canasta.",
        "A book is called a canasta elsewhere.",
        "canasta-in-opening, closed_canastas",
    ],
)
def test_the_game_keeps_its_name_in_hand_and_foot(text):
    assert in_table_words(text, HAND_AND_FOOT) == text


def test_house_rules_inherit_their_words_or_choose_them():
    texts = {
        "id: ours\nextends: american": "american",
        "id: ours\nextends: american\nwords: British": "british",
        "id: ours\nwords: american": "american",
        "id: ours": "british",
    }
    for text, words in texts.items():
        assert load_documents(read_documents(text), shipped()).books["ours"].words == words
        assert House.read(text, shipped()).book.words == words


def test_words_are_no_rule():
    british = replace(AMERICAN.book, words="british").rules()
    assert british.options == AMERICAN.options
    assert _rules_digest(british) == _rules_digest(AMERICAN)


def test_52_cards_are_a_deck_at_an_american_table():
    blanks = "{pack}, {packs_word}, {packs:pack}"
    assert fill_in(blanks, CLASSIC) == "pack, packs, two packs"
    assert fill_in(blanks, AMERICAN) == "deck, decks, two decks"
    assert "three decks" in state(worded_as(shipped()["samba"].rules(), AMERICAN), "packs")


def test_a_passage_may_be_for_some_words():
    passage = Passage.model_validate({"text": "Hello", "when": {"words": "american"}})
    assert passage.applies(AMERICAN)
    assert not passage.applies(CLASSIC)
    with pytest.raises(ValueError, match="words can't be"):
        Passage.model_validate({"text": "Hello", "when": {"words": "americna"}})
