"""The pages speak the words of the rules that they follow."""

import re

import pytest

from tests.support.british_words import british_words

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("club_folder")]

POSITION = "referee?rules=american&stage=draw&hand=K+K+Q+Q+Q+4+5+6&pile=9+K"


@pytest.mark.parametrize(
    "link",
    [
        *("learn", "learn?lesson=first-deal", "learn?lesson=taking-the-pile"),
        *("puzzles", "puzzles?theme=taking-the-pile"),
        *("rules", "rules?show=rulings", "rules?show=compare&first=american&second=samba"),
        *(f"{POSITION}&show={tab}" for tab in ("setup", "plays", "try")),
    ],
)
def test_an_american_learner_reads_pack(visit, link):
    text = visit(link, rulebook="american").text
    assert "pack" in text.lower()
    assert not british_words(text)


def test_a_puzzle_speaks_the_words_of_its_own_rules(visit):
    assert "pack" in visit("puzzles?id=american-a-handful-of-eights").text


def test_the_score_pad_has_clean_and_dirty_canastas(visit):
    text = visit("score", rulebook="american").press("Start the game").text
    assert "Dirty canastas" in text
    assert not british_words(text)


def test_a_game_and_its_log_say_pack(visit):
    text = visit("play", rulebook="american").press("Play one deal").text
    assert '"pack"' in text
    assert not british_words(text)


def test_a_lesson_speaks_the_words_of_the_rules_in_its_link(visit):
    assert "<h1>Taking the pack</h1>" in visit("learn?lesson=taking-the-pile&rules=american").text


@pytest.mark.parametrize("path", ["rules", "puzzles", "learn"])
def test_a_page_that_keeps_to_the_learner_s_rules_keeps_to_their_words(visit, path):
    said = visit(f"{path}?rules=hand-and-foot", rulebook="classic").text.lower()
    assert "canastas" in said and not re.search(r"(clean|dirty|making) books|>books", said)
