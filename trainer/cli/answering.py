"""What the commands share: read documents, answer each in turn, and refuse the unreadable."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from trainer.cli.books import Books
from trainer.engine.rulebook import Rulebook
from trainer.notation import limits
from trainer.notation.documents import Document, read_documents, read_file
from trainer.notation.problems import InputError

REFUSED = 2

Rulebooks = Mapping[str, Rulebook]


class Answer(NamedTuple):
    json: dict[str, Any]
    # For a person. It is worked out only when asked for.
    text: Callable[[], list[str]]


def common_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one line of JSON for each answer")
    parser.add_argument(
        "--rulebooks",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a house rulebook, or a folder of them, besides the club's own",
    )


def file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="YAML or JSON, or - for standard input")
    common_arguments(parser)


def answer_each(args: Namespace, answer: Callable[[Document, Rulebooks], Answer]) -> int:
    books = Books(args)
    for problem in books.problems:
        print(problem, file=sys.stderr)
    if args.file == "-":
        documents = read_documents(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "standard input")
    else:
        documents = read_file(args.file)

    status = 0
    for place, document in enumerate(documents):
        if not args.json and len(documents) > 1:
            gap = "\n" if place else ""
            print(f"{gap}From line {document.line}:")
        try:
            found = answer(document, books)
        except InputError as error:
            status = REFUSED
            message = str(error.at(document.file, document.line))
            if args.json:
                print(json.dumps({"error": message}))
            else:
                print(message, file=sys.stderr)
        else:
            print(json.dumps(found.json) if args.json else "\n".join(found.text()))
    return status
