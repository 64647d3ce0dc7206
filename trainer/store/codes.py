"""The code that a learner copies down to carry on elsewhere, and the hash of a browser's token."""

import hashlib
import secrets
import unicodedata

# Letters alone need no change of keyboard on a tablet, and without vowels they spell nothing.
LETTERS = "BCDFGHJKLMNPRSTVWXZ"
LENGTH = 12
_GROUP = 4
_LONGEST_TYPED = 100
_LOOK_ALIKES = str.maketrans("80OQ61I57U2", "BDDDGLLSTVZ")


def new_code(length: int = LENGTH) -> str:
    return _grouped("".join(secrets.choice(LETTERS) for _ in range(length)))


def read_code(typed: str, length: int = LENGTH) -> str | None:
    """The code that was meant, whatever its case and spacing. None if it is the wrong length."""
    if len(typed) > _LONGEST_TYPED:
        return None
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    return _grouped(letters.translate(_LOOK_ALIKES)) if len(letters) == length else None


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))
