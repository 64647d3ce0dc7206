"""Input as people type it is read as meant, or the answer names both readings."""

import json

import pytest

from tests.support import cases
from trainer.cli import main
from trainer.content.puzzles import Puzzle
from trainer.formats.documents import read_documents
from trainer.formats.warnings import warnings_in

*POSITIONS, MELD, POINTS, NO_WILDS, TITLE = cases("typed")
# Where the manual reads a form otherwise: what a warning must say it was read as, and might be.
WARNED = {
    "hand: 3 Ks, 2 Qs and a joker": ("a black three and a king of spades", "three kings"),
    "hand: 3*K 9 5": ("a black three, a joker and a king", "three kings"),
    "hand: 3x7 9 5": ("seven black threes", "three sevens"),
    "{rules: samba, hand: 4h-8h Ks Kd}": ("two cards", "4h 5h 6h 7h 8h"),
}


@pytest.fixture
def canasta(tmp_path, capsys):
    def run(command, text, *flags):
        (tmp_path / "typed.yaml").write_text(text, encoding="utf-8")
        main([command, str(tmp_path / "typed.yaml"), "--data", str(tmp_path), *flags])
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in flags else out + err

    return run


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["typed"])
def test_a_position_is_read_as_meant_or_both_readings_are_named(canasta, case):
    typed, command = case["typed"], "judge" if "play" in case["means"] else "plays"
    meant, answer = canasta(command, case["means"], "--json"), canasta(command, typed, "--json")
    assert "error" not in meant and "warnings" not in meant
    if typed in WARNED:
        for said in (answer["warnings"][0], canasta(command, typed)):
            assert all(reading in said for reading in WARNED[typed])
    else:
        assert {key: answer[key] for key in meant} == meant
        assert set(canasta(command, case["means"]).splitlines()) <= set(
            canasta(command, typed).splitlines()
        )


def test_seven_by_four_stays_four_sevens_with_a_warning(canasta):
    answer = canasta("score", MELD["typed"], "--json")
    assert answer["total"] == 20
    (warning,) = answer["warnings"]
    assert 'line 1: "7x4" was read as four sevens. If you meant seven fours' in warning


def test_points_left_in_the_hands_are_not_taken_for_cards_in_silence(canasta):
    answer = canasta("score", POINTS["typed"], "--json")
    assert answer["total"] == 535
    first, second = answer["warnings"]
    assert "a five and a four, worth 10. If you meant 45 points" in first
    assert "a five and a two, worth 25. If you meant 25 points" in second


def test_no_wild_cards_means_none_and_whoever_plays_by_it_is_told(canasta, tmp_path):
    (tmp_path / "rulebooks").mkdir()
    books = f"{NO_WILDS['typed']}\n---\nid: heir\nextends: nowild"
    (tmp_path / "rulebooks" / "own.yaml").write_text(books, encoding="utf-8")
    for rules in ("nowild", "Heir"):
        tried = f"rules: {rules}\nhand: A A 2 9 8\nplay: {{lay: [A A 2]}}"
        answer = canasta("judge", tried, "--json")
        assert [fault["rule"] for fault in answer["faults"]] == ["too-many-wilds"]
        (warning,) = answer["warnings"]
        assert "own.yaml, line 4" in warning
        assert "no wild cards in a meld. If you meant no limit" in warning


def test_a_title_does_not_lose_its_quotation_marks_in_silence():
    def read(title):
        (document,) = read_documents(f"# A note\nid: a\n{title}\nkind: score\nside: {{hands: K}}")
        return document.validate(Puzzle).title, list(map(str, warnings_in(document)))

    title, (warning,) = read(TITLE["typed"])
    assert title == "May I go out?"
    assert warning.startswith('line 3: The quotation marks round "May I go out?" were taken off')
    assert read('title: "“May I go out?”"') == ("“May I go out?”", [])


def test_a_refusal_names_the_reading_that_caused_it(canasta):
    error = canasta("plays", "hand: 3x7 9 5", "--json")["error"]
    assert "There are seven black threes" in error and "If you meant three sevens" in error


@pytest.mark.parametrize("command", ["plays", "judge", "discards"])
def test_a_person_is_shown_the_cards_as_they_were_read(canasta, command):
    typed = "hand: three kings, Jok 3 Qs\nours: 999\npile: 4-8\nplay: {lay: KKK, discard: trey}"
    lines = canasta(command, typed).splitlines()
    assert lines[:3] == [
        "Hand: K K K Jk B3 Qs (six cards)",
        "Our melds: 9 9 9",
        "Pile, top card last: 4 8",
    ]
    assert (lines[3:5] == ["Lay: K K K", "Discard: B3"]) is (command == "judge")
    (warning,) = (line for line in lines if line.startswith("Warning: "))
    assert "typed.yaml, line 1" in warning and "three queens" in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (NO_WILDS["typed"], "If you meant no limit"),
        (f"id: a\n{TITLE['typed']}\nkind: score\nside: {{hands: K}}", "quotation marks"),
        ("id: a\ntitle: A\nkind: score\nside: {ours: [7x4]}", "seven fours"),
    ],
)
def test_check_warns_and_still_passes_the_file(canasta, text, words):
    answer = canasta("check", text, "--json")
    assert answer["ok"] and words in answer["warnings"][0]
    assert words in canasta("check", text)
