"""A hand that shows what a question is about: under the club's answer, and under another."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import streamlit as st

from trainer.analysis.compare.differences import NO_HAND_SHOWS, Example, difference
from trainer.analysis.compare.examples.deals import (
    SHOWN_BY_A_DEAL,
    DealExample,
    PadExample,
    deal_example,
)
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError
from trainer.rulebooks import shipped
from trainer.rulebooks.consistency import answered
from trainer.rulebooks.house import Clause, House
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.pages.desk.house_rules.joint_fields import with_answer
from trainer.ui.pages.desk.house_rules.questions import HouseQuestion
from trainer.ui.pages.rules.examples import show_example
from trainer.ui.widgets import text
from trainer.wording.differences import outcomes
from trainer.wording.options import WORDING, answer

# Each special hand has an example of its own.
NO_EXAMPLE = {*(NO_HAND_SHOWS - SHOWN_BY_A_DEAL), "special_hand_list"}
# Added to a figure that no rulebook has otherwise, to have something to set beside it.
_STEPS = (100, 500, 1)


class Contrast(NamedTuple):
    example: Example | DealExample | PadExample
    # The club's answer and the other, in words.
    answers: list[str]


def offer_example(draft: HouseDraft, question: HouseQuestion) -> None:
    if NO_EXAMPLE.issuperset(question.options):
        return
    key = draft.key_for(Clause(question.name), "example")
    panel = st.expander("See it with cards", key=key, on_change="rerun")
    if not panel.open:
        return
    with panel:
        if found := contrast(draft.house, question):
            show_example(found.example)
            heads = (f"Your answer ({found.answers[0]})", f"Otherwise ({found.answers[1]})")
            said = zip(heads, outcomes(found.example), strict=True)
            text.bullets(f"{head}: {outcome}" for head, outcome in said)
        else:
            text.paragraph("With your other rules, no one hand shows this.", small=True)


def contrast(house: House, question: HouseQuestion) -> Contrast | None:
    ours = house.book.rules()
    for option, other in _others(house, question):
        theirs = other.book.rules()
        if other.clashes() or getattr(ours, option) == getattr(theirs, option):
            continue
        example = difference(ours, theirs, option).example or deal_example(ours, theirs, option)
        if example:
            return Contrast(example, [_answer(r, question, option) for r in (ours, theirs)])
    return None


def _answer(rules: Rules, question: HouseQuestion, option: str) -> str:
    if question.answers:
        return question.answer_at(rules)
    named = f"{WORDING[option].title}: " if len(question.options) > 1 else ""
    return named + answer(rules, option)


def _others(house: House, question: HouseQuestion) -> Iterator[tuple[str, House]]:
    """An option of the question, and the house rules with another answer. A change comes first."""
    changed = {clause.option for clause in house.differences()}
    options = sorted(question.options, key=lambda option: option not in changed)
    players = house.book.usual_players
    for label in question.answers:
        other = with_answer(house, question, label, players)
        yield from ((option, other) for option in options)
    for option in () if question.answers else options:
        clause = Clause(option, players)
        for value in _values(house, clause):
            with suppress(InputError):
                yield option, answered(house, {clause: value})


def _values(house: House, clause: Clause) -> list[Any]:
    now = house.value(clause)
    elsewhere = [getattr(book.options, clause.option) for book in shipped().values()]
    values = [house.usual(clause), *elsewhere, *WORDING[clause.option].choices]
    if now is None or type(now) is int:
        values += [(now or 0) + step for step in _STEPS]
    return [value for n, value in enumerate(values) if value != now and value not in values[:n]]
