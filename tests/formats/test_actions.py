import pytest

from trainer.engine.game import Answer, Draw, Lay
from trainer.engine.play import Group
from trainer.files.problems import InputError
from trainer.formats.actions import read_action, read_actions, write_action, write_actions
from trainer.notation.cards import read_cards


def test_stored_actions_keep_their_names():
    stored = [
        "draw",
        "keep-three",
        "lay-out-three",
        "ask",
        "no",
        "yes",
        {"claim": ["8s 8h 8h", "2d on Q"]},
        {"lay": ["9h on 6h 7h 8h"]},
        {"discard": "3s"},
        "show-hand",
        "pass",
        "next-deal",
    ]
    actions = read_actions(stored)
    assert (actions[0], actions[5]) == (Draw(), Answer(True))
    assert write_actions(actions) == stored


def test_lone_cards_stay_in_their_own_groups():
    action = Lay(tuple(Group((card,)) for card in read_cards("Kh Qh Jh")))
    assert read_action(write_action(action)) == action


@pytest.mark.parametrize(
    "written",
    [
        "drew",
        None,
        7,
        [],
        {"discard": "K K"},
        {"discard": {}},
        {"lay": "K K K"},
        {"lay": [["K"]]},
        {"lay": ["X"]},
        {"lay": [""] * 1000},
        {"lay": ["K K K"], "discard": "5"},
    ],
)
def test_anything_else_is_refused_in_words(written):
    with pytest.raises(InputError, match=r"^Action 2: "):
        read_actions(["draw", written])
