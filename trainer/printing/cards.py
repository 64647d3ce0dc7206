"""Cards drawn in black ink alone. Hearts and diamonds are hollow, and a three names its colour."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from trainer.engine.cards import Card, Cards, Rank
from trainer.printing.typeface import BOLD, PLAIN, SMALL, paragraph, printable

SUIT_SIGNS = {"s": "♠", "h": "♡", "d": "♢", "c": "♣"}

_WIDTH, _HEIGHT = 31, 43
# How much of a card shows in a fan.
_STEP = 24
_GAP = 11
_CAPTION = 13
_LABEL = 74


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards that lie together. They must have their suits."""

    cards: Cards
    caption: str = ""
    # Side by side, with room for a pencil to go round each.
    apart: bool = False
    # Written beside the last card, where a caption would take a line.
    pointer: str = ""
    # One card, turned on its side.
    crosswise: bool = False
    # How many each card stands for, written under it.
    counts: tuple[int, ...] = ()

    @property
    def step(self) -> int:
        return _WIDTH + 10 if self.apart else _STEP

    @property
    def width(self) -> float:
        pointer = stringWidth(self.pointer, PLAIN, SMALL)
        return max(self.reach + pointer, stringWidth(self.caption, PLAIN, SMALL))

    @property
    def reach(self) -> float:
        return _HEIGHT if self.crosswise else _WIDTH + self.step * (len(self.cards) - 1)


def card_rows(label: str, fans: Iterable[Fan], width: float) -> list[Flowable]:
    """The fans beside their label, on as many rows as they need."""
    room = width - _LABEL
    rows: list[list[Fan]] = []
    left = 0.0
    for fan in (piece for whole in fans if whole.cards for piece in _pieces(whole, room)):
        if fan.width > left:
            rows.append([])
            left = room
        rows[-1].append(fan)
        left -= fan.width + _GAP
    return [_Row("" if place else label, row, width) for place, row in enumerate(rows)]


def _pieces(fan: Fan, room: float) -> Iterator[Fan]:
    """A fan too long for one row, in even parts."""
    most = int((room - _WIDTH) // fan.step) + 1
    parts = ceil(len(fan.cards) / most)
    each = ceil(len(fan.cards) / parts)
    for start in range(0, len(fan.cards), each):
        last = start + each >= len(fan.cards)
        yield replace(fan, cards=fan.cards[start : start + each], caption=fan.caption * last)


class _Row(Flowable):
    def __init__(self, label: str, fans: list[Fan], width: float) -> None:
        super().__init__()
        self.label, self.fans = label, fans
        self.base = 5 + (_CAPTION if any(fan.caption or fan.counts for fan in fans) else 0)
        self.width, self.height = width, self.base + _HEIGHT

    def draw(self) -> None:
        canvas = self.canv
        label = paragraph(self.label, SMALL, bold=True)
        _, height = label.wrap(_LABEL - 6, _HEIGHT)
        label.drawOn(canvas, 0, self.base + (_HEIGHT - height) / 2)
        left: float = _LABEL
        for fan in self.fans:
            for place, card in enumerate(fan.cards):
                covered = not fan.apart and place < len(fan.cards) - 1
                if fan.crosswise:
                    _draw_crosswise(canvas, card, left, self.base + (_HEIGHT - _WIDTH) / 2)
                else:
                    _draw_card(canvas, card, left + place * fan.step, self.base, covered)
            canvas.setFont(PLAIN, SMALL)
            canvas.drawString(left, self.base - _CAPTION + 1, printable(fan.caption))
            for place, count in enumerate(fan.counts):
                canvas.drawString(
                    left + place * fan.step + 4, self.base - _CAPTION + 1, f"×{count}"
                )
            canvas.drawString(left + fan.reach, self.base + (_HEIGHT - SMALL) / 2, fan.pointer)
            left += fan.width + _GAP


def _draw_crosswise(canvas: Canvas, card: Card, left: float, bottom: float) -> None:
    canvas.saveState()
    canvas.translate(left + _HEIGHT, bottom)
    canvas.rotate(90)
    _draw_card(canvas, card, 0, 0, covered=False)
    canvas.restoreState()


def _draw_card(canvas: Canvas, card: Card, left: float, bottom: float, covered: bool) -> None:
    canvas.setLineWidth(1)
    canvas.setFillGray(1)
    canvas.roundRect(left, bottom, _WIDTH, _HEIGHT, 4, fill=1)
    canvas.setFillGray(0)
    middle = left + (_STEP if covered else _WIDTH) / 2

    def write(text: str, font: str, size: float, up: float) -> None:
        canvas.setFont(font, size)
        # The typeface's hollow suits are too faint for a photocopier, so they are outlined too.
        canvas.setLineWidth(0.7)
        canvas.drawCentredString(middle, bottom + up, text, mode=2 if text in "♡♢" else None)

    if card.rank is Rank.JOKER:
        write("★", PLAIN, 22, 20)
        write("Joker", BOLD, 8, 8)
    elif card.is_three:
        write("3", BOLD, 17, 27.5)
        write(SUIT_SIGNS[card.suit], PLAIN, 18, 12)
        write("red" if card.is_red else "black", BOLD, 8, 3.5)
    else:
        write(card.rank, BOLD, 16 if card.rank is Rank.TEN else 18, 25)
        write(SUIT_SIGNS[card.suit], PLAIN, 22, 4.5)
