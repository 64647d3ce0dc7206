"""Bytes to text, however the file was saved."""

import codecs
import re

from trainer.files import limits
from trainer.files.problems import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
INVISIBLE = "\ufeff\u200b\u2060\u00ad\x1a"
ODD_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"


def decode(data: bytes | str) -> str:
    """The text, with ordinary spaces and line ends."""
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"This file is too big: the limit is {limits.FILE_BYTES // 10**6} MB.")
    text = data if isinstance(data, str) else _text_of(data)
    text = re.sub(f"\r\r?\n|[{ODD_LINE_ENDS}]", "\n", text)
    return re.sub(f"[{INVISIBLE}]", "", re.sub(f"[{ODD_SPACES}]", " ", text))


def _text_of(data: bytes) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"This is {kind}. Save it as plain text and try again.")
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError("This file is damaged, or is not plain text.") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Line by line, since a line typed in an old editor may sit in a file that is UTF-8.
        return "".join(map(_line_of, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _line_of(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) * 4 <= len(start):
        return None
    return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
