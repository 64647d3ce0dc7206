"""Output that stays readable where the terminal, or a pipe on Windows, is not UTF-8."""

import codecs
import io
import sys
import unicodedata

_STAND_INS = dict(zip("♠♥♦♣‘’“”–—−×·", "shdc''\"\"---x-", strict=True))
# Python gives each byte of a file's name that the locale can't read as one of these.
_RAW_BYTES = range(0xDC80, 0xDD00)


def write_plainly() -> None:
    codecs.register_error("plainly", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")


def _nearest(error: UnicodeError) -> tuple[bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return b"".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> bytes:
    if ord(character) in _RAW_BYTES:
        return character.encode(errors="surrogateescape")
    plain = _STAND_INS.get(character) or unicodedata.normalize("NFKD", character)
    return plain.encode("ascii", "ignore") or b"?"
