import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.files.text import decode
from trainer.formats.documents import read_documents

WORDS = "Zoë José Åsa Müller Ann’s “frozen” ‘pile’ – — … £5 €5 ½ 3×K É ß the pile"
CARDS = "K♠ A♠ Q♥ 10♦ 5♣ ♡ 🃏 K 2 Łukasz"


def lines_of(words):
    return st.builds(
        lambda key, gap, chosen, end: key + gap.join(chosen) + end,
        st.sampled_from(["title: ", "hand: ", "# "]),
        st.sampled_from([" ", ", "]),
        st.lists(st.sampled_from(words.split()), min_size=1, max_size=11),
        st.sampled_from(["\n", ""]),
    )


@examples(300)
@given(lines_of(f"{WORDS} {CARDS}"))
@example("hand: Q♥ 2 10♦ 5♣\n")
@example("hand: A♠, K, Q, K♠\n")
def test_one_line_is_enough_to_tell_unicode(line):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert decode(line.encode(encoding)) == line
    assert decode(codecs.BOM_UTF16_BE + line.encode("utf-16-be")) == line


@examples(300)
@given(lines_of(WORDS))
def test_one_line_is_enough_to_tell_windows_1252(line):
    assert decode(line.encode("cp1252")) == line


@examples(200)
@given(
    st.sampled_from([b"", codecs.BOM_UTF8]),
    st.sampled_from([b"\n", b"\r\n", b"\r"]),
    st.lists(
        st.tuples(lines_of(WORDS), st.just("cp1252"))
        | st.tuples(lines_of(f"{WORDS} {CARDS}"), st.just("utf-8")),
        max_size=5,
    ),
)
@example(b"", b"\n", [("title: “CAFÉ”", "cp1252"), ("hand: K♠ 🃏 # “wild”", "utf-8")])
def test_each_line_may_come_from_a_different_editor(mark, end, lines):
    data = mark + end.join(line.strip().encode(encoding) for line, encoding in lines)
    assert decode(data) == "\n".join(line.strip() for line, _ in lines)


def test_too_many_lines_are_refused_before_they_are_decoded():
    with pytest.raises(InputError, match="1,000,000 lines"):
        decode(b"\xe9\n" * (limits.ENTRIES + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_short_file_with_no_mark_and_an_old_editors_ctrl_z(encoding):
    assert decode("title: Zoë\r\n\x1a".encode(encoding)) == "title: Zoë\n"


@pytest.mark.parametrize("data", [b"GIF89a\x01\x00\x01\x00\x80\x00", "a: b".encode("utf-16")[:-1]])
def test_other_bytes_are_refused_as_they_are_parsed(data):
    assert "not plain text" in str(read_documents(data)[0].error)


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = "a: b\n" * 100_000 + "c: Zoë\n"
    assert decode(text.encode("cp1252")).endswith("Zoë\n")


def test_a_byte_that_windows_lacks_is_taken_for_an_old_macs():
    assert decode(b"title: Cr\x8fme\n") == "title: Crème\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a Word or Excel file"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
    ],
)
def test_what_is_not_text_is_refused_in_words(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)
