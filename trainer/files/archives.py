"""Zips, read and written in memory. A name in one is only shown, and never opened as a path."""

import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from trainer.files import limits
from trainer.files.folders import ENDINGS, is_leftover
from trainer.files.problems import InputError
from trainer.files.text import in_first_that_fits

_LONGEST_NAME = 200
_MARKED_AS_UTF8 = 0x800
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
    bytes_left = limits.FILE_BYTES
    for file in files:
        inside = list(_unzipped(file, bytes_left)) if _is_zip(file) else [file]
        bytes_left -= sum(len(one.data) for one in inside)
        if bytes_left < 0:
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
    """A word processor's file is a zip too, but not to its author.

    `zipfile.is_zipfile` would disown one that was cut short.
    """
    from_office = file.name.lower().endswith((".docx", ".xlsx", ".odt", ".ods", ".pages"))
    return file.data.startswith((b"PK\x03\x04", b"PK\x05\x06")) and not from_office


def _unzipped(file: File, bytes_left: int) -> Iterator[File]:
    if len(file.data) > limits.FILE_BYTES:
        raise InputError(_TOO_BIG)
    try:
        archive = ZipFile(BytesIO(file.data))
    except _DAMAGE:
        yield File(file.name, refusal=_DAMAGED)
        return
    if len(archive.infolist()) > limits.ZIP_ENTRIES:
        raise InputError(f"A zip may hold at most {limits.ZIP_ENTRIES:,} files and folders.")
    entries = [(name, entry) for entry in archive.infolist() if (name := _name(entry))]
    # No more than its stated size is ever unpacked from an entry, so the sizes can be trusted.
    if sum(entry.file_size for name, entry in entries if not _refusal(name, entry)) > bytes_left:
        raise InputError(_TOO_BIG)
    if not entries:
        yield File(file.name, refusal="There are no files in this zip.")
    for name, entry in entries:
        yield _read(archive, entry, f"{file.name}/{name}")


def _name(entry: ZipInfo) -> str:
    """Nothing for a folder, or for a leftover."""
    name = entry.filename
    if not entry.flag_bits & _MARKED_AS_UTF8:
        # A Mac writes UTF-8 without saying so.
        name = in_first_that_fits(entry.orig_filename.encode("cp437"), "utf-8", "cp437")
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
    # zipfile unpacks bzip2 and LZMA without a limit on memory.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "This is packed in an unusual way. Unzip it, and import the files themselves."
    return ""


def _read(archive: ZipFile, entry: ZipInfo, name: str) -> File:
    if refusal := _refusal(name, entry):
        return File(name, refusal=refusal)
    try:
        with archive.open(entry) as stream:
            return File(name, stream.read(entry.file_size + 1))
    except RuntimeError:
        return File(name, refusal="This is locked with a password. Zip it again without one.")
    except _DAMAGE:
        return File(name, refusal=_DAMAGED)
