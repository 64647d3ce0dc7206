from itertools import permutations

import pytest

from tests.support.links import read_query
from trainer import paths, rulebooks
from trainer.content.authoring.assessment import NoteKind
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles import starters
from trainer.content.authoring.puzzles.change_kind import as_kind, table_of, with_goal
from trainer.content.authoring.puzzles.diagnostics import assess_puzzle, scene_of
from trainer.content.authoring.puzzles.suggestions import suggest_themes
from trainer.content.checks.soundness import examine
from trainer.content.exercise import Goal, Kind
from trainer.content.puzzles import Puzzle
from trainer.engine.plays import Plays

BOOKS = rulebooks.shipped()
TO_DO, FAULT, CAUTION = NoteKind.TO_DO, NoteKind.FAULT, NoteKind.CAUTION
KINGS = "position: {hand: K K K 2 A Q J 10 9 8 5 4}"
CANASTA = "position: {hand: 10 5 4, ours: [10 10 10 10 10 10]}"
COULD_GO_OUT = "position: {hand: 10 9, ours: [10 10 10 10 10 10], theirs: [9 9 9], pile: 4}"


def proved(*lines):
    return assess_puzzle(Manuscript("\n".join(("id: x", *lines))), BOOKS)


def applied(manuscript, changes):
    for path, value in changes.items():
        manuscript = manuscript.changed(path, value)
    return manuscript


@pytest.mark.parametrize(
    ("lines", "kind", "words"),
    [
        ((KINGS,), TO_DO, "Choose what the learner"),
        (("kind: find-all", "position: {hand: ''}"), TO_DO, "cards in the hand"),
        (("kind: legal", KINGS), TO_DO, "Make the play"),
        (("kind: score",), TO_DO, "melds"),
        (("kind: pick", "cards: K 2", "question: Which?"), TO_DO, "which cards"),
        (("kind: question", "choices: [a, b]"), TO_DO, "Write the question"),
        (("kind: question", "question: Q", "choices: [{}, b]"), TO_DO, "Write answer 1"),
        (("kind: question", "question: Q", "choices: [a, b]"), FAULT, "Tick the answer"),
        (("kind: find-all", "position: {hand: K K K K K K K K K}"), FAULT, "nine kings"),
        (("kind: legal", "position: {hand: K K K K K K K K K}"), FAULT, "nine kings"),
        (("kind: find-all", "position: {hand: A A A K K K 8 8 8 2 2 Jk 5}"), FAULT, "than 30"),
        (("kind: play", "goal: go-out", KINGS), FAULT, "no legal play meets the goal “Go out”"),
        (("kind: play", "goal: open", "position: {hand: 5 5 5 9 4}"), FAULT, "15"),
        (("kind: play", "goal: open", CANASTA), FAULT, "solved already"),
        (("kind: play", "goal: take-pile", KINGS), FAULT, "I have yet to draw"),
        (("kind: play", "goal: open", KINGS, "play: {lay: [K K K]}"), FAULT, "is not legal"),
        (("kind: discard", "position: {hand: K 5, stage: draw, pile: 4}"), FAULT, "I have drawn"),
        (("kind: find-all", KINGS, "expect: 9"), FAULT, "no longer"),
        (("kind: find-all", KINGS, "hnt: Look"), FAULT, 'Did you mean "hint"'),
        (("kind: play", "goal: make-canasta", CANASTA), CAUTION, "every legal play meets"),
        (("kind: play", "goal: open", "position: {hand: A A A 5 4}"), CAUTION, "any meld"),
        (("kind: play", "goal: lay", KINGS), CAUTION, "any legal play"),
        (("kind: find-all", "position: {hand: A A A K K K 8 8 8 2 5 4}"), CAUTION, "a lot to find"),
        (("kind: find-all", "position: {hand: K 5 4}"), CAUTION, "nothing to find"),
        (("kind: legal", KINGS, "play: {lay: [A A A]}"), CAUTION, "doesn’t fit the cards"),
        (("kind: find-all", "position: {hand: K K K 2 9 9 5}"), CAUTION, "holds 12 after drawing"),
        (("kind: discard", COULD_GO_OUT), CAUTION, "could go out"),
        (("kind: pick", "cards: 2 Jk", "pick: wilds"), CAUTION, "every card"),
    ],
)
def test_the_author_is_warned(lines, kind, words):
    checked = proved(*lines)
    assert checked.notes[0].kind is kind
    assert words in checked.notes[0].message
    assert checked.sound is (kind is CAUTION)


def test_a_fair_puzzle_gets_no_warning_and_a_fault_gets_its_line():
    assert proved("kind: play", "goal: open", KINGS).notes == ()
    assert proved("kind: play", "goal: open", "position:", "  hand: K Z").notes[0].line == 5


@pytest.mark.parametrize(
    ("lines", "theme", "level"),
    [
        (("kind: find-all", KINGS), "opening", "2"),
        (("kind: find-all", "position: {hand: A A A K K K 8 8 8 2 5 4}"), "opening", "3"),
        (("kind: legal", KINGS, "play: {lay: [K 9 5]}"), "melds", "1"),
        (("kind: play", "goal: make-canasta", CANASTA), "canastas", "1"),
        (("kind: score", "side: {ours: [K K K]}"), "scoring", "1"),
        (
            ("kind: find-all", "position: {stage: draw, hand: 8 8 5 4, ours: [Q Q Q], pile: 2 8}"),
            "frozen-pile",
            "1",
        ),
    ],
)
def test_a_theme_and_a_level_are_suggested(lines, theme, level):
    suggested = proved(*lines).suggestions
    assert (suggested["theme"], suggested["level"]) == (theme, level)


def test_suggestions_fill_only_what_the_author_left():
    checked = proved("kind: find-all", KINGS, "level: 3", "explanation: Use the two.")
    puzzle = checked.finished().document.validate(Puzzle)
    assert (puzzle.title, puzzle.theme) == ("Three kings in hand: find every way", "opening")
    assert (puzzle.level, puzzle.expect) == (3, "1")
    assert examine(puzzle, BOOKS).problems == []


def test_it_says_which_rulebooks_are_offered_it():
    play = "play: {lay: [K K 2 2 2]}"
    offered = proved("kind: legal", "position: {hand: K K 2 2 2 9 5 4}", play).offered
    assert (offered["classic"], offered["club"]) == (True, False)
    for_two = proved("kind: find-all", "players: 2", KINGS).offered
    assert (for_two["classic"], for_two["american"]) == (True, False)


@pytest.mark.slow
def test_a_copy_of_any_shipped_puzzle_is_sound_and_mostly_gets_its_theme():
    files, agreed = sorted(paths.PUZZLES.rglob("*.yaml"))[::4], 0
    for file in files:
        copy = starters.copy_of("club-x", Manuscript(file.read_text(encoding="utf-8")))
        checked = assess_puzzle(copy, BOOKS)
        assert checked.sound, file
        assert examine(checked.finished().document.validate(Puzzle), BOOKS).problems == []
        agreed += checked.posed.puzzle.theme in suggest_themes(checked.posed.home)
    assert agreed > 0.75 * len(files)


@pytest.mark.parametrize(
    ("query", "kind", "goal"),
    [
        ("hand=K-K-K-2-9-9-5", "find-all", None),
        ("hand=K-K-K-2-9-9-5&lay=K-K-K&rules=club&players=2", "legal", None),
        ("hand=A-A-A-K-K-K-8-8-8-2-2-5-4", "play", "open-fewest"),
    ],
)
def test_the_referees_position_is_ready_to_publish(query, kind, goal):
    position, play = read_query(query, BOOKS)
    checked = assess_puzzle(starters.from_position("x", position, play), BOOKS)
    assert checked.sound
    assert (checked.posed.puzzle.kind, checked.posed.puzzle.goal) == (kind, goal)
    assert checked.posed.home.position == position


@pytest.mark.parametrize("book", BOOKS)
def test_a_deal_has_a_few_openings_to_find(book):
    position = starters.dealt(BOOKS[book].rules(), "seed")
    assert 1 < Plays(position).count <= 12
    assert assess_puzzle(starters.from_position("x", position), BOOKS).notes == ()


@pytest.mark.slow
def test_a_change_of_kind_leaves_no_stray_key_and_loses_none():
    start = Manuscript(
        "id: x\nkind: play\ngoal: open\nplay: {lay: [K K K 2]}\n"
        "position: {rules: club, hand: K K K 2 9 9 5}"
    )
    for kinds in list(permutations(Kind, 2))[::3]:
        manuscript, aside = start, {}
        for kind in (*kinds, Kind.PLAY):
            scene = scene_of(manuscript, BOOKS)
            manuscript = applied(manuscript, as_kind(manuscript, kind, aside, scene))
            assert not any(
                "no use" in note.message for note in assess_puzzle(manuscript, BOOKS).notes
            )
            assert table_of(manuscript) == {"rules": "club"}
        assert start.differences(manuscript) == [("rules",)]


def test_taking_the_pile_comes_before_the_draw():
    manuscript = Manuscript("id: x\nkind: play\nposition: {hand: A A 5 4, pile: 6 A}")
    assert assess_puzzle(applied(manuscript, with_goal(manuscript, Goal.TAKE_PILE)), BOOKS).sound
