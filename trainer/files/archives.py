"""Zips, read and written in memory. A name in one is only shown, and never opened as a path."""

import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from trainer.files import limits
from trainer.files.folders import ENDINGS, is_leftover
from trainer.files.problems import InputError

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ENTRY_MARK = b"PK\x01\x02"
_LONGEST_NAME = 200
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_DAMAGED = "This zip is damaged, or was cut short. Ask for another copy."
_TOO_BIG = (
    f"This is too much for one import: the limit is {limits.FILE_BYTES // 10**6} MB in all, "
    "once unpacked. Bring it in a part at a time."
)


class File(NamedTuple):
    """`refusal` says why there is no `data`."""

    name: str
    data: bytes = b""
    refusal: str = ""


def unpacked(files: Iterable[File]) -> list[File]:
    """Each zip gives way to the files in it. Raises `InputError` if they are too much in all."""
    found: list[File] = []
    room = limits.FILE_BYTES
    for file in files:
        inside = list(_unzipped(file, room)) if _is_zip(file) else [file]
        room -= sum(len(one.data) for one in inside)
        if room < 0:
            raise InputError(_TOO_BIG)
        found += inside
    return found


def zipped(texts: Mapping[str, str]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return file.getvalue()


def _is_zip(file: File) -> bool:
    """A word processor's file is a zip too, but not to its author."""
    from_office = file.name.lower().endswith((".docx", ".xlsx", ".odt", ".ods", ".pages"))
    return file.data.startswith((b"PK\x03\x04", b"PK\x05\x06")) and not from_office


def _unzipped(file: File, room: int) -> Iterator[File]:
    if len(file.data) > limits.FILE_BYTES:
        raise InputError(_TOO_BIG)
    if file.data.count(_ENTRY_MARK) > limits.ZIP_ENTRIES:
        raise InputError(f"A zip may hold at most {limits.ZIP_ENTRIES:,} files and folders.")
    try:
        archive = ZipFile(BytesIO(file.data))
    except _DAMAGE:
        yield File(file.name, refusal=_DAMAGED)
        return
    entries = [(name, entry) for entry in archive.infolist() if (name := _name(entry))]
    # No more than its stated size is ever unpacked from an entry, so the sizes can be trusted.
    if sum(entry.file_size for name, entry in entries if not _refusal(name, entry)) > room:
        raise InputError(_TOO_BIG)
    if not entries:
        yield File(file.name, refusal="There are no files in this zip.")
    for name, entry in entries:
        yield _read(archive, entry, f"{file.name}/{name}")


def _name(entry: ZipInfo) -> str:
    """Nothing for a folder, or for a leftover."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    *folders, last = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    parts = [*(folder for folder in folders if folder.strip(".")), last]
    if not last or is_leftover(parts):
        return ""
    return "".join(c if c.isprintable() else "?" for c in "/".join(parts)[-_LONGEST_NAME:])


def _refusal(name: str, entry: ZipInfo) -> str:
    if name.lower().endswith(".zip"):
        return "A zip inside a zip is not opened. Import it by itself."
    if not name.lower().endswith((*ENDINGS, ".txt")):
        return "Only plain text files are read, with names that end in .yaml, .yml, .json or .txt."
    if entry.flag_bits & _ENCRYPTED:
        return "This is locked with a password. Zip it again without one."
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "This is packed in an unusual way. Unzip it, and import the files themselves."
    return ""


def _read(archive: ZipFile, entry: ZipInfo, name: str) -> File:
    if refusal := _refusal(name, entry):
        return File(name, refusal=refusal)
    try:
        with archive.open(entry) as stream:
            return File(name, stream.read(entry.file_size + 1))
    except _DAMAGE:
        return File(name, refusal=_DAMAGED)
