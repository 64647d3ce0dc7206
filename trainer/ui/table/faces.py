"""The only place where a card is drawn or named. Each face is an SVG behind a CSS selector.

Suits are paths rather than characters, which a phone would turn into emoji.
"""

from collections.abc import Iterable
from urllib.parse import quote

from trainer.engine.cards import Card, Cards, full_pack
from trainer.engine.suits import SuitChooser
from trainer.wording.cards import SUIT_NAMES, rank_name

_RED, _BLACK, _GOLD, _BLUE, _SKIN = "#c4122b", "#16181d", "#e3ac2b", "#27509b", "#fbe3c8"

# Each is 20 units across, about the origin.
_SUIT_PATHS = {
    "h": "M0 10C-3 5-10 1-10-4.5C-10-11-2-11.5 0-5C2-11.5 10-11 10-4.5C10 1 3 5 0 10Z",
    "d": "M0-11Q4-5 8.5 0Q4 5 0 11Q-4 5-8.5 0Q-4-5 0-11Z",
    "s": "M0-11C3-6 9.5-3 9.5 2C9.5 7 3 8 1 4Q1.5 8 4 10.5H-4Q-1.5 8-1 4"
    "C-3 8-9.5 7-9.5 2C-9.5-3-3-6 0-11Z",
    "c": "M-2.5-1.6A4.8 4.8 0 1 1 2.5-1.6A4.8 4.8 0 1 1 1 4Q1.5 8 4 10.5H-4"
    "Q-1.5 8-1 4A4.8 4.8 0 1 1-2.5-1.6Z",
}
_STAR = "M0-10 3-3.5 10-3 4.6 1.8 6.2 9 0 5.2-6.2 9-4.6 1.8-10-3-3-3.5Z"

# Pips lie to the right of the index, as on large-print cards: (column, row), rows from -3 to 3.
_CORNERS: list[tuple[float, float]] = [(x, y) for x in (-1, 1) for y in (-3.0, 3.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y) for x in (-1, 1) for y in (-1, 1))]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -2.5), (0, 2.5)],
    "3": [(0, -3), (0, 0), (0, 3)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -1.5)],
    "8": [*_SIX, (0, -1.5), (0, 1.5)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2), (0, 2)],
}

_HAIR = {
    "K": "<path d='M-11-40h22v20Q0-2-11-20z' fill='#cfd3da'/>",
    "Q": "<path d='M-10-40h20l6 24h-32z' fill='#8a4b1f'/>",
    "J": "<path d='M-11-40h22l2 16h-26z' fill='#c98a2b'/>",
}
_HATS = {
    "K": f"<path d='M-11-38l-3-17 8 8 6-11 6 11 8-8-3 17z' fill='{_GOLD}'/>",
    "Q": f"<path d='M-10-37l-3-11q5 4 8-3q5 1 5-4q0 5 5 4q3 7 8 3l-3 11z' fill='{_GOLD}'/>",
    "J": f"<path d='M3-45q4-13 15-11q-3 9-15 11' fill='{_GOLD}'/>"
    f"<path d='M-13-37q-3-12 13-11t13 11z' fill='{_BLUE}'/>",
}
_FACE = (
    f"<ellipse cy='-30' rx='8' ry='10' fill='{_SKIN}'/>"
    "<path d='M-5-32h3m4 0h3M-2.5-25q2.5 2 5 0' fill='none' stroke-width='1.2'/>"
)


def spoken(card: Card) -> str:
    """A card's name as a screen reader says it."""
    rank = rank_name(card.rank)
    if not card.suit:
        return rank
    return f"{'three' if card.is_three else rank} of {SUIT_NAMES[card.suit]}"


def suited(cards: Iterable[Card]) -> Cards:
    """The same cards, with a suit for each that has none."""
    return SuitChooser(packs=2).cards(tuple(cards))


def _pip(x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    return (
        f"<use href='#p' transform='translate({x:g} {y:g})"
        f"scale({size:g} {-size if upside_down else size:g})'/>"
    )


def _court(index: str, ink: str) -> str:
    half = (
        f"<path d='M-24 0q0-16 16-19h16q16 3 16 19z' fill='{ink if ink == _RED else _BLUE}'/>"
        f"<path d='M-13-17 0-3 13-17' fill='none' stroke='{_GOLD}' stroke-width='4'/>"
        f"{_HAIR[index]}{_FACE}{_HATS[index]}"
    )
    return (
        f"<g transform='translate(69 70)' stroke='{_BLACK}' stroke-width='.7'>"
        f"<rect x='-25' y='-62' width='50' height='124' rx='3' fill='#fdf3d7'/>"
        f"<g id='h'>{half}</g><use href='#h' transform='rotate(180)'/></g>"
    )


def _joker() -> str:
    letters = "".join(
        f"<text x='20' y='{27 + 26 * row}' font-size='28'>{letter}</text>"
        for row, letter in enumerate("JOKER")
    )
    bells = "".join(
        f"<circle cx='{x}' cy='{y}' r='2.6'/>" for x, y in ((-19, -41), (0, -61), (19, -41))
    )
    return (
        f"<g fill='#5b2a9d'>{letters}<path d='{_STAR}' transform='translate(67 114)scale(1.5)'/>"
        f"</g><g transform='translate(67 101)scale(1.3)' stroke='{_BLACK}' stroke-width='.6'>"
        f"<path d='M-6-22-17-13-7-14 0-6 7-14 17-13 6-22z' fill='{_RED}'/>{_FACE}"
        f"<path d='M-6-38 0-60 6-38z' fill='{_BLUE}'/>"
        f"<path d='M-9-35q-1-10-10-7q8-17 19 5q11-22 19-5q-9-3-10 7z' fill='{_RED}'/>"
        f"<g fill='{_GOLD}'>{bells}</g></g>"
    )


def _suited_face(card: Card) -> str:
    index = "3" if card.is_three else card.rank.value
    ink = _RED if card.is_red else _BLACK
    if index in _HATS:
        middle = _court(index, ink)
    elif index in _PIPS:
        middle = "".join(
            _pip(70 + 14 * x, 72 + 16 * y, 0.9, upside_down=y > 0) for x, y in _PIPS[index]
        )
    else:
        middle = _pip(65, 92, 2.6)
    squeeze = " textLength='39' lengthAdjust='spacingAndGlyphs'" if index == "10" else ""
    return (
        f"<defs><path id='p' d='{_SUIT_PATHS[card.suit]}' fill='{ink}'/></defs>"
        f"<text x='22' y='42' font-size='46' fill='{ink}'{squeeze}>{index}</text>"
        f"{_pip(22, 66, 1.45)}{middle}"
    )


def face_css() -> str:
    """A rule for each card: `<span class="ct-card" data-face="Kh">` is the king of hearts."""
    rules = []
    for card in dict.fromkeys(full_pack(1)):
        svg = (
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140' text-anchor='middle' "
            "font-family='Arial,Helvetica,Liberation Sans,sans-serif' font-weight='700'>"
            f"{_suited_face(card) if card.suit else _joker()}</svg>"
        )
        picture = quote(svg, safe=" '=/:,()")
        rules.append(
            f'.ct-card[data-face="{card}"]{{background-image:url("data:image/svg+xml,{picture}")}}'
        )
    return "\n".join(rules)
