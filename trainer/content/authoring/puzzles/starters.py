"""Where a new puzzle starts: from nothing, a deal, a position or another puzzle."""

import re
import secrets
from dataclasses import replace
from typing import Any

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzle_yaml import as_text, in_order, puzzle_yaml
from trainer.content.checks.warnings import COMFORTABLE_TO_FIND
from trainer.content.exercise import Goal, Kind
from trainer.content.puzzles import PosedPuzzle
from trainer.engine.game import Deal, Draw, act, new_deal
from trainer.engine.play import Play
from trainer.engine.plays import Plays
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.formats.positions import write_play, write_position
from trainer.formats.versions import FORMAT
from trainer.rulebooks.id_clashes import SPARE_IDS

# Nothing here can be taken for another letter when a link is read aloud or copied by hand.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_MOST_DEALS = 200
COPY = " (copy)"


def new_id() -> str:
    """It says nothing of the title, so that it can stay when the title changes."""
    return "club-" + "".join(secrets.choice(_ID_LETTERS) for _ in range(7))


def is_new_id(id: str) -> bool:
    """Whether `new_id` could have made it."""
    return re.fullmatch(f"club-[{_ID_LETTERS}]{{7}}", id) is not None


def blank(puzzle_id: str, rules: Rules) -> Manuscript:
    return from_position(puzzle_id, Position(rules, ()))


def from_position(puzzle_id: str, position: Position, play: Play | None = None) -> Manuscript:
    """With a play, it asks whether that is allowed. Without, its kind suits the hand."""
    asked: dict[str, Any] = {"kind": Kind.FIND_ALL}
    if play and play != Play():
        asked = {"kind": Kind.LEGAL, "play": write_play(play)}
    elif Plays(position).count > COMFORTABLE_TO_FIND:
        asked = {"kind": Kind.PLAY, "goal": suggest_goal(position)}
    return from_keys(puzzle_id, write_position(position), asked)


def from_keys(puzzle_id: str, position: dict[str, Any], asked: dict[str, Any]) -> Manuscript:
    """From a position as it is written, which may be impossible."""
    table: dict[str, Any] = {key: position[key] for key in ("rules", "players") if key in position}
    cards = {"hand": ""} | {key: value for key, value in position.items() if key not in table}
    data = {"format": FORMAT, "id": puzzle_id, **table, **asked, "position": cards}
    return Manuscript.of(in_order(as_text(data)))


def written_out(posed: PosedPuzzle) -> Manuscript:
    """It names its rulebook as the club does, whose own may have the id that the file gives."""
    manuscript, book = Manuscript(puzzle_yaml(posed.puzzle)), posed.home.rules.book
    if book.id not in SPARE_IDS.values():
        return manuscript
    for within in ("position", "side"):
        if manuscript.get(within, "rules"):
            manuscript = manuscript.changed((within, "rules"), None)
    return manuscript.changed(("rules",), book.id)


def copy_of(puzzle_id: str, original: Manuscript) -> Manuscript:
    if original.unreadable:
        return original
    copy, title = original.changed(("id",), puzzle_id), original.words("title")
    return copy.changed(("title",), title.removesuffix(COPY)[:100] + COPY) if title else copy


def suggest_goal(position: Position) -> Goal:
    if Plays(position, goes_out=True):
        return Goal.GO_OUT
    if position.foot_waiting and Plays(position, wanted=Wanted(most_kept=1)):
        return Goal.INTO_FOOT
    if Plays(position, makes_canasta=True):
        return Goal.MAKE_CANASTA
    if position.stage is Stage.DRAW:
        return Goal.TAKE_PILE
    return Goal.MOST_POINTS if position.opened else Goal.OPEN_FEWEST


def dealt(rules: Rules, seed: str) -> Position:
    """The first player's hand after the draw, from a deal with a few ways to open."""
    position = Position(rules, ())
    for number in range(_MOST_DEALS):
        deal = new_deal(rules, f"{seed}/{number}")
        drawn = act(deal, Draw())
        if isinstance(drawn, Deal) and not drawn.deciding:
            seen = drawn.view(drawn.to_act).position
            position = replace(seen, stock=None, next_cards=None, foot=None, next_foot=None)
            if 1 < Plays(position).count <= COMFORTABLE_TO_FIND:
                break
    return position
