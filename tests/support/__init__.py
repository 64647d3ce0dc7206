"""Short ways to write positions and plays in tests."""

from functools import cache
from pathlib import Path

import yaml

from trainer import paths
from trainer.catalogue.snapshot import Catalogue
from trainer.engine.judge import judge
from trainer.files.folders import stamps
from trainer.formats.positions import play_from, position_from
from trainer.rulebooks import shipped

CASES = Path(__file__).parents[1] / "cases"


def cases(name):
    return yaml.load((CASES / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


@cache
def shipped_catalogue():
    return Catalogue(stamps([paths.PUZZLES]), stamps([paths.LESSONS]), shipped())


def position(hand, **keys):
    return position_from({"hand": hand, **keys}, shipped())


def play(**parts):
    return play_from(parts)


def faults(where, **parts):
    """The ids of a play's faults, in the order reported."""
    return [fault.rule.value for fault in judge(where, play(**parts)).faults]
