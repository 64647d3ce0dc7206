"""Bytes to text, however the file was saved."""

import codecs
import json
import re
from math import inf

from charset_normalizer import from_bytes

from trainer.files import limits
from trainer.files.problems import InputError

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
TOO_MANY_ENTRIES = f"A file may hold at most {limits.ENTRIES:,} lines and list entries."
# Any lines of plain ASCII, and then one that is not.
_PART = re.compile(rb"[\x00-\x7f]*[^\r\n]*")


def decode(data: bytes | str) -> str:
    """The text, with ordinary spaces and line ends."""
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"This file is too big: the limit is {limits.FILE_BYTES // 10**6} MB.")
    text = data if isinstance(data, str) else _text_of(data)
    text = re.sub(f"\r\r?\n|[{ODD_LINE_ENDS}]", "\n", text)
    return re.sub(f"[{INVISIBLE}]", "", re.sub(f"[{ODD_SPACES}]", " ", text))


def in_first_that_fits(data: bytes, *encodings: str) -> str:
    # Scoring the text would take many suit signs for a garble.
    found = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=list(encodings),
        preemptive_behaviour=False,
    )
    return str(found.best() or "")


def _text_of(data: bytes) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"This is {kind}. Save it as plain text and try again.")
    data = data.removeprefix(codecs.BOM_UTF8)
    # A line typed in an old editor may sit in a file that is UTF-8. UTF-16 can't be cut by bytes.
    parts = [data] if b"\0" in data else _PART.findall(data)
    if len(parts) > limits.ENTRIES:
        raise InputError(TOO_MANY_ENTRIES)
    unicode = json.detect_encoding(data).removesuffix("-sig")
    return "".join(in_first_that_fits(part, unicode, "cp1252", "mac_roman") for part in parts)
