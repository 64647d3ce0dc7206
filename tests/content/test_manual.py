"""The manual's examples are sound, and mean what the words beside them say."""

import re
from pathlib import Path

from trainer.cli import main
from trainer.content.authoring.import_plan import Fate, Holdings, plan_import
from trainer.content.checks.soundness import Findings, examine_files
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.files.archives import File
from trainer.formats.documents import read_documents
from trainer.notation.cards import read_cards
from trainer.rulebooks import shipped

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language="yaml"):
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found
    return found


def test_every_example_passes_the_check_and_can_be_imported(tmp_path):
    file = tmp_path / "examples.yaml"
    # The Friday club's is shown being refused.
    house_rules = [text for text in examples("rulebooks") if "id: friday" not in text]
    file.write_text("---\n".join([*examples("authoring"), *house_rules]), encoding="utf-8")
    assert list(examine_files([file], shipped())) == [(file, Findings([], []))]
    plan = plan_import([File(file.name, file.read_bytes())], Holdings())
    assert {(arrival.fate, arrival.notes) for arrival in plan} == {(Fate.ADD, ())}


def test_the_guides_explanations_are_the_engines():
    first, dispute = (
        PosedPuzzle(read_documents(text)[0].validate(Puzzle), shipped()).home
        for text in examples("authoring")[:2]
    )
    assert first.position.minimum == 90
    assert ["K K K", "9 9 Jk"] in [list(map(str, v.after.ours)) for v in first.solutions]
    assert dispute.in_short == "pile-needs-pair"
    assert read_cards("K-K-2") == read_cards("two kings and a deuce") == read_cards("K K 2")


def test_the_scored_side_gives_the_lines_shown(tmp_path, capsys):
    (side,), (shown,) = examples("commands"), examples("commands", "text")
    file = tmp_path / "side.yaml"
    file.write_text(side, encoding="utf-8")
    assert main(["score", "--data", str(tmp_path), str(file)]) == 0
    assert shown in capsys.readouterr().out


def test_the_printing_example_runs():
    (code,) = [code for code in examples("python", "python") if "printing" in code]
    names = {}
    exec(code, names)
    assert names["pdf"].endswith(b"%%EOF\n")
