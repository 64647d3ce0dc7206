"""A choice with its mark and its reason, and the ways to take it further."""

import streamlit as st

from trainer.coach.facts import to_do
from trainer.coach.review.history import Decision
from trainer.coach.review.marks import ChoiceMark
from trainer.coach.review.moments import Moment, moment_for
from trainer.engine.game import Discard, GameStage, play_of
from trainer.formats.links import write_params
from trainer.progress.log.items import can_be_posed, moment_to_practise
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.review.choices import tag, when
from trainer.ui.pages.review.melds import meld_rows
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.table import CardGroup, CardRow
from trainer.ui.table.rows import cards_html
from trainer.ui.visitor import organiser, settings
from trainer.ui.visitor.learner import has_recorded, record
from trainer.ui.widgets import links, text
from trainer.ui.widgets.terms import Prose
from trainer.wording.cards import figure, number

_HELD_AGAIN = (
    "The computer would still meld the cards that you kept back before. That is marked only once."
)


def all_moments(reviewed: ReviewedDeal) -> None:
    found = reviewed.review.moments
    if not found:
        if reviewed.review.choices:
            text.notice("Little hung on your choices this time.")
        return
    which = "choice" if len(found) == 1 else f"{number(len(found))} choices"
    text.heading(f"The {which} that mattered most", 2)
    text.paragraph("Judged only by what you could see at the time, and not by how it turned out.")
    for place, moment in enumerate(found, 1):
        step = moment.decision.step
        with st.container(border=True, key=f"review-moment-{step}"):
            _heading(f"{place}. {moment.title}", reviewed.marks[step], level=3)
            _words(moment)
            cards_in_view(reviewed, moment.decision)
            with st.container(horizontal=True, key=f"review-further-{step}"):
                links.link_button(reviewed.href(step), "See it on the table")
                _practice(reviewed, moment.decision)


def at_the_table(reviewed: ReviewedDeal, mark: ChoiceMark) -> None:
    """Beneath the table, which shows the cards."""
    step = mark.decision.step
    moment = moment_for(mark)
    with st.container(border=True, key=f"review-moment-{step}"):
        _heading(moment.title if moment else "Your choice", mark, level=2)
        if moment:
            _words(moment)
        else:
            best = "" if mark.held_again else " The computer sees nothing clearly better."
            text.paragraph(_chose(mark.decision) + best)
        if mark.held_again:
            text.paragraph(_HELD_AGAIN)
        with st.container(horizontal=True, key=f"review-further-{step}"):
            _practice(reviewed, mark.decision)
            _referee(mark.decision)


def _heading(title: str, mark: ChoiceMark, level: int) -> None:
    st.html(
        f'<h{level} class="tx-heading">{text.html(title)}</h{level}>'
        f'<p class="rv-when">{tag(mark)} {when(mark)}</p>'
    )


def cards_in_view(reviewed: ReviewedDeal, decision: Decision) -> None:
    position = decision.view.position
    hand = CardGroup(position.hand, "your hand")
    size = f"pile of {len(position.pile)}"
    top = [CardGroup(position.pile[-1:], size)] if position.pile else []
    melds = cards_html(meld_rows(reviewed, decision.step), small=True)
    st.html(cards_html([CardRow([hand, *top])], small=True) + _folded("The melds", melds))


def _folded(name: str, html: str) -> str:
    return f'<details class="rv-folded"><summary>{name}</summary>{html}</details>'


def _chose(decision: Decision) -> str:
    return f"You chose to {to_do(decision.action, decision.view.position)}."


def _words(moment: Moment) -> None:
    passage = Prose()
    said = [_chose(moment.decision), moment.advice]
    if moment.plays:
        better, worse = moment.plays
        points = f"about {figure(moment.weight)} points"
        said = [f"You chose to {worse}.", f"Better, by {points}: {better}.", moment.advice]
        if moment.well_played:
            said = [f"You chose to {better}, which gained {points}.", moment.advice]
    paragraphs = "".join(f"<p>{passage.html(one)}</p>" for one in said)
    facts = "".join(f"<p>{passage.html(fact)}</p>" for fact in moment.facts)
    st.html(f'<div class="tx-text">{paragraphs}{facts and _folded("The counting", facts)}</div>')


def _practice(reviewed: ReviewedDeal, decision: Decision) -> None:
    position, step = decision.view.position, decision.step
    if puzzle := reviewed.puzzle_at(step):
        attempt = moment_to_practise(puzzle, position.rules)
        if not has_recorded(attempt.id):
            st.button("Add to my practice", key=f"keep-{step}", on_click=record, args=(attempt,))
        elif can_be_posed(attempt, catalogue(), settings.current_rules()):
            links.link("practice", "✓ Added: go to my practice", review="yes")
        else:
            text.paragraph(f"Added, for when your rules are {position.rules.book.name}.")


def _referee(decision: Decision) -> None:
    """A position can't say that partner has asked."""
    if decision.view.stage is GameStage.ANSWER:
        return
    position = decision.view.position
    tried = write_params(position, play_of([decision.action]))
    show = "discards" if isinstance(decision.action, Discard) else "try"
    links.link("referee", "Open in the referee", **tried, show=show)
    if organiser.has_signed_in():
        links.link("desk", "Make this a puzzle", **write_params(position), show="puzzles")
