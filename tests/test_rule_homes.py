"""A rule has one home, and a name one meaning."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from trainer.wording.options import Topic, options_of

SOURCE = Path(__file__).parents[1] / "trainer"


def files_reading(options, *folders):
    pattern = re.compile(rf"rules\.({'|'.join(options)})\b")
    files = (path for folder in folders for path in (SOURCE / folder).rglob("*.py"))
    return sorted(
        path.relative_to(SOURCE).as_posix()
        for path in files
        if pattern.search(path.read_text(encoding="utf-8"))
    )


@pytest.mark.parametrize("folder", ["engine/plays", "analysis/discards", "bots", "coach"])
def test_those_who_play_by_the_rules_name_no_option_about_melds_or_the_pile(folder):
    options = {*options_of(Topic.MELDS), *options_of(Topic.OPENING), *options_of(Topic.PILE)}
    # Whether suits matter at all decides how a hand is searched.
    assert files_reading(options - {"sequences"}, folder) == []


def test_only_the_rules_read_the_table_of_minimums():
    assert files_reading(["minimums", "minimum_below_zero"], "") == ["engine/contradictions.py"]


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for path in SOURCE.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
