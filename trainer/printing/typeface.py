"""The bundled typeface, and the only way from text to a paragraph."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from trainer.engine.rulebook import Rules
from trainer.printing.inks import GREEN
from trainer.wording.dialect import in_table_words

PLAIN = "DejaVuSansCondensed"
BOLD = "DejaVuSansCondensed-Bold"
BODY = 13
SMALL = 11
MISSING = "□"

_FOLDER = Path(__file__).with_name("fonts")
_FONTS = {name: TTFont(name, _FOLDER / f"{name}.ttf") for name in (PLAIN, BOLD)}
for _font in _FONTS.values():
    pdfmetrics.registerFont(_font)

_WORDING: ContextVar[Callable[[str], str]] = ContextVar("wording", default=str)


@contextmanager
def table_words(rules: Rules, *names: str) -> Iterator[None]:
    """Within it, all that is printed but the `names` is in the table's words."""
    token = _WORDING.set(lambda text: in_table_words(text, rules, (rules.book.name, *names)))
    try:
        yield
    finally:
        _WORDING.reset(token)


def printable(text: str, font: str = PLAIN) -> str:
    """A letter that the typeface lacks becomes a box, and a sign with no shape is dropped."""

    def shape(letter: str) -> str:
        if letter.isspace():
            return letter if letter in "\n\u00a0" else " "
        if unicodedata.category(letter) in ("Cc", "Cf") or letter in "\ufe0e\ufe0f":
            return ""
        return letter if ord(letter) in _FONTS[font].face.charToGlyph else MISSING

    return "".join(map(shape, unicodedata.normalize("NFC", _WORDING.get()(text))))


def paragraph(
    text: str,
    size: float = BODY,
    *,
    bold: bool = False,
    bullet: str = "",
    lead: str = "",
    **style: Any,
) -> Paragraph:
    """Text stays text, though a `Paragraph` reads markup. `lead` is a heading that is run in.

    `style` is as for `ParagraphStyle`.
    """
    font = BOLD if bold else PLAIN
    lines = (escape(line) for line in printable(text, font).splitlines() if line.strip())
    usual: dict[str, Any] = {"leading": size * 1.25, "spaceAfter": size * 0.3}
    look = ParagraphStyle(
        "", fontName=font, fontSize=size, bulletFontName=PLAIN, bulletFontSize=size, **usual | style
    )
    heading = f'<font name="{BOLD}" color="{GREEN.hexval()}">{escape(printable(lead))}.</font> '
    return Paragraph(heading * bool(lead) + "<br/>".join(lines), look, bulletText=bullet or None)


def bullet_point(text: str, size: float = BODY, **style: Any) -> Paragraph:
    return paragraph(text, size, bullet="•", leftIndent=14, **style)


def shortened(text: str, width: float, size: float) -> str:
    """One line that fits the width."""
    line = " ".join(printable(text[:500]).split())
    while pdfmetrics.stringWidth(line, PLAIN, size) > width:
        line = f"{line[:-2].rstrip()}…"
    return line
