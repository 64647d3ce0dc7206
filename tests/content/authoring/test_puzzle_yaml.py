import pytest

from trainer import paths
from trainer.content.authoring.puzzle_yaml import KEY_ORDER, puzzle_yaml
from trainer.content.loader import read_all
from trainer.content.puzzles import Puzzle
from trainer.files.folders import stamps
from trainer.formats.documents import read_documents


def read(text):
    (document,) = read_documents(text)
    return document.validate(Puzzle)


@pytest.mark.slow
def test_every_shipped_puzzle_reads_back_equal():
    puzzles, _ = read_all(Puzzle, stamps([paths.PUZZLES]))
    assert len(puzzles) >= 150
    assert [puzzle.id for puzzle in puzzles if read(puzzle_yaml(puzzle)) != puzzle] == []


def test_every_key_has_its_place():
    assert set(KEY_ORDER) == set(Puzzle.model_fields)


@pytest.mark.parametrize(
    "more",
    [
        "options: {max_wilds: none, talons: [], minimums: {0: 50, 1500: 90}, sequences: no}",
        "options: {}",
        "position: {hand: '', melded: no, stock: 0, may_discard: no, score: -50}",
        "play: {}",
        "side: {hands: ['', K K], ours: [5 5 5], special_hand: pairs}",
        "choices: [no, {text: 'null', right: yes, when: [{packs: [2, 3]}, {sequences: yes}]}]",
        "cards: 555\nanswer: 5\ntell_count: no",
        'hint: ["* a: b #3", "", "one\\n---\\n  two\\n```"]\nexplanation: "a\\u00a0b\\n\\n\\nc"',
    ],
)
def test_awkward_values_read_back_equal(more):
    puzzle = read(f"id: x\ntitle: 'No: #1'\nkind: question\n{more}")
    back = read(puzzle_yaml(puzzle))
    assert back == puzzle
    assert (back.options and back.options.given) == (puzzle.options and puzzle.options.given)
