from tests.support import shipped_library
from trainer.content.library import Library, Written, read_all
from trainer.content.puzzles import Puzzle
from trainer.content.searching import Where, search
from trainer.content.themes import Theme
from trainer.rulebooks import shipped

OURS = """
id: ours
title: Zoë’s frozen pile
kind: play
goal: open
position: {hand: A A A 9 4}
"""


def test_titles_come_before_other_mentions():
    found = list(search(shipped_library(), "FROZEN-pile"))
    assert found[0] == "lesson:frozen-pile"
    assert "puzzle:breaking-the-ice" in found


def test_a_search_keeps_to_its_kind_and_theme():
    found = list(search(shipped_library(), "", Where.LESSONS, Theme.FROZEN_PILE))
    assert "lesson:frozen-pile" in found and "lesson:melds" not in found
    assert all(item.startswith("lesson:") for item in found)


def test_the_clubs_own_are_found_without_accents_or_quotes():
    ours, _ = read_all(Puzzle, [Written("ours.yaml", OURS)])
    library = Library([*ours, shipped_library().setting("queens-and-fives").puzzle], [], shipped())
    assert (
        list(search(library, "zoe's")) == list(search(library, "", Where.CLUB)) == ["puzzle:ours"]
    )
