"""The Master's weights, and the tables that they were trained at. Elsewhere it is the Expert."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from trainer.bots.master.networks import SHAPES, Weights
from trainer.engine.rulebook import Rules

FOLDER = Path(__file__).parent / "weights"

# What changes the game too much for advice to carry over. The engine keeps every play legal, so
# other options may be anything.
_SHAPING = (
    "seats",
    "sides",
    "packs",
    "hand_size",
    "foot_size",
    "draw",
    "red_threes_laid_out",
    "black_threes_laid_out",
    "sets_take_wilds",
    "closed_canastas",
    "several_sets",
    "dead_ranks",
    "pure_sevens",
    "pure_aces",
    "wild_melds",
    "sequences",
    "natural_pair_always",
    "pile_freezes",
    "pile_cards_taken",
    "canastas_to_go_out",
    "natural_canastas_to_go_out",
    "mixed_canastas_to_go_out",
    "wild_canastas_to_go_out",
    "melds_minus_without_canasta",
    "natural_canasta_bonus",
    "mixed_canasta_bonus",
    "aces_or_sevens_bonus",
    "sevens_bonus",
    "going_out_bonus",
    "held_aces_or_sevens_penalty",
    "unfinished_aces_or_sevens_penalty",
    "unfinished_wild_meld_penalty",
)
# A figure this big, such as a bonus or the size of a hand, may be out by this factor.
_BIG, _LEEWAY = 9, 1.34

Profile = dict[str, Any]


class TrainedModel(NamedTuple):
    tables: list[Profile]
    weights: Weights
    # The Expert's share in the Master's opinion.
    experts_say: float


def profile(rules: Rules) -> Profile:
    return {name: getattr(rules, name) for name in _SHAPING}


@lru_cache(maxsize=256)
def model_for(rules: Rules) -> TrainedModel | None:
    here = profile(rules)
    for model in _models():
        if any(all(_is_like(here[name], table[name]) for name in here) for table in model.tables):
            return model
    return None


def save(path: Path, model: TrainedModel) -> None:
    halved: dict[str, Any] = {name: model.weights[name].astype(np.float16) for name in SHAPES}
    np.savez_compressed(path, tables=json.dumps(model.tables), say=model.experts_say, **halved)


def load(path: Path) -> TrainedModel:
    with np.load(path) as file:
        weights = {name: file[name].astype(np.float32) for name in SHAPES}
        return TrainedModel(json.loads(str(file["tables"])), weights, float(file["say"]))


@cache
def _models() -> list[TrainedModel]:
    return [load(path) for path in sorted(FOLDER.glob("*.npz"))]


def _is_like(here: object, studied: object) -> bool:
    if isinstance(here, int) and isinstance(studied, int) and studied >= _BIG:
        return studied / _LEEWAY <= here <= studied * _LEEWAY
    return here == studied
