"""The learner's accuracy, and the mark that each of their choices got."""

from collections import Counter
from html import escape

import streamlit as st

from trainer.coach.facts import to_do
from trainer.coach.review.marks import FULL_MARKS, LEAST_COST, ChoiceMark, Severity
from trainer.coach.review.moments import names
from trainer.engine.game import Answer
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.widgets import text
from trainer.wording.cards import counted, figure, listed, sentence

_GRADES = {
    Severity.GOOD: ("✓", "good choice"),
    Severity.SMALL: ("?", "small mistake"),
    Severity.MISTAKE: ("!", "mistake"),
    Severity.BLUNDER: ("!!", "blunder"),
}
_UNSTUDIED = (
    "The Master has not studied these rules with this many players, so the Expert has marked"
    " this deal. Its estimates are rougher."
)


def verdict(mark: ChoiceMark) -> str:
    """As in "a mistake, which cost about 120 points"."""
    cost = f", which cost about {figure(mark.cost)} points" if mark.cost else ""
    return f"a {_GRADES[mark.grade][1]}{cost}"


def tag(mark: ChoiceMark) -> str:
    sign, name = _GRADES[mark.grade]
    shown = f'<span aria-hidden="true">{sign}</span> {sentence(name)}'
    return f'<span class="rv-tag rv-{mark.grade}">{shown}</span>'


def when(mark: ChoiceMark) -> str:
    answering = isinstance(mark.decision.action, Answer)
    return "When partner asked" if answering else f"Your turn {mark.decision.turn}"


def accuracy(reviewed: ReviewedDeal) -> None:
    review = reviewed.review
    if review.seat is None:
        text.notice("You sat out this deal.")
        return
    if not review.choices:
        text.notice("You had no choice to make in this deal.")
        return
    if review.accuracy is None:
        text.notice("You asked for a suggestion in every turn, so this deal has no accuracy.")
    else:
        grades = Counter(mark.grade for mark in review.unaided)
        made = listed([counted(grades[one], _GRADES[one][1]) for one in Severity if grades[one]])
        helped = len(review.unaided) < len(review.choices)
        aided = " Turns with a suggestion are left out." if helped else ""
        st.html(
            f'<div class="rv-figure"><p><b>{review.accuracy}</b> out of {FULL_MARKS}</p>'
            f"<div><h2>Your accuracy</h2><p>You made {made}.{aided}</p></div></div>"
        )
    if not review.studied:
        text.paragraph(_UNSTUDIED)
    with st.expander("How are my choices marked?"):
        text.paragraph(_method("Master" if review.studied else "Expert"))


def _method(judge: str) -> str:
    small, mistake, blunder = (
        LEAST_COST[grade] for grade in Severity if grade is not Severity.GOOD
    )
    return (
        f"The computer’s {judge} looks at just what you could see, and estimates how many points"
        " your choice cost beside its own best. It can be wrong.\n\n"
        f"Under {small} points is a good choice, and costs nothing. From {small} is a small"
        f" mistake, from {mistake} a mistake, and from {blunder} a blunder.\n\n"
        f"Each choice scores {FULL_MARKS} less its cost, never below 0, and your accuracy is the"
        " average.\n\n"
        "A forced move doesn’t count. Nor does a move that you took back, or a turn in which you"
        " asked for a suggestion. Keeping the same cards back again is not a new mistake."
    )


def every_choice(reviewed: ReviewedDeal) -> None:
    if made := reviewed.review.choices:
        with st.expander("Every choice that you made"):
            rows = "".join(_row(reviewed, mark) for mark in made)
            st.html(f'<ol class="rv-choices plain-list">{rows}</ol>')


def _row(reviewed: ReviewedDeal, mark: ChoiceMark) -> str:
    if mark.cost:
        better, chosen = names(mark, mark.best, mark.chosen)
        said = f"{sentence(chosen)}. Better by about {figure(mark.cost)}: {better}."
    else:
        said = f"{sentence(to_do(mark.decision.action, mark.decision.view.position))}."
    aided = ", with a suggestion" if reviewed.review.was_suggested(mark) else ""
    return (
        f'<li><a href="{escape(reviewed.href(mark.decision.step))}">'
        f"<span>{tag(mark)} {when(mark)}{aided}</span>"
        f"<span>{text.html(said)}</span></a></li>"
    )
