"""Where a pupil's play parted from the best score's, or from the next best if theirs is best."""

import re

import streamlit as st

from trainer.bots import master_knows
from trainer.coach.review.divergence import Divergence, first_divergence
from trainer.progress.classes.deal_tables import score_of
from trainer.store.classes.deal_entries import DealEntry
from trainer.ui.pages.deal.replays import replay_of
from trainer.ui.pages.review.choices import when
from trainer.ui.pages.review.moments import cards_in_view
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.widgets import links, text
from trainer.ui.widgets.panels import panel
from trainer.wording.cards import figure


def show(own: DealEntry, rival: DealEntry, name: str) -> None:
    mine, theirs = replay_of(own), replay_of(rival)
    found = first_divergence(mine.history, theirs.history, mine.match.setup.player)
    text.heading(f"Where your play parted from {name}’s", 2)
    if score_of(rival) > score_of(own):
        text.paragraph(f"{name} has the best score so far.")
    with panel("review-parting"):
        if found is None:
            text.paragraph(f"It never did. You and {name} played the same cards at every turn.")
            return
        _choices(found, mine, name)
        text.paragraph(_opinion(found, name))
        text.paragraph(_luck(own, rival, name))
        st.html(links.anchor(mine.href(found.mine.decision.step), "See it on the table"))


def _choices(found: Divergence, mine: ReviewedDeal, name: str) -> None:
    yours, theirs = found.choices
    theirs = re.sub(r"\byour\b", "their", theirs)
    text.heading(when(found.mine), 3)
    text.paragraph(f"You and {name} both had these cards.")
    cards_in_view(mine, found.mine.decision)
    text.bullets([f"You chose to {yours}.", f"{name} chose to {theirs}."])


def _opinion(found: Divergence, name: str) -> str:
    if (gain := found.gain) is None:
        return "The computer puts no figure on a question to partner."
    studied = master_knows(found.mine.decision.view.table.rules)
    judge = "The computer’s Master" if studied else "The computer’s Expert, a rougher judge,"
    if not gain:
        return f"{judge} thinks that one choice was about as good as the other."
    whose = "your choice" if gain > 0 else f"{name}’s choice"
    return f"{judge} prefers {whose}, by about {figure(abs(gain))} points. {found.reason}"


def _luck(own: DealEntry, rival: DealEntry, name: str) -> str:
    gap = abs(score_of(own) - score_of(rival))
    if not gap:
        return "By different roads, you came to the same score."
    said = (
        "One different choice can change all the play that follows, so much of the"
        f" {figure(gap)} points between you may be luck."
    )
    if own.go.accuracy is None or rival.go.accuracy is None:
        return said
    return (
        f"{said} Accuracy says more about the play: yours was {own.go.accuracy},"
        f" and {name}’s was {rival.go.accuracy}."
    )
