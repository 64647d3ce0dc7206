"""What each address opens, at /puzzles and at /practice alike."""

import re
from datetime import timedelta
from html import unescape

import pytest

from trainer.store import learners
from trainer.store.database.schema import now
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor import learner

pytestmark = pytest.mark.slow

CLUBS = 30
QUESTION = """id: ours-{0:02}
title: Ours {0:02}
theme: threes
level: 3
kind: question
question: Who deals?
choices: [{{text: I do, right: yes}}, {{text: You do}}]
"""


@pytest.fixture(scope="module", autouse=True)
def clubs_puzzles(club_folder):
    (club_folder / "puzzles").mkdir()
    written = "---\n".join(map(QUESTION.format, range(CLUBS)))
    written += f"---\n{QUESTION.format('for-two')}players: 2"
    (club_folder / "puzzles/ours.yaml").write_text(written, encoding="utf-8")


def logged(token, outcome, *items):
    store, at = learner.store(), now() - timedelta(hours=1)
    log = (Attempt(token + one, one, outcome, "classic", 4, sitting=one, at=at) for one in items)
    attempts.add(store, learners.find_or_start(store, token).id, *log)


def title(tab):
    return unescape(re.search(r"<h1[^>]*>(.*?)</h1>", tab.text)[1])


def listed(tab):
    return re.findall(r'class="tile" href="./puzzles\?id=([\w-]+)', tab.text)


@pytest.mark.parametrize(
    ("link", "heading", "words"),
    [
        ("practice", "Puzzles", "Choose a theme"),
        ("puzzles?theme=bridge&level=9", "Puzzles", "Choose a theme"),
        ("puzzles?id=gone&theme=melds", "Puzzles", "isn't here any more"),
        ("puzzles?id=Breaking-The-Ice&theme=frozen-pile&level=1", "Breaking the ice", "card_table"),
        ("puzzles?level=2", "Middling puzzles", "More puzzles"),
        ("puzzles?theme=opening", "Opening", "Queens and fives"),
        ("practice?theme=opening", "Opening", "Share this puzzle"),
        ("puzzles?theme=opening&seed=x", "Opening", "Share this puzzle"),
        ("practice?theme=sequences&seed=7", "Sequences", "no puzzle of that kind"),
        ("practice?day=today", "Puzzle of the day", "card_table"),
        ("practice?review=yes", "Review", "nothing to review"),
    ],
)
def test_what_a_link_opens(visit, link, heading, words):
    tab = visit(link)
    assert title(tab) == heading
    assert words in unescape(tab.text)


def test_the_themes_are_those_of_the_learners_rules_in_their_words(visit):
    classic, american = visit("puzzles").text, visit("puzzles", rulebook="american").text
    assert "Taking the pile" in classic and "Sevens and aces" not in classic
    assert "Taking the pack" in american and "Sevens and aces" in american


def test_a_long_list_comes_in_pages(visit):
    first, second = (listed(visit(f"puzzles?club=yes&page={page}")) for page in (1, 2))
    assert first + second == [f"ours-{number:02}" for number in range(CLUBS)]
    assert second and listed(visit("puzzles?club=yes&page=99")) == first


def test_next_goes_through_a_mistake_and_straight_on_to_a_puzzle(visit, token):
    logged(token, "shown", "puzzle:ours-07")
    tab = visit("puzzles?next=yes")
    assert title(tab) == "Review (1 to go)"
    assert "id" in tab.press("I do").press("Next").app.query_params


def test_a_theme_carries_on_into_drills_after_its_last_puzzle(visit, token):
    everything = [
        one for page in (1, 2) for one in listed(visit(f"puzzles?theme=threes&page={page}"))
    ]
    logged(token, "solved", *(f"puzzle:{one}" for one in everything if one != "ours-03"))
    tab = visit("puzzles?id=ours-03&theme=threes").press("I do").press("Next puzzle")
    assert title(tab) == "Threes" and "seed" in tab.app.query_params
    assert f"{len(everything)} of {len(everything)} solved" in visit("puzzles?theme=threes").text


def test_a_shared_link_leaves_out_the_learners_own_place(visit):
    tab = visit("puzzles?id=ours-03&club=yes").press("I do").press("Share this puzzle")
    assert '/puzzles?id=ours-03"' in tab.text and "Well done" in tab.text


def test_the_answer_to_a_puzzle_for_other_rules_says_so(visit):
    tab = visit("puzzles?id=ours-for-two")
    assert "other rules than yours: Classic, for 2 players" in tab.text
    assert "At your table the answer may differ" in tab.press("I do").text
