"""What a newcomer is asked. Every answer leads to the first lesson."""

from dataclasses import replace

import streamlit as st

from trainer.engine.rulebook import Rulebook
from trainer.notation.cards import read_cards
from trainer.rulebooks.id_clashes import built_in
from trainer.rulebooks.loader import DEFAULT
from trainer.ui.visitor import settings
from trainer.ui.widgets import header, links, text, words
from trainer.ui.widgets.tiles import Tile, show_tiles, tiles_html
from trainer.wording.rulings import caveat

CODE_LINK = {"I have a code": links.href("more", show="code")}

_STARTED_AT_ONCE = (DEFAULT, "hand-and-foot")
_CLASSIC_CARDS = read_cards("Ks Kh Kc Kd Ks 2h JK")
_AMERICAN_CARDS = read_cards("7h 7s 7d 7c 7h 7s 7d")
_FOOT_CARDS = read_cards("Qs Qh Qc Qd Qs Qc Qh 9s 9h 9d 9c 9s 2d JK")


def question() -> None:
    books = settings.rulebooks()
    classic, foot = (_start_with(built_in(books, book_id)) for book_id in _STARTED_AT_ONCE)
    tiles = [
        replace(classic, cards=_CLASSIC_CARDS, caption="The usual game in Britain and elsewhere"),
        Tile(
            "Modern American",
            links.href(links.HOME, show="american"),
            _AMERICAN_CARDS,
            "The game of many clubs in the United States",
        ),
        replace(
            foot, title="Hand and Foot", cards=_FOOT_CARDS, caption="Two hands each, and many decks"
        ),
        Tile(
            "Other, or not sure",
            links.href(links.HOME, show="other"),
            caption="More rules, and help",
            icon="question",
        ),
    ]
    st.html(
        '<div class="welcome"><h1 class="tx-heading">Which Canasta do you want to learn?</h1>'
        f"<p>Choose one, and play your first deal.</p>{tiles_html(tiles, 'rows')}"
        "<small>Our Hand and Foot rests on second-hand sources.</small>"
        f"{links.quiet_links(CODE_LINK, 'home-asides')}</div>"
    )


def which_american() -> None:
    """Most American clubs play League rules, so they are also for whoever isn't sure."""
    league, american = (built_in(settings.rulebooks(), id) for id in ("league", "american"))
    header.top_line(links.href(links.HOME, show="question"), "Back", "Modern American")
    text.heading("Does your table play the “rule of five”?", 2)
    text.paragraph(
        "After your team’s first melds, you need five matching cards before you may add a joker or "
        "a two to them."
    )
    answers = (
        (league, "Yes", f"{league.name}, as most clubs play", "tick"),
        (american, "No", f"{american.name} without that rule", "rules"),
        (league, "I’m not sure", f"Start with {league.name}. You can change later", "question"),
    )
    tiles = (
        replace(_start_with(book), title=title, caption=caption, icon=icon)
        for book, title, caption, icon in answers
    )
    show_tiles(tiles, "rows")
    text.paragraph(caveat(league.rules()), small=True)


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
    classic, foot = (built_in(books, book_id) for book_id in _STARTED_AT_ONCE)
    others = (book for book in books.values() if book not in (classic, foot))
    show_tiles(map(_start_with, sorted(others, key=lambda book: book.extends != foot.id)), "rows")


def _start_with(book: Rulebook) -> Tile:
    query = settings.first_lesson(book.rules()) | {settings.CHOOSE: book.id}
    words.keep([book.name])
    in_brief = book.summary.partition(". ")[0].removesuffix(".")
    if caveat(book.rules()):
        in_brief += ". From second-hand sources"
    return Tile(book.name, links.href("learn", **query), caption=in_brief, icon="rules")
