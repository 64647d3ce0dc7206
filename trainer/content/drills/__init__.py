"""Endless drills, and the puzzle of the day. docs/drills.md says how they are made."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from random import Random

from trainer.content.puzzles import Puzzle
from trainer.content.themes import Theme
from trainer.engine.cards import full_pack, in_order
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.notation.positions import write_position
from trainer.notation.validation import validate


def drill_themes(rules: Rules) -> Sequence[Theme]:
    return Theme.OPENING, Theme.TAKING_THE_PILE


def drill(theme: Theme, rules: Rules, seed: int) -> Puzzle:
    random = Random(f"{theme} {seed}")
    pack = [card for card in full_pack(2) if not card.is_three]
    for tries in count():
        pack.sort(key=lambda _: random.random())
        stage = Stage.DRAW if theme is Theme.TAKING_THE_PILE else Stage.MELD
        position = Position(rules, in_order(pack[:12]), stage, pile=tuple(pack[12:16]))
        if (tries < 50) <= Plays(position).count <= 6:
            break
    written = {"id": f"drill-{theme}-{seed}", "title": theme.label, "theme": theme}
    return validate(Puzzle, {**written, "kind": "find-all", "position": write_position(position)})


def puzzle_of_the_day(day: date, rules: Rules) -> Puzzle:
    return drill(Theme.OPENING, rules, day.toordinal())
