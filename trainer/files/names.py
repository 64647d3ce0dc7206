"""Names for files that are safe on every system, whatever a title or an id holds."""

import re
import unicodedata

from pathvalidate import sanitize_filename

_LONGEST = 50


def file_stem(words: str) -> str:
    """Letters, figures and hyphens alone: "Tuesday: ../Łukasz" gives tuesday-łukasz."""
    plain = unicodedata.normalize("NFKC", words).lower().replace("’", "").replace("'", "")
    stem = "-".join(re.findall(r"[^\W_]+", plain))[:_LONGEST].rstrip("-") or "canasta"
    return sanitize_filename(
        stem, fs_encoding="utf-8", reserved_name_handler=lambda _: f"{stem}-file"
    )
