"""`canasta check`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from trainer import paths
from trainer.cli.answering import common_arguments
from trainer.cli.books import Books
from trainer.content.checking import check_files
from trainer.notation.problems import Problem
from trainer.rulebooks.shelf import FOLDER


def arguments(parser: ArgumentParser) -> None:
    what = "puzzle, lesson and rulebook files or folders (default: all that ship)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help=what)
    common_arguments(parser)


def run(args: Namespace) -> int:
    known = Books(args)
    results = list(check_files(args.paths or [FOLDER, paths.LESSONS, paths.PUZZLES], known))
    results += [
        (path, [Problem("This folder has no YAML files in it.", str(path))])
        for path in args.paths
        if path.is_dir() and not any(file.is_relative_to(path) for file, _ in results)
    ]
    for file, problems in results:
        if args.json:
            lines = list(map(str, problems))
            print(json.dumps({"file": str(file), "ok": not problems, "problems": lines}))
        else:
            print(*problems, sep="\n", end="\n" if problems else "")
    bad = sum(bool(problems) for _, problems in results)
    if not args.json:
        files = f"{len(results)} file{'' if len(results) == 1 else 's'}"
        print(f"Checked {files}: {f'{bad} with problems' if bad else 'all is well'}.")
    return 1 if bad else 0
