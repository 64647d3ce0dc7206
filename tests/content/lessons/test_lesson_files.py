"""Spare cards, places and rulings in a lesson, and what a check warns of."""

import json

import pytest

from trainer.cli import main
from trainer.content.checks.soundness import examine
from trainer.content.hand_size import fitted
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import read_under
from trainer.content.puzzles import Puzzle
from trainer.files.problems import InputError
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped

BOOKS = shipped()
ELEVEN = "A K K Q J 10 9 8 6 5 4"
ASK = "kind: question, question: Q, choices: [{text: a, right: yes}, b]"
THEIRS = "theirs: [9 9 9 9, A A A], pile: 4 K 7"


def puzzle(keys):
    return read_documents(f"{{id: x, title: X, {keys}}}")[0].validate(Puzzle)


def lesson(*steps):
    text = "id: x\ntitle: X\nsteps:\n" + "".join(f"- {{{step}}}\n" for step in steps)
    return read_documents(text, "x.yaml")[0].validate(Lesson)


def warnings(item):
    found = examine(item, BOOKS)
    assert found.problems == []
    return [warning.message for warning in found.warnings]


@pytest.mark.parametrize(
    ("position", "due"),
    [
        (f"hand: {ELEVEN} 7", None),
        (f"hand: {ELEVEN}", "12 after drawing"),
        (f"hand: {ELEVEN} 7 7", "12 after drawing"),
        (f"hand: {ELEVEN}, stage: draw", None),
        (f"hand: {ELEVEN} 7, stage: draw", "11 before drawing"),
        (f"hand: {ELEVEN} 7, rules: american", "14 after drawing"),
        (f"hand: {ELEVEN} 7, rules: samba", "at least 17 after drawing"),
        (f"hand: {ELEVEN} {ELEVEN}, rules: samba", None),
        (f"hand: {ELEVEN} 7 7 6 5 4, rules: samba, stock: 0", None),
        (f"hand: {ELEVEN} 7 7 6 5, rules: samba, stock: 0", "at least 17 after drawing"),
        (f"hand: {ELEVEN}, rules: club, stock: 0, may_discard: no, our_threes: R3", None),
        (f"hand: {ELEVEN}, stock: 0", "12 after drawing"),
        (f"hand: {ELEVEN} 7 7 6 5, rules: american, ours: [Q Q Q]", None),
        ("hand: K 5, ours: [Q Q Q]", None),
        ("hand: K 5, ours: [Q Q Q], melded: no", "12 after drawing"),
    ],
)
def test_a_hand_that_has_not_melded_is_the_size_that_was_dealt(position, due):
    found = warnings(puzzle(f"{ASK}, position: {{{position}}}"))
    assert [message.partition("holds ")[2] for message in found] == ([f"{due}."] if due else [])


def test_an_odd_size_may_be_meant():
    assert warnings(puzzle(f"{ASK}, position: {{hand: {ELEVEN} 7 7}}, any_hand_size: yes")) == []


def test_a_side_that_never_melded_is_caught_with_whole_hands():
    assert warnings(puzzle(f"kind: score, side: {{hands: [{ELEVEN}, K 5]}}")) == [
        "The hand has two cards, but a player who has not melded holds 11 when the deal ends."
    ]


@pytest.mark.parametrize(
    ("task", "position", "warned"),
    [
        ("kind: discard", f"hand: J 9 5, ours: [J J J 2 2 Jk, 5 5 5 5 5], {THEIRS}", True),
        ("kind: discard", f"hand: J 9 9 5, ours: [J J J 2 2 Jk, 5 5 5 5 5], {THEIRS}", False),
        ("kind: discard", f"hand: J 9, ours: [J J J J J J], partner_says: no, {THEIRS}", False),
        ("kind: discard", f"rules: samba, hand: J 9, ours: [J J J J J J], {THEIRS}", False),
        (
            "kind: discard",
            "rules: three-pack, hand: Q 8 8 8 5, ours: [Q Q Q Q Q Q Q, 8 8 8 8 8 8 8 8], "
            "theirs: [K K K K], pile: 4 J",
            True,
        ),
        ("kind: play, goal: discard", "hand: J 9, ours: [J J J J J J]", True),
        ("kind: play, goal: lay", "hand: J 9, ours: [J J J J J J]", False),
    ],
)
def test_a_discard_is_not_asked_of_a_player_who_could_go_out(task, position, warned):
    found = warnings(puzzle(f"{task}, position: {{{position}}}"))
    assert ["could go out" in message for message in found] == [True] * warned


def test_a_lesson_is_warned_about_by_table_and_keeps_its_step():
    short = lesson("say: Hello", f"do: {{{ASK}, position: {{hand: {ELEVEN} 7}}, spare: 7 6}}")
    found = examine(short, {name: BOOKS[name] for name in ("american", "samba")})
    assert list(map(str, found.warnings)) == [
        "x.yaml, line 5: Under samba: The hand has 14 cards, but a player who has not melded "
        "holds at least 17 after drawing."
    ]
    assert len(read_under(short, BOOKS["samba"].rules()).screens) == 2


def test_the_command_warns_and_still_passes(tmp_path, canasta):
    file = tmp_path / "short.yaml"
    file.write_text("id: x\ntitle: X\nkind: find-all\nposition: {hand: A A A 5 4}\n")
    said = "The hand has five cards, but a player who has not melded holds 12 after drawing."
    assert canasta("check", file) == (
        0,
        f"{file}, line 4: Warning: {said}\nChecked 1 file: 1 with warnings.\n",
    )
    line = json.loads(canasta("check", "--json", file)[1])
    assert (line["ok"], line["problems"]) == (True, [])
    assert line["warnings"] == [f"{file}, line 4: {said}"]


@pytest.fixture
def canasta(capsys, tmp_path):
    def run(*arguments):
        status = main([*map(str, arguments), "--data", str(tmp_path / "data")])
        return status, capsys.readouterr().out

    return run


def test_spare_cards_join_in_order_and_never_include_a_three_to_lay_out():
    one = puzzle(f"{ASK}, position: {{hand: {ELEVEN} 7}}, spare: B3 Jk 2")

    def added(book, players):
        hand = fitted(one, BOOKS[book].rules(players)).position.hand
        return {str(card) for card in hand if not card.is_natural}

    assert added("classic", 4) == set()
    assert added("classic", 3) == {"B3", "Jk"}
    assert added("american", 4) == {"Jk", "2"}
    with pytest.raises(InputError, match="not the size that is dealt"):
        added("samba", 4)


def test_spare_cards_leave_a_hand_that_has_melded_alone():
    one = puzzle(f"{ASK}, position: {{hand: K 5, ours: [Q Q Q]}}, spare: 9 8")
    assert fitted(one, BOOKS["samba"].rules()) is one


def test_a_step_put_in_later_leaves_the_others_their_places():
    read = read_under(lesson("say: A", "say: B, place: 2", "say: C"), BOOKS["classic"].rules())
    assert [(screen.say, screen.place) for screen in read.screens] == [("A", 0), ("B", 2), ("C", 1)]
    with pytest.raises(InputError, match=r"Two steps have the place 1\. Give the new one 2"):
        lesson("say: A", "say: B, place: 1", "say: C")


def test_a_ruling_is_shown_where_there_is_one_and_is_no_difference_to_learn():
    one = lesson("say: Hello., rests_on: one-meld-a-rank")
    classic, club = (read_under(one, BOOKS[b].rules()).screens[0] for b in ("classic", "club"))
    assert classic.say == "Hello."
    assert club.say.startswith("Hello. This is our ruling")
    assert club.say.endswith("more cards of that rank join it.")
    assert classic.gist == club.gist
