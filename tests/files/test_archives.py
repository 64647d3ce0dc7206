import io
import struct
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.files import limits
from trainer.files.archives import File, unpacked, zipped
from trainer.files.problems import InputError


def inside(data, name="club.zip"):
    return unpacked([File(name, data)])


def patched(data, offset, form, value):
    """With a field of the first entry in the zip's directory changed."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.index(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def test_a_zip_from_a_mac():
    junk = ["Club/", "Club/.DS_Store", "__MACOSX/", "__MACOSX/Club/._Zoe\u0308.yaml"]
    data = zipped({"Club/Zoe\u0308.yaml": "id: a", **dict.fromkeys(junk, "")})
    name_not_marked_as_utf8 = patched(data, 8, "<H", 0)
    name_not_marked_as_utf8 = name_not_marked_as_utf8[:6] + b"\0\0" + name_not_marked_as_utf8[8:]
    assert inside(name_not_marked_as_utf8) == [File("club.zip/Club/Zoë.yaml", b"id: a")]


def test_a_zip_from_windows():
    junk = ["Club\\", "Club\\Thumbs.db", "Club\\desktop.ini", "Club\\~$kings.yaml"]
    data = zipped({"Club\\ZoX.YAML.txt": "id: a", **dict.fromkeys(junk, "")})
    in_the_old_code_page = data.replace(b"ZoX", "Zoë".encode("cp437"))
    assert inside(in_the_old_code_page, "CLUB") == [File("CLUB/Club/Zoë.YAML.txt", b"id: a")]


def test_a_name_is_never_a_way_out():
    files = inside(zipped({"../../a.yaml": "", "/etc/b.yaml": "", "./c\n.yaml": ""}))
    assert [f.name for f in files] == ["club.zip/a.yaml", "club.zip/etc/b.yaml", "club.zip/c?.yaml"]


def packed_with_bzip2():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.yaml", "id: a")
    return file.getvalue()


ONE = zipped({"a.yaml": "id: a\n" * 1000})
REFUSED = {
    "no files": zipped({}),
    "zip inside a zip": zipped({"more.zip": ""}),
    "Only plain text": zipped({"photo.jpg": ""}),
    "password": patched(ONE, 8, "<H", 1),
    "unusual way": packed_with_bzip2(),
    "cut short": ONE[:-30],
    "damaged": patched(ONE, 24, "<I", 10),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_unpacked_says_why_and_stops_no_other_file(cause):
    refused, other = unpacked([File("club.zip", REFUSED[cause]), File("b.yaml", b"id: b")])
    assert cause in refused.refusal
    assert (refused.data, other.data) == (b"", b"id: b")


def test_too_much_is_refused_before_anything_is_unpacked(monkeypatch):
    crowded = zipped({f"{n}/": "" for n in range(limits.ZIP_ENTRIES + 1)})
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    with pytest.raises(InputError, match="10 MB in all"):
        inside(patched(ONE, 24, "<I", 4_000_000_000))
    with pytest.raises(InputError, match="at most 20,000 files"):
        inside(crowded)


def test_the_limit_is_on_all_the_files_together():
    half = File("a.zip", zipped({"a.yaml": " " * (limits.FILE_BYTES // 2)}))
    assert len(unpacked([half, half])) == 2
    with pytest.raises(InputError, match="10 MB in all"):
        unpacked([half, half, File("b.yaml", b"id: b")])


def test_a_word_file_is_not_taken_for_a_zip():
    assert inside(ONE, "Puzzles.DOCX") == [File("Puzzles.DOCX", ONE)]


TWO = zipped({"a.yaml": "id: a", "é/b.yaml": "id: a"})


@examples(500)
@given(st.dictionaries(st.sampled_from(range(4, len(TWO))), st.integers(0, 255), max_size=4))
def test_a_damaged_zip_gives_its_true_text_or_a_refusal(changes):
    try:
        files = inside(bytes(changes.get(at, byte) for at, byte in enumerate(TWO)))
    except InputError as error:
        assert "limit" in str(error)
    else:
        assert all(file.refusal or file.data == b"id: a" for file in files)
