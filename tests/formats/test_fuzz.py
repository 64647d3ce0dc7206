"""Whatever goes in, a reader gives an answer or a refusal in words."""

import random

import pytest

from tests.support.noise import TIMES, WORDS, damaged, noise
from trainer.files.documents import read_documents
from trainer.files.problems import InputError
from trainer.formats.links import read_query
from trainer.formats.positions import read_position_and_play
from trainer.notation.cards import read_cards, read_groups, read_melds
from trainer.rulebooks import shipped

ROUNDS = 1500 * TIMES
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


def words(rng):
    return " ".join(rng.choices([*WORDS.split(), ",", "+"], k=rng.randrange(7)))


def read_turns(data):
    return [read_position_and_play(document, shipped()) for document in read_documents(data)]


def saved(rng):
    encoding = rng.choice(["utf-8", "utf-16", "cp1252"])
    data = bytearray(damaged(rng, YAML).encode(encoding, "replace"))
    data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


READERS = {
    "cards": (read_cards, lambda rng: rng.choice([noise, words])(rng)),
    "groups": (read_groups, lambda rng: rng.choice([noise(rng), words(rng), [words(rng), "K"]])),
    "melds": (read_melds, words),
    "yaml": (read_turns, lambda rng: damaged(rng, YAML)),
    "json": (read_turns, lambda rng: damaged(rng, JSON)),
    "bytes": (read_turns, saved),
    "link": (lambda link: read_query(link, shipped()), lambda rng: damaged(rng, LINK)),
}


@pytest.mark.parametrize("name", READERS)
def test_nothing_but_a_worded_refusal_comes_out(name):
    read, make = READERS[name]
    rng, refusals = random.Random(f"{name}{TIMES}"), []
    for _ in range(ROUNDS):
        try:
            read(make(rng))
        except InputError as error:
            refusals += error.problems[:1]
    assert 0 < len(refusals) < ROUNDS
    assert all(p.message.isprintable() and p.message[-1] in ".?" for p in refusals)
