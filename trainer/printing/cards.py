"""Cards that need no colour: hearts and diamonds are hollow, and a three names its colour."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil

from reportlab.lib.colors import black
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from trainer.engine.cards import Card, Cards, Rank
from trainer.printing.inks import GREEN, RED
from trainer.printing.typeface import BOLD, PLAIN, SMALL, paragraph, printable

SUIT_SIGNS = {"s": "♠", "h": "♡", "d": "♢", "c": "♣"}
SUITS_KEY = "Red suits are drawn hollow (♡ ♢), and black suits solid (♠ ♣)."

CARD_WIDTH, CARD_HEIGHT = 31, 43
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
    face_down: bool = False

    @property
    def step(self) -> int:
        return CARD_WIDTH + 10 if self.apart else _STEP

    @property
    def width(self) -> float:
        pointer = stringWidth(self.pointer, PLAIN, SMALL)
        return max(self.reach + pointer, stringWidth(self.caption, PLAIN, SMALL))

    @property
    def reach(self) -> float:
        return CARD_HEIGHT if self.crosswise else CARD_WIDTH + self.step * (len(self.cards) - 1)

    def pieces(self, room: float) -> Iterator["Fan"]:
        """In even parts, if it is too long for one row."""
        most = int((room - CARD_WIDTH) // self.step) + 1
        parts = ceil(len(self.cards) / most)
        each = ceil(len(self.cards) / parts)
        for start in range(0, len(self.cards), each):
            last = start + each >= len(self.cards)
            yield replace(self, cards=self.cards[start : start + each], caption=self.caption * last)

    def draw_cards(self, canvas: Canvas, left: float, bottom: float) -> None:
        for place, card in enumerate(self.cards):
            canvas.saveState()
            canvas.translate(left + place * self.step, bottom)
            if self.crosswise:
                canvas.translate(CARD_HEIGHT, (CARD_HEIGHT - CARD_WIDTH) / 2)
                canvas.rotate(90)
            _draw_blank(canvas)
            if self.face_down:
                _draw_back(canvas)
            else:
                _draw_face(canvas, card, covered=not self.apart and place < len(self.cards) - 1)
            canvas.restoreState()


def card_rows(label: str, fans: Iterable[Fan], width: float) -> list[Flowable]:
    """The fans beside their label, on as many rows as they need."""
    room = width - _LABEL
    rows: list[list[Fan]] = []
    left = 0.0
    for fan in (piece for whole in fans if whole.cards for piece in whole.pieces(room)):
        if fan.width > left:
            rows.append([])
            left = room
        rows[-1].append(fan)
        left -= fan.width + _GAP
    return [_Row([("" if place else label, row)], width) for place, row in enumerate(rows)]


def side_by_side(parts: Iterable[Flowable]) -> list[Flowable]:
    """The same, with short rows of cards sharing a line."""
    lines: list[Flowable] = []
    for part in parts:
        last = lines[-1] if lines else None
        if isinstance(part, _Row) and isinstance(last, _Row) and last.has_room_for(part):
            lines[-1] = _Row([*last.groups, *part.groups], last.width)
        else:
            lines.append(part)
    return lines


class _Row(Flowable):
    def __init__(self, groups: list[tuple[str, list[Fan]]], width: float) -> None:
        """Each group is a label and its fans."""
        super().__init__()
        self.groups = groups
        fans = [fan for _, own in groups for fan in own]
        self.used = _LABEL * len(groups) + sum(fan.width + _GAP for fan in fans)
        self.base = 5 + (_CAPTION if any(fan.caption or fan.counts for fan in fans) else 0)
        self.width, self.height = width, self.base + CARD_HEIGHT

    def has_room_for(self, other: "_Row") -> bool:
        labelled = all(label for label, _ in (*self.groups, *other.groups))
        return labelled and self.used + other.used <= self.width

    def draw(self) -> None:
        left = 0.0
        for label, fans in self.groups:
            left = self._draw_group(label, fans, left) + _GAP

    def _draw_group(self, name: str, fans: list[Fan], left: float) -> float:
        canvas = self.canv
        label = paragraph(name, SMALL, bold=True, alignment=TA_RIGHT if left else TA_LEFT)
        _, height = label.wrap(_LABEL - 6, CARD_HEIGHT)
        label.drawOn(canvas, left, self.base + (CARD_HEIGHT - height) / 2)
        left += _LABEL
        for fan in fans:
            fan.draw_cards(canvas, left, self.base)
            canvas.setFont(PLAIN, SMALL)
            canvas.drawString(left, self.base - _CAPTION + 1, printable(fan.caption))
            for place, count in enumerate(fan.counts):
                canvas.drawString(
                    left + place * fan.step + 4, self.base - _CAPTION + 1, f"×{count}"
                )
            canvas.drawString(left + fan.reach, self.base + (CARD_HEIGHT - SMALL) / 2, fan.pointer)
            left += fan.width + _GAP
        return left


def _draw_blank(canvas: Canvas) -> None:
    canvas.setLineWidth(1)
    canvas.setStrokeGray(0)
    canvas.setFillGray(1)
    canvas.roundRect(0, 0, CARD_WIDTH, CARD_HEIGHT, 4, fill=1)


def _draw_back(canvas: Canvas) -> None:
    canvas.setFillColor(GREEN)
    canvas.roundRect(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, 2, stroke=0, fill=1)
    canvas.setFillGray(1)
    canvas.setFont(PLAIN, 18)
    canvas.drawCentredString(CARD_WIDTH / 2, 15, "❖")


def _draw_face(canvas: Canvas, card: Card, *, covered: bool) -> None:
    ink = RED if card.is_red else black
    canvas.setFillColor(ink)
    canvas.setStrokeColor(ink)
    middle = (_STEP if covered else CARD_WIDTH) / 2

    def write(text: str, font: str, size: float, up: float) -> None:
        canvas.setFont(font, size)
        # The typeface's hollow suits are too faint for a photocopier, so they are outlined too.
        canvas.setLineWidth(0.7)
        canvas.drawCentredString(middle, up, text, mode=2 if text in "♡♢" else None)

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
