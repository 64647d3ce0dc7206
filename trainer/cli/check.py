"""`canasta check`"""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from trainer import paths
from trainer.cli.documents import common_arguments
from trainer.cli.rulebooks import KnownRulebooks
from trainer.content.checks.soundness import Findings, examine_files
from trainer.files.problems import Problem
from trainer.rulebooks.loader import FOLDER


def arguments(parser: ArgumentParser) -> None:
    what = "puzzle, lesson and rulebook files or folders (default: all that ship)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help=what)
    common_arguments(parser)


def run(args: Namespace) -> int:
    known = KnownRulebooks(args)
    results = list(examine_files(args.paths or [FOLDER, paths.LESSONS, paths.PUZZLES], known))
    results += [
        (path, Findings([Problem("This folder has no YAML files in it.", str(path))], []))
        for path in args.paths
        if path.is_dir() and not any(file.is_relative_to(path) for file, _ in results)
    ]
    for file, found in results:
        for line in [_as_json(file, found)] if args.json else _as_text(found):
            print(line)
    bad = sum(bool(found.problems) for _, found in results)
    warned = sum(bool(found.warnings) for _, found in results)
    if not args.json:
        files = f"{len(results)} file{'' if len(results) == 1 else 's'}"
        counts = {"problems": bad, "warnings": warned}
        outcome = ", ".join(f"{count} with {what}" for what, count in counts.items() if count)
        print(f"Checked {files}: {outcome or 'all is well'}.")
    return 1 if bad else 0


def _as_json(file: Path, found: Findings) -> str:
    line = {"file": str(file), "ok": not found.problems, "problems": list(map(str, found.problems))}
    if found.warnings:
        line["warnings"] = list(map(str, found.warnings))
    return json.dumps(line)


def _as_text(found: Findings) -> list[Problem]:
    warnings = [replace(one, message=f"Warning: {one.message}") for one in found.warnings]
    return found.problems + warnings
