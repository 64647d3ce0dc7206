import json

from trainer.cli import main

SIDE = 'ours: [A A A A A A A]\nthrees: R3 R3\nhands: ["", K 5]\nwent_out: true\n'


def score(tmp_path, text, *options):
    (tmp_path / "side.yaml").write_text(text)
    return main(["score", str(tmp_path / "side.yaml"), "--data", str(tmp_path), *options])


def test_each_side_gets_its_items_or_its_refusal(tmp_path, capsys):
    assert score(tmp_path, f"went_out: yes\n---\n{SIDE}", "--json") == 2
    refused, scored = map(json.loads, capsys.readouterr().out.splitlines())
    assert "takes one canasta" in refused["error"]
    assert scored["total"] == 925
    assert [item["points"] for item in scored["items"]] == [500, 200, 100, 140, -15]


def test_a_person_gets_a_column_of_figures(tmp_path, capsys):
    assert score(tmp_path, SIDE) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:4] == [
        "Our melds: A A A A A A A",
        "Threes: R3 R3",
        "Left in a hand: no cards",
        "Left in a hand: K 5 (two cards)",
    ]
    assert lines[6] == "     200  Two red threes laid out, 2 × 100"
    assert lines[-1] == "     925  Total"
