"""Canasta Trainer's pages. Start it with `canasta`, or `streamlit run app.py`."""

import streamlit as st

from trainer.ui.runtime.server.hooks import MIDDLEWARE, lifespan
from trainer.ui.shell import Page, run_app

PAGES = [
    Page("home", "Home"),
    Page("learn", "Lessons"),
    Page("puzzles", "Puzzles"),
    Page("practice", "Practice", under="puzzles"),
    Page("play", "Play"),
    Page("more", "More"),
    Page("progress", "My progress"),
    Page("link", "My personal link"),
    Page("referee", "Referee"),
    Page("rules", "Rules"),
    Page("score", "Score pad"),
    Page("desk", "Organiser"),
    Page("homework", "Homework", under="home"),
    Page("deal", "The deal of the week", under="home"),
    Page("projector", "Projector"),
    Page("review", "Review", under="play"),
]


def main() -> None:
    run_app(PAGES)


app = st.App(main, middleware=MIDDLEWARE, lifespan=lifespan)

# Streamlit imports this file to serve it, but AppTest runs it as a script.
if __name__ == "__main__":
    main()
