"""The moments that mattered most, and the ways to take one further."""

import streamlit as st

from trainer.coach import Mistake
from trainer.coach.facts import to_do
from trainer.coach.moments import Moment
from trainer.engine.game import Discard
from trainer.formats.links import write_params
from trainer.progress.items import can_be_posed, moment_to_practise
from trainer.store.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.play.verdicts import play_of
from trainer.ui.pages.review.reviewed import Reviewed
from trainer.ui.table import CardGroup, CardRow, show_cards
from trainer.ui.visitor import organiser, settings
from trainer.ui.visitor.learner import has_recorded, record
from trainer.ui.widgets import links, text
from trainer.ui.widgets.terms import Prose
from trainer.wording.cards import number


def go_to(step: int | None) -> None:
    """For a button's callback. None is the review's first page."""
    if step is None:
        st.query_params.pop("step", None)
    else:
        st.query_params["step"] = str(step)


def all_moments(reviewed: Reviewed) -> None:
    count = len(reviewed.moments)
    if not count:
        sat_out = reviewed.seat is None
        text.notice(
            "You sat out this deal." if sat_out else "Little hung on your choices this time."
        )
        return
    which = "moment" if count == 1 else f"{number(count)} moments"
    text.heading(f"The {which} that mattered most", 2)
    text.paragraph("Judged only by what you could see at the time, and not by how it turned out.")
    for place in range(count):
        one_moment(reviewed, place, on_table=False)


def one_moment(reviewed: Reviewed, place: int, *, on_table: bool) -> None:
    moment = reviewed.moments[place]
    with st.container(border=True, key=f"review-moment-{place}"):
        _heading(moment, place, level=2 if on_table else 3)
        if not on_table:
            _cards(moment)
        _words(moment)
        with st.container(horizontal=True, key=f"review-further-{place}"):
            if not on_table:
                step = moment.decision.step
                st.button("See it on the table", key=f"see-{step}", on_click=go_to, args=(step,))
            _further(reviewed, place)


def _heading(moment: Moment, place: int, level: int) -> None:
    tone, verdict = ("good", "✓ Well played") if moment.well_played else ("close", "A close call")
    if isinstance(moment.kind, Mistake):
        tone, verdict = "again", "! Worth another look"
    st.html(
        f'<h{level} class="tx-heading">{place + 1}. {text.html(moment.title)}</h{level}>'
        f'<p class="rv-when"><span class="rv-tag rv-{tone}">{verdict}</span>'
        f" Your turn {moment.decision.turn}</p>"
    )


def _cards(moment: Moment) -> None:
    position = moment.decision.view.position
    hand = CardGroup(position.hand, "your hand")
    top = [CardGroup(position.pile[-1:], "top of the pile")] if position.pile else []
    show_cards([CardRow([hand, *top])], small=True)


def _words(moment: Moment) -> None:
    chosen = to_do(moment.decision.action, moment.decision.view.position)
    passage = Prose()
    facts = "".join(f"<li>{passage.html(fact)}</li>" for fact in moment.facts)
    advice = f"<p><b>Advice:</b> {passage.html(moment.advice)}</p>" if moment.advice else ""
    st.html(
        f'<div class="tx-text"><p>You chose to {text.html(chosen)}.</p>'
        f'<p><b>The facts, as they stood:</b></p><ul class="rv-facts">{facts}</ul>{advice}</div>'
    )


def _keep(attempt: Attempt) -> None:
    record(attempt)


def _further(reviewed: Reviewed, place: int) -> None:
    decision = reviewed.moments[place].decision
    position = decision.view.position
    if puzzle := reviewed.puzzles[place]:
        attempt = moment_to_practise(puzzle, position.rules)
        if not has_recorded(attempt.id):
            st.button("Add to my practice", key=f"keep-{place}", on_click=_keep, args=(attempt,))
        elif can_be_posed(attempt, catalogue(), settings.current_rules(), settings.rulebooks()):
            links.link("practice", "✓ Added: go to my practice", review="yes")
        else:
            text.paragraph(f"Added, for when your rules are {position.rules.book.name}.")
    tried = write_params(position, play_of([decision.action]))
    show = "discards" if isinstance(decision.action, Discard) else "try"
    links.link("referee", "Open in the referee", **tried, show=show)
    if organiser.has_signed_in():
        links.link("desk", "Make this a puzzle", **write_params(position), show="puzzles")
