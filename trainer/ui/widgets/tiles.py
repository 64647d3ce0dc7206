"""Links with a picture of cards on felt, in a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil
from typing import Literal

import streamlit as st

from trainer.engine.cards import Card
from trainer.progress.course.stars import MOST
from trainer.ui.table.faces import suited
from trainer.ui.widgets import text
from trainer.ui.widgets.icons import icon

# "grid": the picture above the words. "rows": beside them. "hero": one large tile across the page.
Layout = Literal["grid", "rows", "hero"]

_LONGEST_ROW = 8
_MOST_ROWS = 3


@dataclass(frozen=True)
class Tile:
    title: str
    href: str
    cards: Sequence[Card] = ()
    caption: str = ""
    stars: int | None = None
    # A bar filled to this share of 1. The caption should say the same in words.
    share: float | None = None
    done: bool = False
    here: bool = False
    # A few words above the title.
    kicker: str = ""
    # The words of a button within the tile.
    action: str = ""
    # The picture, if there are no cards: a name in icons.css.
    icon: str = "play"


def show_tiles(tiles: Iterable[Tile], layout: Layout = "grid") -> None:
    st.html(tiles_html(tiles, layout))


def tiles_html(tiles: Iterable[Tile], layout: Layout = "grid") -> str:
    return f'<div class="tiles tiles-{layout}">{"".join(map(tile_html, tiles))}</div>'


def tile_html(tile: Tile) -> str:
    picture = picture_html(tile.cards) if tile.cards else _emblem(tile.icon)
    words = [
        '<span class="tile-here pill">You are here</span> ' if tile.here else "",
        _words("kicker", tile.kicker),
        _words("title", tile.title),
        _words("caption", tile.caption),
        "" if tile.stars is None else stars_html(tile.stars),
        "" if tile.share is None else bar_html(tile.share),
        _words("action", tile.action),
    ]
    tick = f'<span class="tile-done pill">{icon("tick")}<span class="unseen">Done</span></span>'
    current = ' aria-current="step"' if tile.here else ""
    return (
        f'<a class="tile" href="{escape(tile.href)}"{current}>'
        f'<span class="tile-words">{"".join(words)}</span>{picture}{tick if tile.done else ""}</a>'
    )


def picture_html(cards: Sequence[Card]) -> str:
    """Cards fanned on felt, to fill its box. Screen readers skip it."""
    faces = suited(cards)
    rows = min(ceil(len(faces) / _LONGEST_ROW), _MOST_ROWS) or 1
    across = ceil(len(faces) / rows) or 1
    fans = "".join(_fan(faces[start : start + across]) for start in range(0, len(faces), across))
    shape = f"--across:{across};--rows:{rows}"
    return f'<span class="picture" style="{shape}" aria-hidden="true">{fans}</span>'


def stars_html(stars: int) -> str:
    drawn = "".join(icon("star" if place < stars else "no-star") for place in range(MOST))
    return f'<span class="stars" role="img" aria-label="{stars} of {MOST} stars">{drawn}</span>'


def _fan(cards: Sequence[Card]) -> str:
    middle = (len(cards) - 1) / 2
    faces = "".join(
        f'<span class="ct-card" data-face="{card}" style="--turn:{place - middle:g}"></span>'
        for place, card in enumerate(cards)
    )
    return f'<span class="picture-fan">{faces}</span>'


def _emblem(name: str) -> str:
    return f'<span class="picture picture-emblem">{icon(name)}</span>'


def bar_html(share: float) -> str:
    return f'<span class="bar"><span style="width:{min(max(share, 0), 1):.0%}"></span></span>'


def _words(part: str, words: str) -> str:
    return f'<span class="tile-{part}">{text.html(words)}</span> ' if words else ""
