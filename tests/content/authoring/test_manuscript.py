import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer import paths
from trainer.content.authoring.manuscript import Manuscript, merge

TEXT = """\
# From Tuesday's game
ID: kings
Title: "Puzzle #3"  # needs a better one
lesson: opening
position:
  # as she showed it
  Hand: three kings and a joker  # not sure of the joker
  ours:
    - Q Q Q  # ours
    - 9 9 9
  their-score: 1,500

# The words
explanation: |
  Line one
  # is no comment
"""
KINGS = Manuscript(TEXT)
COMMENTS = [
    "# From Tuesday's game",
    "# needs a better one",
    "# as she showed it",
    "# not sure of the joker",
    "# ours",
    "# The words",
]
KEYS = [("title",), ("hint",), ("explanation",), ("position", "hand"), ("position", "ours")]
VALUES = [None, "", "K K", "No: #1 * 2", "a\n# b\n---\nc", ["Q Q Q", "x" * 40], "null", " "]


def test_a_hash_within_text_is_no_comment():
    assert KINGS.comments() == COMMENTS


def test_a_change_touches_only_its_own_lines():
    changed = KINGS.changed(("position", "their_score"), "90")
    assert changed.text == TEXT.replace("1,500", "90")
    assert KINGS.changed(("lesson",), None).text == TEXT.replace("lesson: opening\n", "")
    assert KINGS.changed(("lesson",), "opening") is KINGS
    assert KINGS.changed(("lesson", "rules"), None) is KINGS


def test_a_comment_on_a_changed_line_moves_above_it():
    changed = KINGS.changed(("position", "hand"), "K K")
    assert "  # not sure of the joker\n  Hand: K K\n" in changed.text


def test_a_new_key_goes_in_its_usual_place():
    assert "level: 2\nlesson: opening" in KINGS.changed(("level",), "2").text
    assert "1,500\n  pile: 5 4\n\n# The" in KINGS.changed(("position", "pile"), "5 4").text


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        f"---\n{TEXT}...\n",
        "# note\n{id: x, position: {hand: K K},  # why\n title: T}",
        "id: x\nposition: {hand: K K, pile: 5}  # why\nhint:\n- one  # first\n- two",
        "id: x\ntitle: &t Same\nquestion: *t  # why\nposition:\n\thand: K\n\tpile: 5",
    ],
)
@given(changes=st.lists(st.tuples(st.sampled_from(KEYS), st.sampled_from(VALUES)), max_size=25))
@examples(25)
def test_any_changes_keep_every_comment_and_every_other_key(text, changes):
    manuscript = Manuscript(text)
    comments = sorted(manuscript.comments())
    for path, value in changes:
        changed = manuscript.changed(path, value)
        assert changed.get(*path) == value
        assert {p[0].lower() for p in manuscript.differences(changed)} <= {path[0]}
        assert all(changed.get(*key) == manuscript.get(*key) for key in KEYS if key != path)
        manuscript = changed
    assert sorted(manuscript.comments()) == comments


def test_shipped_puzzles_keep_their_layout():
    for file in sorted(paths.PUZZLES.rglob("*.yaml"))[::5]:
        manuscript = Manuscript(file.read_text(encoding="utf-8"))
        before = manuscript.text.split("\n")
        after = manuscript.changed(("title",), "New").text.split("\n")
        assert [b for a, b in zip(before, after, strict=True) if a != b] == ["title: New"]


@pytest.mark.parametrize("text", ["", "hand: [K", "- a\n- b", "id: a\n---\nid: b", "a: \x00"])
def test_text_that_is_no_puzzle_is_kept_and_explained(text):
    manuscript = Manuscript(text)
    assert manuscript.unreadable[0].message
    assert manuscript.text.strip() == text


def test_changes_to_different_keys_are_merged():
    mine = Manuscript(KINGS.changed(("position", "hand"), "A A").text + "# mine\n")
    theirs = KINGS.changed(("position", "pile"), "5").changed(("lesson",), None)
    merged, displaced = merge(KINGS, mine, theirs)
    assert (merged.get("position", "hand"), merged.get("position", "pile")) == ("A A", "5")
    assert (merged.get("lesson"), displaced) == (None, [])
    assert set(merged.comments()) == {*COMMENTS, "# mine"}


def test_changes_to_one_key_are_named():
    mine, theirs = (KINGS.changed(("title",), title) for title in ("Mine", "Theirs"))
    merged, displaced = merge(KINGS, mine, theirs)
    assert (merged.get("title"), displaced) == ("Mine", [("Title",)])
    assert merge(KINGS, Manuscript("hand: [K"), theirs)[1] == [()]
