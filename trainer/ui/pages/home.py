"""The first page: a welcome, one next step, and the choice of rulebook."""

import streamlit as st

from trainer.engine.cards import Card, Rank
from trainer.progress.next_step import next_step
from trainer.store import games
from trainer.store.learners import Learner
from trainer.ui.catalogue import catalogue
from trainer.ui.table import CardRow, show_cards
from trainer.ui.visitor import settings
from trainer.ui.visitor.account import ask_name
from trainer.ui.visitor.assignment import waiting_homework
from trainer.ui.visitor.learner import carrying_on, current_learner, my_attempts, store
from trainer.ui.visitor.reviews import my_reviews
from trainer.ui.widgets import links, text

_A_CANASTA = (*[Card(Rank.KING)] * 5, Card(Rank.TWO), Card(Rank.JOKER))


def page() -> None:
    learner, attempts = current_learner(), my_attempts()
    if learner and learner.name:
        text.heading(f"Welcome{' back' if attempts else ''}, {learner.name}")
    else:
        text.heading("Canasta Trainer")
    if not attempts:
        text.paragraph(
            "Learn Canasta one small step at a time, by the rules of your own table. "
            "Try any play you like: if it isn’t allowed, you will be told why."
        )
    show_cards([CardRow([_A_CANASTA])])
    rules = settings.current_rules()
    reviews, played, known = my_reviews(attempts), _played(learner), settings.known_rulebook()
    books = settings.rulebooks()
    step = next_step(
        attempts, reviews, catalogue(), rules, has_played=played, knowing=known, books=books
    )
    with st.container():
        if step.why:
            text.paragraph(step.why)
    if st.button(text.label(step.label), type="primary", key="next-step"):
        links.go(step.page, **step.query)
    waiting_homework()
    if attempts and not (learner and learner.name):
        text.heading("What shall we call you?", 2)
        text.paragraph("There is no need to sign up. This device remembers how far you have got.")
        with st.container(width=420):
            ask_name(learner)

    text.heading("Which rules does your table play?", 2)
    text.paragraph("If you aren’t sure, leave this as it is. You can change it at any time.")
    links.link("rules", "Help me find out", show="find")
    settings.rulebook_chooser()
    if not attempts:
        links.link("progress", "I have a code from another device")


def _played(learner: Learner | None) -> bool:
    if learner:
        with carrying_on():
            return bool(games.of_learner(store(), learner.id, 1))
    return False
