import json
import subprocess
import sys

import pytest

from trainer.cli import main

NINE_OPENINGS = "rules: club\nhand: A A A K K K 8 8 8 5 5 5\n"


@pytest.fixture
def canasta(tmp_path, capsys):
    def run(command, text, *flags):
        file = tmp_path / "hand.yaml"
        file.write_text(text, encoding="utf-8")
        status = main([command, str(file), "--data", str(tmp_path), *flags])
        out, err = capsys.readouterr()
        return status, list(map(json.loads, out.splitlines())) if "--json" in flags else out + err

    return run


def test_plays_counts_all_and_lists_the_simplest(canasta):
    status, (answer,) = canasta("plays", NINE_OPENINGS, "--json", "--limit", "1")
    assert (status, answer["count"]) == (0, 9)
    wanted = {"lay": ["A A A"], "table": ["A A A"], "points": 60, "goes_out": False}
    assert [{key: play[key] for key in wanted} for play in answer["plays"]] == [wanted]


def test_plays_for_a_person(canasta):
    assert "9 ways to open" in canasta("plays", NINE_OPENINGS)[1]
    assert "most this hand can lay is 30" in canasta("plays", "hand: K K K 9 4")[1]


def test_an_illegal_play_is_an_answer_and_its_fix_is_legal(canasta):
    where = {"hand": "Q Q Q 5 5 5 2 K 9"}
    tried = json.dumps({**where, "play": {"lay": ["Q Q Q", "5 5 5"]}})
    status, (answer,) = canasta("judge", tried, "--json")
    assert (status, answer["legal"], answer["faults"][0]["rule"]) == (0, False, "below-minimum")
    _, (again,) = canasta("judge", json.dumps({**where, "play": answer["fix"]}), "--json")
    assert (again["legal"], again["fix"]) == (True, None)


def test_a_refused_document_stops_no_other(canasta):
    text = f"{NINE_OPENINGS}---\nscore: 0\nhand: K K K K K K K K K\n---\n{NINE_OPENINGS}"
    status, answers = canasta("plays", text, "--json")
    assert (status, [answer.get("count") for answer in answers]) == (2, [9, None, 9])
    assert "hand.yaml, line 5: There are nine kings" in answers[1]["error"]


def test_a_meld_that_the_rulebook_forbids_is_refused(canasta):
    status, text = canasta("plays", "rules: parlour\nhand: K 4\nours: [J J 2 2]")
    assert status == 2
    assert "line 3: J J 2 2 can't be on the table" in text


def test_rules_takes_a_house_rulebook_from_the_data_folder(canasta, tmp_path):
    (tmp_path / "rulebooks").mkdir()
    house = "id: ours\nname: Ours\nextends: classic\noptions: {minimums: {0: 70}}"
    (tmp_path / "rulebooks" / "ours.yaml").write_text(house, encoding="utf-8")
    _, (answer,) = canasta("judge", "rules: ours\nhand: A A A 9 4\nplay: {lay: [A A A]}", "--json")
    assert [(f["need"], f["source"]) for f in answer["faults"]] == [(70, "House rules: Ours")]


def test_standard_input():
    command = [sys.executable, "-m", "trainer", "plays", "-", "--json"]
    done = subprocess.run(command, input=NINE_OPENINGS.encode(), capture_output=True, check=True)
    assert json.loads(done.stdout)["count"] == 9


PUZZLE = "id: a\ntitle: A\nkind: play\ngoal: open\nposition:\n  hand: A A A 9 4\n"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (PUZZLE, None),
        (PUZZLE.replace("A A A", "K K K"), "line 4: This can't be solved"),
        (PUZZLE + "  ours: [K K K]", "line 4: This is solved already"),
        (PUZZLE + "  pile: A A A A A A", "line 7: There are nine aces"),
        (PUZZLE + "play: {lay: [A A]}", "line 7: The answer given is not legal"),
        (PUZZLE + "hnit: Look", 'Did you mean "hint"?'),
        (PUZZLE + "format: 2", "line 7: format: This release reads format 1"),
        (PUZZLE + "rules: clasic", 'line 7: There is no rulebook called "clasic"'),
        (f"{PUZZLE}---\n{PUZZLE}", 'line 8: The id "a" is taken'),
        ("id: x\nextends: club\noptions: {sambas_to_go_out: 1}", "nobody could ever go out"),
        (
            "id: l\ntitle: L\nsteps:\n- do: {kind: play, goal: open, position: {hand: A A A 9 4}}",
            "line 4: Under league and american: This can't be solved",
        ),
    ],
)
def test_check(canasta, text, problem):
    status, (answer,) = canasta("check", text, "--json")
    assert (status, answer["ok"]) == ((1, False) if problem else (0, True))
    assert problem in answer["problems"][0] if problem else not answer["problems"]
