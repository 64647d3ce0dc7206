from tests.support import shipped_catalogue
from trainer.catalogue.search import Where, search
from trainer.catalogue.snapshot import Catalogue
from trainer.content.loader import StoredText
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
    found = list(search(shipped_catalogue(), "FROZEN-pile"))
    assert found[0] == "lesson:frozen-pile"
    assert "puzzle:breaking-the-ice" in found


def test_a_search_keeps_to_its_kind_and_theme():
    found = list(search(shipped_catalogue(), "", Where.LESSONS, Theme.FROZEN_PILE))
    assert "lesson:frozen-pile" in found and "lesson:melds" not in found
    assert all(item.startswith("lesson:") for item in found)


def test_the_clubs_own_are_found_without_accents_or_quotes():
    ours = StoredText("ours.yaml", OURS)
    catalogue = Catalogue(
        [ours, shipped_catalogue().posed("queens-and-fives").puzzle], [], shipped()
    )
    assert (
        list(search(catalogue, "zoe's"))
        == list(search(catalogue, "", Where.CLUB))
        == ["puzzle:ours"]
    )


def test_any_tables_word_finds_a_thing_and_pack_finds_this_tables_meaning_first():
    def found(words, book="classic"):
        return list(search(shipped_catalogue(), words, rules=shipped()[book].rules()))

    piles, decks = found("pile"), found("decks")
    assert piles[0] != decks[0]
    assert found("pack", "american")[0] == piles[0]
    assert found("pack")[0] == decks[0]
    assert {*found("pack")} == {*found("pack", "american")} == {*piles, *decks}
    assert found("frozen pack", "american")[0] == found("frozen pile")[0]
    assert {*found("clean")} >= {*found("natural canasta")} & {*found("clean canasta")} != set()
