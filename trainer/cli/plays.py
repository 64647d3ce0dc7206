"""`canasta plays`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import islice
from typing import Any

from trainer.cli.as_read import position_as_read
from trainer.cli.documents import Report, answer_each, file_arguments
from trainer.engine.plays import LayDown, Plays
from trainer.engine.position import Position
from trainer.engine.rulebook import Rulebooks
from trainer.formats.documents import Document
from trainer.formats.positions import read_position, write_play
from trainer.notation.cards import write_groups, write_melds
from trainer.wording.plays import NONE_FOUND, describe_groups, how_many_ways, why_none

# About a second's work, and about ten.
EFFORT, THOROUGH = 300_000, 3_000_000


def arguments(parser: ArgumentParser) -> None:
    file_arguments(parser)
    parser.add_argument(
        "--limit", type=_limit, default=100, metavar="N", help="list at most N plays (default 100)"
    )
    parser.add_argument(
        "--thorough", action="store_true", help="take some seconds to count a very big hand exactly"
    )


def _limit(written: str) -> int:
    if not written.isdecimal() or len(written) > 100:
        raise ArgumentTypeError("the limit is a whole number, 0 or more")
    return min(int(written), sys.maxsize)


def run(args: Namespace) -> int:
    def answer(document: Document, rulebooks: Rulebooks) -> Report:
        position = read_position(document, rulebooks)
        plays = Plays(position, effort=THOROUGH if args.thorough else EFFORT)
        listed = list(islice(plays, args.limit))
        count = {"count": plays.count} if plays.exact else {"count": None, "at_least": plays.count}
        return Report(
            {**count, "exact": plays.exact, "plays": [_as_json(play) for play in listed]},
            lambda: _as_text(position, plays, listed),
            position_as_read(position),
        )

    return answer_each(args, answer)


def _as_json(play: LayDown) -> dict[str, Any]:
    return {
        "lay": write_groups(play.groups),
        "table": write_melds(play.table),
        "points": play.points,
        "goes_out": play.goes_out,
        "play": write_play(play.play),
    }


def _as_text(position: Position, plays: Plays, listed: list[LayDown]) -> list[str]:
    if not plays:
        return [why_none(position) if plays.exact else NONE_FOUND]
    some = f" Here are {len(listed)} of them." if 0 < len(listed) < plays.count else ""
    lines = [f"{position.rules.book.name}: {how_many_ways(position, plays)}.{some}"]
    for play in listed:
        out = ", and goes out" if play.goes_out else "" if play.kept else ", and takes up the foot"
        laid = describe_groups(play.groups, position.ours, position.rules)
        lines.append(f"  {laid} ({play.points} points{out})")
    if not plays.exact:
        lines.append("With so many cards there are too many to count them all.")
    return lines
