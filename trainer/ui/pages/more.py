"""The way to every page that has no tab, and to a learner's settings."""

import streamlit as st

from trainer.ui.visitor import settings
from trainer.ui.widgets import text
from trainer.ui.widgets.links import href
from trainer.ui.widgets.tiles import Tile, show_tiles


def page() -> None:
    if st.query_params.get("show") == "table":
        text.heading("Your table")
        settings.rulebook_chooser()
        return
    text.heading("More")
    show_tiles(
        [
            Tile("Rules", href("rules"), caption="Look anything up", icon="rules"),
            Tile("Referee", href("referee"), caption="Is this play allowed?", icon="referee"),
            Tile("Score pad", href("score"), caption="For a game with real cards", icon="score"),
            Tile("My progress", href("progress"), caption="How far you have come", icon="progress"),
            Tile("Your table", href("more", show="table"), icon="table"),
        ],
        "rows",
    )
    settings.card_size_switch()
