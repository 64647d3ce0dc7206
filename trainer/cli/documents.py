"""What the commands share: read documents, answer each in turn, and refuse the unreadable."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from trainer.cli import REFUSED
from trainer.cli.rulebooks import KnownRulebooks
from trainer.engine.rulebook import Rulebooks
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.formats.documents import Document, read_documents, read_file
from trainer.formats.warnings import rules_named, warnings_in


class Report(NamedTuple):
    json: dict[str, Any]
    # For a person. It is worked out only when asked for.
    text: Callable[[], list[str]]
    # The document's cards, which a person is shown before the answer.
    as_read: Sequence[str] = ()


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


def answer_each(args: Namespace, answer: Callable[[Document, Rulebooks], Report]) -> int:
    books = KnownRulebooks(args)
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
        warnings = _warnings(document, books)
        warned = {"warnings": warnings} if warnings else {}
        try:
            found = answer(document, books)
        except InputError as error:
            status = REFUSED
            # A misreading may be the cause, so a script that shows only the error shows that too.
            message = "\n".join([str(error.at(document.file, document.line)), *warnings])
            if args.json:
                print(json.dumps({"error": message, **warned}))
            else:
                print(message, file=sys.stderr)
            continue
        if args.json:
            print(json.dumps(found.json | warned))
        else:
            marked = (f"Warning: {warning}" for warning in warnings)
            print(*found.as_read, *marked, *found.text(), sep="\n")
    return status


def _warnings(document: Document, books: KnownRulebooks) -> list[str]:
    """About the document, and the house rules that it is answered by."""
    found = warnings_in(document, books)
    if (named := document.get("rules")) and (rules := rules_named({"rules": named}, books)):
        found += books.warnings(rules.book.id)
    return list(map(str, found))
