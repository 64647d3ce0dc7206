"""Whatever goes in, a reader gives an answer or a refusal in words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.links import read_query
from tests.support.noise import WORDS, noise
from trainer.files.problems import InputError
from trainer.formats.documents import read_documents
from trainer.formats.positions import read_position_and_play
from trainer.notation.cards import read_cards, read_groups, read_melds
from trainer.rulebooks import shipped

YAML = """\
rules: club  # ours
score: 1,600
hand: Jk 2 2 K J J 10
ours: [Q Q Jk, "9 9 9"]
stage: meld
play:
  lay:
    - 2 on Q
  discard: K
"""
JSON = '{"hand": ["K", 10], "melded": false, "players": 4, "play": {"lay": [["K"]]}}'
LINK = "rules=club&score=-50&hand=K-2&ours=Q-Q-Q,9-9-9&lay=2-on-Q&stock=4"


words = st.lists(st.sampled_from([*WORDS.split(), ",", "+"]), max_size=6).map(" ".join)


@st.composite
def damaged(draw, text):
    edits = st.tuples(st.sampled_from(range(len(text) + 1)), st.integers(0, 3), noise)
    for at, lost, added in draw(st.lists(edits, min_size=1, max_size=3)):
        text = text[:at] + added + text[at + lost :]
    return text


@st.composite
def saved(draw):
    encoding = draw(st.sampled_from(["utf-8", "utf-16", "cp1252"]))
    data = bytearray(draw(damaged(YAML)).encode(encoding, "replace"))
    data[draw(st.sampled_from(range(len(data))))] = draw(st.integers(0, 255))
    return bytes(data)


def read_turns(data):
    return [read_position_and_play(document, shipped()) for document in read_documents(data)]


READERS = {
    "cards": (read_cards, noise | words),
    "groups": (read_groups, noise | words | words.map(lambda group: [group, "K"])),
    "melds": (read_melds, words),
    "yaml": (read_turns, damaged(YAML)),
    "json": (read_turns, damaged(JSON)),
    "bytes": (read_turns, saved()),
    "link": (lambda link: read_query(link, shipped()), damaged(LINK)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", READERS)
def test_nothing_but_a_worded_refusal_comes_out(name):
    read, inputs = READERS[name]
    refused = set()

    @examples(500)
    @given(inputs)
    def answers_or_refuses(written):
        try:
            read(written)
        except InputError as error:
            message = error.problems[0].message
            assert message.isprintable() and message[-1] in ".?"
            refused.add(True)
        else:
            refused.add(False)

    answers_or_refuses()
    assert refused == {True, False}
