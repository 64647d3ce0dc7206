"""The `canasta` command. The manual is its contract."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

# The exit status for input that can't be used, as argparse's own is.
REFUSED = 2

# Each is a module here with `arguments(parser)` and `run(args)`, imported only when it is used.
COMMANDS = {
    "plays": "list and count the legal plays in a position",
    "judge": "say whether a play is legal, and why not",
    "check": "prove puzzle, lesson and rulebook files sound",
    "discards": "give the risk of each discard, and the reason",
    "score": "score one side at the end of a deal, item by item",
    "schemas": "write the JSON Schemas that let an editor check files as you type",
    "reset-key": "make a new organiser's key, and sign every organiser out",
    "backup": "copy learners' progress and the club's puzzles and rules to one file",
    "restore": "put a backup in place of what is saved now, which is kept",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    write_utf8()
    args = _parser(words).parse_args(words)
    try:
        if args.command:
            return int(args.run(args))
        from trainer.launch import launch

        return launch(args.host, args.port, args.data)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. This keeps Python quiet at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def write_utf8() -> None:
    """As in Python's UTF-8 mode. A pipe on Windows would otherwise refuse ♠ and −."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="canasta", description="Canasta Trainer. Without a command, starts the app."
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 for a room (default: this computer only)"
    )
    parser.add_argument("--port", type=_port, help="default: 8501, or the next that is free")
    data_help = "the folder for progress and a club's own files"
    parser.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument(
            "--data", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help
        )
        if name in words:
            module = import_module(f"trainer.cli.{name.replace('-', '_')}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _port(written: str) -> int:
    if not written.isdecimal() or len(written) > 5 or not 0 < int(written) < 65536:
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(written)
