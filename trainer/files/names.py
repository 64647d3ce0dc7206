"""Names for files that are safe on every system, whatever a title or an id holds."""

import re
import unicodedata

_LONGEST = 50
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def file_stem(words: str) -> str:
    """Letters, figures and hyphens alone: "Tuesday: ../Łukasz" gives tuesday-łukasz."""
    plain = unicodedata.normalize("NFKC", words).lower().replace("’", "").replace("'", "")
    stem = "-".join(re.findall(r"[^\W_]+", plain))[:_LONGEST].rstrip("-") or "canasta"
    return f"{stem}-file" if _KEPT_BY_WINDOWS.fullmatch(stem) else stem
