"""Numbers, yes and no, ids and text, as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from trainer.files import limits
from trainer.files.lines import key_of
from trainer.files.problems import InputError, quoted
from trainer.files.validation import NEEDS_NUMBER, NEEDS_YES_OR_NO, needs_text

NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_NUMBER = re.compile(r"([-+]?) ?(\d+|[1-9]\d{0,2}(?:[, '’_]\d{3})+)(?:\.0{0,2})?", re.ASCII)
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text[: limits.TEXT]).translate(_DASHES).strip()


def _needs(what: str, value: object) -> InputError:
    return InputError(f"{what}, not {quoted(value)}." if isinstance(value, str) else f"{what}.")


def read_number(written: object) -> int:
    """A whole number, such as 1500, "1,500", "1 500" or "−50"."""
    if isinstance(written, str):
        number = _number_in(written)
    elif type(written) is int or (isinstance(written, float) and written.is_integer()):
        number = int(written)
    else:
        raise _needs(NEEDS_NUMBER, written)
    if abs(number) > limits.NUMBER:
        raise InputError(f"That number is too big: the limit is {limits.NUMBER:,}.")
    return number


def _number_in(written: str) -> int:
    text = _plain(written)
    if text.lower() in NUMBER_WORDS:
        return NUMBER_WORDS.index(text.lower()) + 1
    # Normalising makes a footnote mark a figure: 50² must not become 502.
    has_footnote = any(c.isdigit() and not c.isdecimal() for c in written[: limits.TEXT])
    if not has_footnote and (match := _NUMBER.fullmatch(text)):
        # Twenty figures are enough to show that a longer number is past the limit.
        return int(match[1] + (re.sub(r"\D", "", match[2]).lstrip("0")[:20] or "0"))
    if re.fullmatch(r"[-+]?\d{1,3}(?:\.\d{3}){1,3}", text):
        whole = text.replace(".", "")
        raise InputError(
            f"{quoted(written)} could be {whole}, or a number with a decimal point. "
            f"If you mean {whole}, leave out the dot."
        )
    raise _needs(NEEDS_NUMBER, written)


def read_yes_no(written: object) -> bool:
    if isinstance(written, int) and written in (0, 1):
        return bool(written)
    answer = (
        _ANSWERS.get(_plain(written).lower().rstrip(".!")) if isinstance(written, str) else None
    )
    if answer is None:
        raise _needs(NEEDS_YES_OR_NO, written)
    return answer


def read_slug(written: object) -> str:
    """An id: "Our Club" and "our_club" are both our-club. Safe as a file's name."""
    text = str(written) if type(written) is int and abs(written) <= limits.NUMBER else written
    slug = (
        re.sub(r"[\s_-]+", "-", _plain(text).lower().rstrip(".")) if isinstance(text, str) else ""
    )
    if not re.fullmatch(r"\w+(?:-\w+)*", slug):
        raise _needs("An id made of letters, figures and hyphens is needed here", written)
    if len(slug) > limits.SLUG:
        raise InputError(f"An id may be at most {limits.SLUG} characters long.")
    return slug


def choice_key(written: str) -> str:
    """The same for "first-choice" and "First choice."."""
    return key_of(_plain(written).rstrip("."))


_name_key = cache(choice_key)


def matching_name(written: str, names: Iterable[str]) -> str:
    """The one of `names` that is meant, or else what was written."""
    meant = choice_key(written)
    near = [name for name in names if _name_key(name) == meant]
    return written.lower() if written.lower() in near else str(next(iter(near), written))


def split_list(written: object) -> object:
    """Names or figures in one line, such as "red, dark blue" or "2; 4", as a list."""
    if not isinstance(written, str):
        return written
    return [part.strip() for part in re.split("[,;]", written) if part.strip()]


def read_text(written: object) -> str:
    text = str(written) if type(written) is int and abs(written) <= limits.NUMBER else written
    if not isinstance(text, str):
        raise InputError(needs_text(text))
    if len(text) > limits.TEXT:
        raise InputError(f"This is too long: the limit is {limits.TEXT:,} characters.")
    if re.search("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]", text):
        raise InputError("This has a character that is not plain text.")
    return unicodedata.normalize("NFC", text.strip())
