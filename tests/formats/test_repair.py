"""The repair of YAML touches only what plain YAML would refuse or misread."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import trainer
from tests.support.examples import examples
from trainer import paths
from trainer.files.folders import yaml_files
from trainer.files.text import decode
from trainer.formats.documents import read_documents
from trainer.formats.repair import repair
from trainer.rulebooks.loader import FOLDER

SHIPPED = yaml_files([FOLDER, paths.LESSONS, paths.PUZZLES])
SIGNS = [*"aK35é♠ \n\t#:-?*&!|>'\"[]{},“”‘’–—•：\\%@`~…/", ": ", " #", "---", "1,500", "!!str"]
# Valid YAML too, but a person who types these means something else, or may do.
MEANT_OTHERWISE = re.compile(
    r"""^[“”‘]                    # curly quotes round a value
    |^[–—•](?:\s|$)               # a word processor's bullet
    |\s[-–•]\s                    # a bullet, once the line is wrapped before it
    |：                           # a wide colon after a key
    |^~$""",
    re.VERBOSE,
)

texts = st.lists(st.sampled_from([*SIGNS, " the pile ", "K K 2"]), max_size=12).map("".join)
keys = st.sampled_from(["title", "hint", "hand", "steps", "two words", "max_wilds", "1500", "-1"])
values = st.recursive(
    texts.filter(lambda text: not MEANT_OTHERWISE.search(text)) | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)
documents = st.dictionaries(keys, values, min_size=1, max_size=3)
styles = st.fixed_dictionaries(
    {
        "Dumper": st.sampled_from([yaml.SafeDumper, yaml.CSafeDumper]),
        "default_style": st.sampled_from([None, None, None, '"', "'", "|", ">"]),
        "default_flow_style": st.sampled_from([False, None, True]),
        "canonical": st.sampled_from([False, False, False, True]),
        "width": st.sampled_from([80, 20, 1000]),
        "indent": st.sampled_from([2, 4]),
        "allow_unicode": st.booleans(),
    }
)


def assert_read_unchanged(text):
    assert repair(text, 1) == text
    [document] = read_documents(text)
    assert (document.error, document.data) == (None, yaml.load(text, yaml.CBaseLoader))


@pytest.mark.slow
@examples(400)
@given(documents, styles, st.booleans())
def test_what_a_yaml_dumper_writes_is_read_unchanged(data, style, with_aliases):
    data = {**data, "again": list(data.values())} if with_aliases else data
    assert_read_unchanged(re.sub(r"(?m)^(---|\.\.\.)\n", "", yaml.dump(data, **style)))


@examples(200)
@given(documents, st.sampled_from([None, 0, 2]), st.booleans())
def test_json_is_read_unchanged(data, indent, escaped):
    assert_read_unchanged(json.dumps(data, indent=indent, ensure_ascii=escaped))


@pytest.mark.parametrize(
    "text",
    [
        "title:   lined up\nhand :  K\nsteps:\n-   say: one\n      two  # a note\n",
        "hint: ['one, [two]\n  # three', \"four\\\n  five\"]",
        "hint: [one\n  *two* 'three', &a 'four, five', *a]",
        "say: |\n  one\n  \ttwo\n\n  three\nhand: K",
        "hand: !!str 555",
        f"{'a' * 30}: {'word ' * 11}\n  - and so on",
    ],
)
def test_valid_yaml_that_was_typed_is_read_unchanged(text):
    assert_read_unchanged(text)


def test_every_shipped_file_passes_through_untouched():
    texts = {file: file.read_text(encoding="utf-8") for file in SHIPPED}
    touched = [file.name for file, text in texts.items() if repair(decode(text), 1) != text]
    assert len(texts) > 200
    assert touched == []


def test_no_pattern_has_a_possessive_group():
    """Python before 3.11.5, such as Debian 12's, matches `(?:…)*+` wrongly. Use `(?>(?:…)*)`."""
    sources = sorted(Path(trainer.__file__).parent.rglob("*.py"))
    possessive = re.compile(r"(?<!\\)\)[*+?]\+")
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []
