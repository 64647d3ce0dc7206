"""Bytes to text, however the file was saved."""

import re

import chardet

from trainer.files import limits
from trainer.files.problems import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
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
    # Not charset_normalizer, which takes a short line with many suit signs for Windows-1252.
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.FILE_BYTES)
    if not found["encoding"]:
        raise InputError("This file is damaged, or is not plain text.")
    return data.decode(found["encoding"], errors="replace")
