"""A finished deal, looked at again: /review?game=<id>&deal=<number>, and &step=<n> at the table."""

import streamlit as st

from trainer.store import RefusedError, StoreError, for_a_learner
from trainer.ui import assets
from trainer.ui.pages.review import choices, outcome, steps
from trainer.ui.pages.review.chart import course_chart
from trainer.ui.pages.review.moments import all_moments
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal, load
from trainer.ui.widgets import links, text
from trainer.ui.widgets.header import name_rules
from trainer.wording.cards import figure, listed, sentence


def page() -> None:
    st.html(assets.style(__file__, "review.css"))
    query = st.query_params
    try:
        with st.spinner("Going over the deal…"):
            reviewed = load(query.get("game", ""), query.get("deal", "1"))
    except (RefusedError, StoreError) as error:
        text.heading("Review")
        text.notice(for_a_learner(error), "warning")
        links.link("play", "All my games")
        return
    name_rules(reviewed.match.game.rules)
    if "step" in query:
        with st.container(key="review-steps"):
            steps.step_through(reviewed)
    else:
        with st.container(key="review-overview"):
            _overview(reviewed)


def _overview(reviewed: ReviewedDeal) -> None:
    text.heading(reviewed.title)
    final = reviewed.history.scores[-1]
    scores = [f"{name} scored {figure(final[side])}" for side, name in reviewed.sides]
    text.paragraph(sentence(f"{listed(scores)}."))
    choices.accuracy(reviewed)
    with st.container(horizontal=True, key="review-further"):
        links.link_button(reviewed.href(0), "Step through the deal", "button primary")
        links.link("play", "Back to the game", game=reviewed.game_id)
    outcome.biggest_swing(reviewed)
    outcome.luck_and_play(reviewed)
    all_moments(reviewed)
    choices.every_choice(reviewed)
    course_chart(reviewed)
