import pytest

from tests.support.tab import Tab
from trainer.paths import DATA_VARIABLE

pytestmark = pytest.mark.slow

PUZZLE = """id: caught
title: Caught
kind: score
side: {{hands: [R3 R3 K], excused_threes: {excused}}}
"""


@pytest.mark.parametrize(("excused", "total"), [(0, -1010), (1, -510)])
def test_a_score_to_count_says_which_red_threes_are_excused(tmp_path, monkeypatch, excused, total):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles/caught.yaml").write_text(PUZZLE.format(excused=excused))
    tab = Tab("puzzles?id=caught", {})
    assert ("no turn in which to lay out one red three." in tab.text) == bool(excused)
    assert "Well done" in tab.type("Your side's score", str(total)).press("Check").text
