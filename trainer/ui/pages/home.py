"""The first page: a welcome, the way in, and the choice of rulebook."""

import streamlit as st

from trainer.engine.cards import Card, Rank
from trainer.ui import links, session, text
from trainer.ui.table import CardRow, show_cards

_A_CANASTA = (*[Card(Rank.KING)] * 5, Card(Rank.TWO), Card(Rank.JOKER))


def page() -> None:
    text.heading("Canasta Trainer")
    text.paragraph(
        "Learn Canasta one small step at a time, by the rules of your own table. "
        "Try any play you like: if it isn’t allowed, you will be told why."
    )
    show_cards([CardRow([_A_CANASTA])])
    with st.container(horizontal=True):
        links.link("learn", "Start the lessons")
        links.link("puzzles", "Try a puzzle")
    text.heading("Which rules does your table play?", 2)
    text.paragraph("If you aren’t sure, leave this as it is. You can change it at any time.")
    session.rulebook_chooser()
