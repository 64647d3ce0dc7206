import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.files import limits
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import read_documents, read_file

CLEAN = """\
title: Café – the “frozen” pile
hand: K K 10   # a comment
ours: [Q Q Jk, "9 9 9"]
steps:
  - say: It’s your turn
    play:
      lay:
        - K K 2
  - say: |
      One: two # three
      – four
"""
DATA = {
    "title": "Café – the “frozen” pile",
    "hand": "K K 10",
    "ours": ["Q Q Jk", "9 9 9"],
    "steps": [
        {"say": "It’s your turn", "play": {"lay": ["K K 2"]}},
        {"say": "One: two # three\n– four\n"},
    ],
}


def data_of(text):
    [document] = read_documents(text, "f.yaml")
    assert document.error is None, str(document.error)
    return document.data


def error_of(text):
    [document] = read_documents(text, "f.yaml")
    assert document.error, document.data
    return str(document.error)


SAVED = {
    "utf-8": CLEAN.encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "cp1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "tab indents": CLEAN.replace("\n  ", "\n\t").replace("\t  ", "\t\t").replace("\t  ", "\t\t"),
    "tab after colon": CLEAN.replace("hand: ", "hand:\t"),
    "no space after colon": CLEAN.replace("hand: ", "hand:"),
    "dashes for bullets": CLEAN.replace("- ", "– "),
    "curly quotes": CLEAN.replace('"9 9 9"', "“9 9 9”").replace("K K 10", "‘K K 10’"),
    "all indented": "".join(f"   {line}" for line in CLEAN.splitlines(keepends=True)),
    "dividers round it": f"%YAML 1.2\n# note\n---\n{CLEAN}...\n---\n",
    "code fence": f"```yaml\n{CLEAN}```\n",
    "json": json.dumps(DATA),
    "json with tabs": json.dumps(DATA, indent="\t", ensure_ascii=False),
    "json unindented": json.dumps(DATA, indent=0),
    "json under a comment": "// exported\n" + json.dumps(DATA),
    "json packed": json.dumps(DATA, separators=(",", ":")),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert data_of(SAVED[how]) == DATA


def test_every_scalar_stays_a_string():
    text = "a: 010\nb: 555\nc: no\nd: 1:30\ne:\nf: ~\ng: null\nh: 'null'\ni: ''"
    assert list(data_of(text).values()) == ["010", "555", "no", "1:30", *[None] * 3, "null", ""]


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("title: Puzzle #3", "Puzzle #3"),
        ("title: Puzzle # 3", "Puzzle # 3"),
        ("title: #1 mistake", "#1 mistake"),
        ("title: Puzzle #3   # for Tuesday", "Puzzle #3"),
        ("title: Opening: the minimum", "Opening: the minimum"),
        ("title: Look:", "Look:"),
        ("title: *Never* do this", "*Never* do this"),
        ("title: !Careful", "!Careful"),
        ("title: &c and so on", "&c and so on"),
        ("title: [Draft] Opening", "[Draft] Opening"),
        ("title: {minimum} points", "{minimum} points"),
        ('title: "Frozen" piles', '"Frozen" piles'),
        ("title: “Frozen” or “blocked”", "“Frozen” or “blocked”"),
        ("title: “Puzzle #3: go”", "Puzzle #3: go"),
        ("title: 'Tis the season", "'Tis the season"),
        ("title: 'a' # note", "a"),
        ("title: one\n  and so we see: two\n\n  three", "one and so we see: two\nthree"),
        ("title:\n  Look at the pile! Now: go\n  on", "Look at the pile! Now: go on"),
        ("title: Opening\n  # a comment", "Opening"),
        (
            "hints:\n- Look at it: frozen\n- Now go on: meld",
            ["Look at it: frozen", "Now go on: meld"],
        ),
        ("title: ‘Don’t take the players’ pile’", "Don’t take the players’ pile"),
        ("hand: * 2 2", "* 2 2"),
        ("hand: *", "*"),
        ("hand: *KK", "*KK"),
        ("hand: K K #2 kings", "K K"),
        ("hand: two kings # a pair", "two kings"),
        ("rules: club # ours", "club"),
        ("lay: [* on Q, K K *, *]", ["* on Q", "K K *", "*"]),
        ("lay: [K K K, # kings\n  5 5 5\n]", ["K K K", "5 5 5"]),
        ("lay:\n- * on Q\n- 2 on K", ["* on Q", "2 on K"]),
        ("hands: [“”, ‘K 5’]", ["", "K 5"]),
        ('hand: "K \\ud83c\\udccf"', "K 🃏"),
        ('hints: ["one\n  two, three", four]', ["one two, three", "four"]),
    ],
)
def test_values_that_yaml_would_trip_on_are_read_as_meant(line, value):
    assert list(data_of(f"{line}\nend: x").values()) == [value, "x"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("hand: K\nscore: 1\nHand: Q", 3, "twice, here and on line 1"),
        ("their_score: 1\ntheir score: 2", 2, "twice"),
        ('{"a": 1,\n "a": 2}', 2, "twice"),
        ("a: b\ntitle: Sharp # flat", 2, "cut the text short"),
        ("title: Opening\n  level: 2", 2, "indented further"),
        ("hand K K K\nscore: 5", 1, "colon"),
        ("a: b\nours: [K K K\npile: 5", 2, "never closed"),
        ("play:\n    lay: K\n  discard: 5", 3, "line up"),
        ('a: b\nc: "C:\\x"', 2, "backslash"),
        ("a: b\nc: \x00", 2, "not plain text"),
        ("a:\n  b:\n\tc: 1", 3, "Tabs and spaces"),
        ("", 1, "empty"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(text, line, cause):
    error = error_of(text)
    assert cause in error
    assert error.startswith(f"f.yaml, line {line}: " if text else "f.yaml: ")


@pytest.mark.parametrize("divider", ["---", "--- # next", "—", "–––", "-----"])
def test_one_broken_document_does_not_stop_the_others(divider):
    documents = read_documents(f"a: 1\n{divider}\n\nb: [\n{divider}\nc: 3\n", "f")
    assert [(d.line, d.data) for d in documents] == [(1, {"a": "1"}), (4, None), (6, {"c": "3"})]
    assert str(documents[1].error).startswith("f, line 4: ")


def test_json_objects_may_follow_one_another():
    documents = read_documents('{"a": 1}\n{"a": \n\n{"a": true}\n{\n"b": [\n{"c": null}\n]\n}')
    assert [d.data for d in documents] == [{"a": "1"}, None, {"a": "true"}, {"b": [{"c": None}]}]
    assert [d.line for d in documents] == [1, 2, 4, 5]


def test_lines_are_known_for_every_entry():
    [document] = read_documents("# note\n---\n" + CLEAN)
    assert document.line_of("HAND") == 4
    assert document.line_of(("steps", 0, "play", "lay", 0)) == 10
    assert document.line_of(("steps", 1, "absent")) == 11
    assert document.line_of(("absent",)) == 3
    assert document.get("Hand") == "K K 10"


def test_aliases_work():
    assert data_of("a: &x [K]\nb: *x\nc: [*x]") == {"a": ["K"], "b": ["K"], "c": [["K"]]}


def doubling(levels, width):
    rows = (f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, levels))
    return "\n".join(["k0: &a0 [x]", *rows])


PAST_A_LIMIT = {
    "too big": b"#" * (limits.FILE_BYTES + 1),
    "lines and list entries": "a: b\n" * (limits.ENTRIES + 1),
    "50,000 documents": "{}\n" * (limits.DOCUMENTS + 1),
    "too long": "a: " + "b" * limits.DOCUMENT_CHARACTERS,
    "nested": "a: " + "[" * 100_000,
    "nested more": "- " * 50_000 + "a",
    "nested more than": doubling(40, 1),
    "values": doubling(10, 9),
    "aliases": doubling(2, limits.ALIASES + 1),
    "Word": b"PK\x03\x04....",
    "rich text": b"{\\rtf1 hand: K}",
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_in_words(cause):
    assert cause in error_of(PAST_A_LIMIT[cause])


def test_a_missing_file_or_a_folder_is_a_broken_document(tmp_path):
    assert "no such file" in str(read_file(tmp_path / "absent.yaml")[0].error)
    assert "folder" in str(read_file(tmp_path)[0].error)
    (tmp_path / "a.yaml").write_bytes(CLEAN.encode("utf-16"))
    assert read_file(tmp_path / "a.yaml")[0].data == DATA


def test_writing_is_tidy():
    data = {"hand": "555", "score": -50, "melded": False, "ours": ["K K K"], "why": "a\nb"}
    assert write_document(data) == (
        "hand: 555\nscore: -50\nmelded: false\nours: [K K K]\nwhy: |-\n  a\n  b\n"
    )


BITS = [*"aK3 \n\t#:-*&!|>'\"[]{},“”‘’–—\\%~…•\u00a0\u2028\ufeff🃏", "null", "---", ": ", " #"]


def mappings(values):
    keys = st.sampled_from(["title", "hand", "two words", "-1", "1500", "a: b"])
    return st.dictionaries(keys, values, min_size=1, max_size=3)


values = st.recursive(
    st.lists(st.sampled_from(BITS), max_size=5).map("".join) | st.none(),
    lambda inner: st.lists(inner, max_size=2) | mappings(inner),
    max_leaves=8,
)


@pytest.mark.slow
@examples(1000)
@given(mappings(values))
def test_what_is_written_reads_back_the_same(data):
    assert data_of(write_document(data)) == data
