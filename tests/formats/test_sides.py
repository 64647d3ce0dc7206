import pytest

from tests.support import cases
from trainer.files.problems import InputError
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import read_documents
from trainer.formats.sides import read_side, side_from, write_side
from trainer.rulebooks import shipped


def read(text):
    return read_side(read_documents(text, "side.yaml")[0], shipped())


@pytest.mark.parametrize("case", cases("score"), ids=lambda case: case["name"])
def test_a_side_survives_being_written_out(case):
    side = side_from(case["side"], shipped())
    assert read(write_document(write_side(side))) == side


def test_one_hand_needs_no_list():
    assert read("Hands: two kings") == read("hands: [K K]")


def test_the_empty_hand_of_the_player_who_went_out_may_be_left_out():
    assert read("ours: [K K K K K K K, 3 3 3]\nhands: [Q 5]\nwent out: yes").went_out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hands: [K K K K K, K K K K]", "nine kings"),
        ("ours: [K 2 2]", "can't be on the table"),
        ("ours: [3 3 3]", "can't be on the table"),
        ("threes: B3", "Only red threes"),
        ("hands: [K, Q, J]", "three hands"),
        ("went_out: yes", "takes one canasta"),
        ("went_out: yes\nours: [A A A A A A A]\nhands: [K, Q]", "nobody's hand is empty"),
        ("concealed: yes", "did not go out"),
        ("special_hand: pairs", "no special hands"),
        ("excused_threes: 1", "hold none"),
        ("hands: {a: K}", "Cards are needed"),
        ("three: R3", 'Did you mean "threes"'),
    ],
)
def test_an_impossible_side_is_refused_with_its_line(line, words):
    with pytest.raises(InputError) as refusal:
        read(f"rules: classic\n{line}")
    assert str(refusal.value).startswith("side.yaml, line 2: ")
    assert words in str(refusal.value)
