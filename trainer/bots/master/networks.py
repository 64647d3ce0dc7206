"""Two small networks: what the others hold, and the margin by which the deal will end.

Both look at every rank through the same weights. The functions use only what NumPy and PyTorch
share, so that training runs the very code that plays.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from trainer.bots.master import hand_features
from trainer.bots.master.encoder import Encoder, Knots, Numbers
from trainer.bots.master.table_features import RANK_FACTS, RANK_SIGNS, TABLE_FACTS, TableFeatures
from trainer.engine.cards import NATURAL_RANKS

# A NumPy array, or in training a tensor.
Array = Any
Weights = Mapping[str, Array]

# The margin is learnt in units of so many points.
UNIT = 1_000
# The next player holds none of a rank, one, or a pair at least.
HOLDINGS = 3
# What the first network tells the second, for each rank. Partner's are hidden cards.
_GUESSES: Knots = {
    "none": (),
    "one": (0, 1),
    "pair": (0, 0.1, 0.3, 1),
    "partners": (0, 0.5, 1, 3),
}

SIGNS = Encoder([*RANK_FACTS, *RANK_SIGNS], {**RANK_FACTS, **RANK_SIGNS})
FACTS = Encoder([*RANK_FACTS, *RANK_SIGNS], RANK_FACTS)
GUESSES = Encoder(list(_GUESSES), _GUESSES)
TABLE = Encoder(list(TABLE_FACTS), TABLE_FACTS)
OUR_RANKS = Encoder(list(hand_features.OF_A_RANK), hand_features.OF_A_RANK)
OURS = Encoder(list(hand_features.OF_THE_WHOLE), hand_features.OF_THE_WHOLE)
_THEIR_BANKED = list(TABLE_FACTS).index("their_banked")

_GUESS, _RANK, _WHOLE, _LAST = 32, 64, 96, 48
SHAPES = {
    "signs": (SIGNS.size, _GUESS),
    "table_for_signs": (TABLE.size, _GUESS),
    "second_look": (_GUESS, _GUESS),
    "second_look_bias": (_GUESS,),
    "guesses_out": (_GUESS, len(_GUESSES)),
    "facts": (FACTS.size, _RANK),
    "guesses": (GUESSES.size, _RANK),
    "table_for_ranks": (TABLE.size, _RANK),
    "our_ranks": (OUR_RANKS.size, _RANK),
    "ours_for_ranks": (OURS.size, _RANK),
    "table": (TABLE.size, _WHOLE),
    "ours": (OURS.size, _WHOLE),
    "all_ranks": (_RANK, _WHOLE),
    "thrown_rank": (_RANK, _WHOLE),
    "last": (_WHOLE, _LAST),
    "last_bias": (_LAST,),
    "out": (_LAST, HOLDINGS),
    "short_cut": (_WHOLE, 1),
}


def _positive(values: Array) -> Array:
    return np.maximum(values, 0)


def guess(
    weights: Weights, signs: Array, table: Array, relu: Callable[[Array], Array] = _positive
) -> Array:
    """For each rank, a score for each of the `HOLDINGS`, and the log of partner's likely count."""
    first = relu(signs @ weights["signs"] + (table @ weights["table_for_signs"])[..., None, :])
    second = relu(first @ weights["second_look"] + weights["second_look_bias"])
    return second @ weights["guesses_out"]


def setting(weights: Weights, facts: Array, guesses: Array, table: Array) -> tuple[Array, Array]:
    """The part of `gains` that is the same for every play of a turn."""
    ranks = facts @ weights["facts"] + guesses @ weights["guesses"]
    return ranks + (table @ weights["table_for_ranks"])[..., None, :], table @ weights["table"]


def gains(
    weights: Weights,
    shared: tuple[Array, Array],
    our_ranks: Array,
    ours: Array,
    thrown: Array,
    relu: Callable[[Array], Array] = _positive,
) -> Array:
    """What is still to come, by the next player's holding of the rank that is `thrown`."""
    of_ranks, of_table = shared
    ranks = our_ranks @ weights["our_ranks"] + (ours @ weights["ours_for_ranks"])[:, None]
    ranks = relu(ranks + of_ranks)
    whole = (ranks.sum(1) / len(NATURAL_RANKS) ** 0.5) @ weights["all_ranks"]
    whole = whole + (thrown[:, None] @ ranks)[:, 0] @ weights["thrown_rank"]
    whole = relu(whole + ours @ weights["ours"] + of_table)
    last = relu(whole @ weights["last"] + weights["last_bias"])
    return last @ weights["out"] + whole @ weights["short_cut"]


def own_inputs(vectors: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """What `gains` takes from vectors of `hand_features`."""
    ranks = hand_features.by_rank(vectors)
    flat = OUR_RANKS(ranks.reshape(-1, ranks.shape[-1])).reshape(*ranks.shape[:2], -1)
    return (
        flat,
        OURS(vectors[:, hand_features.BY_RANK :]),
        ranks[..., hand_features.IN_RANK["thrown"]],
    )


def lead(vectors: Numbers, table: Numbers) -> Numbers:
    """What has been melded so far, with its bonuses, less the other side's."""
    return vectors[:, hand_features.AT["banked"]] - table[..., _THEIR_BANKED]


def chances(guesses: Numbers, thrown: Numbers) -> Numbers:
    """Of each holding of the rank that is thrown. Of a card that is no natural, it is none."""
    some = (thrown[:, None] @ guesses[..., :HOLDINGS])[:, 0]
    some[:, 0] = 1 - some[:, 1] - some[:, 2]
    return some


class Forecaster:
    """The margin that a seat can expect, for each way to leave its cards."""

    def __init__(self, weights: Weights, features: TableFeatures) -> None:
        self._weights, self.features = weights, features
        table = TABLE(features.table)
        self.guesses: Numbers = np.exp(guess(weights, SIGNS(features.ranks), table))
        self.guesses[:, :HOLDINGS] /= self.guesses[:, :HOLDINGS].sum(1, keepdims=True)
        self._setting = setting(weights, FACTS(features.ranks), GUESSES(self.guesses), table)

    def __call__(self, vectors: Numbers) -> Numbers:
        our_ranks, ours, thrown = own_inputs(vectors)
        to_come = gains(self._weights, self._setting, our_ranks, ours, thrown)
        expected: Numbers = (to_come * chances(self.guesses, thrown)).sum(1)
        return lead(vectors, self.features.table) + UNIT * expected
