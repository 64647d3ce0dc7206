"""`canasta schemas`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from trainer.cli import REFUSED
from trainer.content.authoring.schemas import SCHEMAS, write_schemas


def arguments(parser: ArgumentParser) -> None:
    what = "where to write them (default: a folder called schemas)"
    parser.add_argument("folder", metavar="DIR", type=Path, nargs="?", default="schemas", help=what)


def run(args: Namespace) -> int:
    folder: Path = args.folder.expanduser()
    try:
        write_schemas(folder)
    except OSError as error:
        print(f"Nothing can be written in {folder}: {error.strerror}.", file=sys.stderr)
        return REFUSED
    print(f"Wrote {len(SCHEMAS)} schemas in {folder}")
    return 0
