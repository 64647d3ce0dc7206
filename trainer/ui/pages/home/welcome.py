"""The one question that a newcomer is asked. Every answer leads to the first lesson."""

from dataclasses import replace

import streamlit as st

from trainer.engine.rulebook import Rulebook
from trainer.notation.cards import read_cards
from trainer.rulebooks.loader import DEFAULT
from trainer.ui.visitor import settings
from trainer.ui.widgets import header, links, text, words
from trainer.ui.widgets.tiles import Tile, show_tiles, tiles_html

# The games that most tables play, by rulebook: a picture, and how a newcomer can tell it is theirs.
_COMMONEST = {
    "classic": ("Ks Kh Kc Kd Ks 2h JK", "The usual game in Britain and elsewhere"),
    "american": ("7h 7s 7d 7c 7h 7s 7d", "The game of many clubs in the United States"),
}


def question() -> None:
    books = settings.rulebooks()
    tiles = [
        replace(_start_with(books[book_id]), cards=read_cards(cards), caption=caption)
        for book_id, (cards, caption) in _COMMONEST.items()
    ]
    other = links.href(links.HOME, show="other")
    tiles.append(Tile("Other, or not sure", other, caption="We’ll help you", icon="question"))
    st.html(
        '<div class="welcome"><h1 class="tx-heading">Which Canasta do you want to learn?</h1>'
        f"<p>Choose one, and play your first deal.</p>{tiles_html(tiles, 'rows')}"
        f'<div class="home-asides">{code_link()}</div></div>'
    )


def other_rules() -> None:
    books = settings.rulebooks()
    header.top_line(links.href(links.HOME, show="question"), "Back", "Other, or not sure")
    usual = replace(
        _start_with(books[DEFAULT]),
        title=f"Just start with {books[DEFAULT].name}",
        caption="You can change at any time",
        icon="play",
    )
    finder = links.href("rules", show="find", then="learn")
    asking = "A few questions about your table"
    show_tiles([Tile("Help me find out", finder, caption=asking, icon="question"), usual], "rows")
    text.heading("Or choose your rules", 2)
    show_tiles((_start_with(book) for book in books.values() if book.id not in _COMMONEST), "rows")


def code_link() -> str:
    return links.anchor(links.href("more", show="code"), "I have a code", "quiet-link")


def _start_with(book: Rulebook) -> Tile:
    query = settings.first_lesson(book.rules()) | {settings.CHOOSE: book.id}
    words.keep([book.name])
    in_brief = book.summary.partition(". ")[0].removesuffix(".")
    return Tile(book.name, links.href("learn", **query), caption=in_brief, icon="rules")
