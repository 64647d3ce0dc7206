"""The manual's example of a new option is the whole change that it says it is."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def apply_the_example(copy):
    manual = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    (diff,) = re.findall(r"```diff\n(.*?)```", manual, re.DOTALL)
    changes = re.findall(r"--- (\S+)\n (.*\n)((?:\+.*\n)+)", diff)
    for name, after, added in changes:
        text = (copy / name).read_text(encoding="utf-8")
        assert text.count(after) == 1, name
        lines = re.sub(r"(?m)^\+", "", added)
        (copy / name).write_text(text.replace(after, after + lines), encoding="utf-8")
    return len(changes)


@pytest.mark.slow
def test_an_option_its_rule_its_words_and_its_test_reach_everything(tmp_path):
    for folder in ("trainer", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("0.1.0"))
    assert apply_the_example(tmp_path) == 4

    def run(*arguments):
        command = [sys.executable, "-W", "error::RuntimeWarning", "-m", *arguments]
        inside = {**os.environ, "PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            command, cwd=tmp_path, env=inside, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr

    run("tests.support.smallest_pile")
    run("pytest", "tests/engine/test_each_option.py", "-k", "smallest_pile")
