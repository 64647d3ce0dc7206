"""Turns YAML as people type it into the YAML that they meant, line for line.

Only what plain YAML would refuse or misread is touched. A value that it would cut short or take for
syntax (`Puzzle #3`, `* 2 2`, `Hint: look`) is put in quotes. Where there is no telling what was
meant, the line is named.
"""

import re
from typing import Any

from trainer.files import limits
from trainer.files.problems import InputError, Problem
from trainer.files.yaml_reader import read_yaml
from trainer.formats.repair.lines import LineRepair
from trainer.formats.repair.tabs import read_with_tabs

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def parse(text: str, file: str, first_line: int) -> Any:
    """The data of one document."""
    if len(text) > limits.DOCUMENT_CHARACTERS:
        raise InputError(
            f"This document is too long: the limit is {limits.DOCUMENT_CHARACTERS:,} characters."
        )
    if bad := _UNPRINTABLE.search(text):
        line = first_line + text.count("\n", 0, bad.start())
        raise InputError(Problem("This line has a character that is not plain text.", file, line))
    return read_with_tabs(
        text, first_line, lambda spaced: read_yaml(repair(spaced, first_line), file, first_line)
    )


def repair(text: str, first_line: int) -> str:
    """One document, indented with spaces, as valid YAML."""
    return LineRepair(text, first_line).repaired()
