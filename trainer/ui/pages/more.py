"""The way to every page that has no tab. `?show=table` is the choice of rules, and `?show=code`
the box for a learner's code.
"""

import streamlit as st

from trainer.notation.cards import read_cards
from trainer.ui.account.panel import CODE_BOX, ask_code, has_just_continued
from trainer.ui.homework.my_classes import my_classes
from trainer.ui.runtime.autofocus import focus_box
from trainer.ui.table import CardRow, show_cards
from trainer.ui.visitor import organiser, settings
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import rules_in_words
from trainer.ui.widgets.inputs import bound
from trainer.ui.widgets.links import href
from trainer.ui.widgets.panels import narrow_page, panel
from trainer.ui.widgets.rulebook_chooser import rulebook_chooser
from trainer.ui.widgets.tiles import Tile, show_tiles

_SAMPLE = read_cards("Ah Ks Qd JK")


def page() -> None:
    narrow_page()
    {"table": _table, "code": _code}.get(st.query_params.get("show", ""), _everything)()


def _everything() -> None:
    text.heading("More")
    table = rules_in_words(settings.own_rules())
    tiles = [
        Tile("Rules", href("rules"), caption="Look anything up", icon="rules"),
        Tile("Referee", href("referee"), caption="Is this play allowed?", icon="referee"),
        Tile("Score pad", href("score"), caption="For real cards", icon="score"),
        Tile("My progress", href("progress"), caption="And your record", icon="progress"),
        Tile("My personal link", href("link"), caption="To come back by", icon="link"),
        Tile("Your table", href("more", show="table"), caption=table, icon="table"),
        Tile("I have a code", href("more", show="code"), caption="From another device", icon="key"),
    ]
    if my_classes():
        tiles.append(Tile("Homework", href("homework"), caption="From your club", icon="homework"))
    if organiser.has_signed_in():
        tiles.append(Tile("Organiser’s desk", href("desk"), icon="desk"))
    show_tiles(tiles)
    with panel("card-size"):
        large = bound("large-cards", settings.large_cards(), settings.choose_large_cards)
        st.toggle("Larger cards", **large)
        show_cards([CardRow([_SAMPLE])])


def _table() -> None:
    text.heading("Your table")
    text.paragraph("Lessons, puzzles and games all follow the rules that you choose here.")
    rulebook_chooser()
    st.html(links.anchor(href("rules", show="find"), "Help me find out which we play"))


def _code() -> None:
    """`?set=` is the homework that they were about to join."""
    if has_just_continued():
        if homework := st.query_params.get("set"):
            links.go("homework", set=homework)
        links.go(links.HOME)
    text.heading("Get back to your work")
    with st.container(width=560), panel("code"):
        ask_code()
    text.paragraph(
        "Your code is on your printed card. It is also under More, in My personal link, on the "
        "device that you used before. If you made a Home Screen icon, just tap that.\n\n"
        "If you have none of these and are in a class, ask your teacher, who may be able to make "
        "you a new link."
    )
    focus_box(CODE_BOX)
