"""Goes past each limit under a cap on memory and processor time, and prints what is said.

Run by test_limits.py. Past a cap, the process dies or raises MemoryError.
"""

import io
import json
import resource
import signal
import sys
import zipfile
from contextlib import redirect_stdout
from pathlib import Path

from trainer.cli import main
from trainer.content.authoring.import_plan import Holdings, plan_import
from trainer.files import limits
from trainer.files.archives import File, zipped
from trainer.files.problems import InputError
from trainer.formats.links import read_params
from trainer.notation.card_phrases import MOST_CARDS

MEMORY = 500 * 2**20
SECONDS = 3
PUZZLE = "id: a\nkind: play\ngoal: open\nposition: {hand: A A A 9 7}\n"


def checked(text, command="plays"):
    Path("file.yaml").write_text(text, encoding="utf-8")
    return answer(command, "file.yaml")


def answer(command, file):
    with redirect_stdout(io.StringIO()) as said:
        assert main([command, file, "--json", "--data", "."]) != 0
    return said.getvalue()


def endless_file():
    with Path("huge.yaml").open("wb") as file:
        file.truncate(4 * MEMORY)
    return answer("plays", "huge.yaml")


def aliases(levels, width):
    rows = (f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, levels))
    return checked("\n".join(["k0: &a0 [x]", *rows]))


def imported(data):
    plan = plan_import([File("a.zip", data)], Holdings({}, {}, {}))
    return " ".join(map(str, plan))


def bomb():
    file = io.BytesIO()
    archive = zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("a.yaml", "w") as entry:
        for _ in range(10):
            entry.write(b" " * limits.FILE_BYTES)
    return imported(file.getvalue())


# What the refusal should say, and how to earn it.
CASES = [
    ("the limit is 10 MB", endless_file),
    ("50,000 documents", lambda: checked("{}\n" * (limits.DOCUMENTS + 1))),
    ("1,000,000 lines", lambda: checked("a: b\n" * (limits.ENTRIES + 1))),
    ("200,000 characters", lambda: checked("a: " + "b" * (limits.FILE_BYTES - 3))),
    ("20,000 values", lambda: aliases(20, 9)),
    ("200 aliases", lambda: aliases(2, limits.ALIASES + 1)),
    ("30 deep", lambda: checked("a: " + "[" * 150_000)),
    ("30 deep", lambda: checked("- " * 90_000 + "a")),
    ("30 deep", lambda: checked('{"a":' * 30_000)),
    ("30 deep", lambda: checked("".join(f"{' ' * n}a:\n" for n in range(500)))),
    ("200 cards", lambda: checked("hand: " + "K " * (MOST_CARDS + 1))),
    ("200 cards", lambda: checked("hand: 999999999 kings")),
    ("200 cards", lambda: checked("hand: K\nours: [" + "K K K, " * 5_000 + "]")),
    ("5,000 characters", lambda: checked("hand: " + "K" * 150_000)),
    ("nine kings", lambda: checked("hand: " + "K " * 9)),
    ("10,000 characters", lambda: checked(f"{PUZZLE}title: A\nhint: {'a ' * 90_000}", "check")),
    ("120 characters", lambda: checked(f"{PUZZLE}title: {'a' * 121}", "check")),
    ("80 characters", lambda: checked("hand: K\nrules: " + "a" * 9_000)),
    ("999,999,999", lambda: checked("hand: K\nscore: 1" + "0" * 9)),
    ("number", lambda: checked("hand: K\nscore: " + "9" * 150_000)),
    ("10 MB in all", bomb),
    ("5,000 puzzles", lambda: imported(zipped({f"{n}.yaml": "{}" for n in range(5_001)}))),
    ("20,000 files", lambda: imported(zipped({f"{n}/": "" for n in range(20_001)}))),
    ("A zip inside a zip", lambda: imported(zipped({"b.zip": zipped({"a.yaml": PUZZLE})}))),
    ("4,000 characters", lambda: read_params({"hand": "K-" * 5_000_000}, {})),
]

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for expected, go_past in CASES:
        print(expected, file=sys.stderr, flush=True)
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        try:
            said = go_past()
        except InputError as error:
            said = str(error)
        print(json.dumps([expected, said]))
