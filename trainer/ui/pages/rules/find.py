"""A few questions that find the rulebook of a learner's table."""

from dataclasses import dataclass

import streamlit as st

from trainer.analysis.finding import Question, Search
from trainer.engine.rulebook import Rules
from trainer.ui import session, text
from trainer.ui.pages.rules.examples import show_example
from trainer.wording.cards import number, sentence
from trainer.wording.options import WORDING, answer, state

_STEPS = "find-steps"
_NOT_SURE = "I’m not sure"


@dataclass(frozen=True)
class _Step:
    search: Search
    # The rule that the learner's last answer came to, if they had one.
    told: str = ""


def show(rules: Rules) -> None:
    steps: list[_Step] = st.session_state.setdefault(_STEPS, [])
    text.heading("Which rulebook does your table play?", 2)
    if not steps:
        _ask_players(steps)
        return
    search = steps[-1].search
    if question := search.question:
        _ask(steps, question)
    else:
        _result(steps)
    with st.container(horizontal=True):
        st.button("Go back a question", on_click=_back, args=(steps, len(steps) - 1))
        st.button("Start again", on_click=steps.clear)


def _back(steps: list[_Step], length: int) -> None:
    del steps[length:]


def _offer(steps: list[_Step], label: str, step: _Step) -> None:
    """Keyed by its place in the questions, so that a double tap can't answer the next one too."""
    place = len(steps)

    def take() -> None:
        steps[place:] = [step]

    st.button(text.label(label), key=f"find-{place}-{label}", on_click=take, width="stretch")


def _ask_players(steps: list[_Step]) -> None:
    books = list(session.rulebooks().values())
    text.paragraph("A few questions will tell. If you don’t know an answer, just say so.")
    text.heading("How many play at your table?", 3)
    with st.container(key="rules-answers"):
        for players in sorted({count for book in books for count in book.players}):
            _offer(steps, sentence(number(players)), _Step(Search.among(books, players)))
        _offer(steps, _NOT_SURE, _Step(Search.among(books)))


def _ask(steps: list[_Step], question: Question) -> None:
    search, option = steps[-1].search, question.option
    text.paragraph(f"Question {len(steps) + 1}.")
    text.heading(WORDING[option].question, 3)
    if example := question.example:
        text.paragraph("Here is a play that some tables allow and others don’t.", small=True)
        show_example(example)
    with st.container(key="rules-answers"):
        for place in range(len(question.answers)):
            table = question.table(place)
            step = _Step(search.answered(question, place), state(table, option))
            _offer(steps, answer(table, option), step)
        _offer(steps, _NOT_SURE, _Step(search.answered(question, None)))


def _result(steps: list[_Step]) -> None:
    tables = steps[-1].search.tables
    if len(tables) > 1:
        text.paragraph("Any of these could be yours. Try the first: you can change at any time.")
    else:
        text.paragraph("This is the rulebook that fits your answers.")
    for rules in tables:
        with st.container(border=True):
            text.heading(rules.book.name, 3)
            text.paragraph(rules.book.summary)
            st.button(
                text.label(f"Use {rules.book.name}"),
                key=f"adopt-{rules.book.id}",
                type="primary" if rules is tables[0] else "secondary",
                on_click=_adopt,
                args=(rules, steps),
            )
    if told := [step.told for step in steps if step.told]:
        text.paragraph("What you told us:")
        text.bullets(told)


def _adopt(rules: Rules, steps: list[_Step]) -> None:
    session.choose_rules(rules.book.id, rules.players)
    steps.clear()
    st.query_params.from_dict({"show": "summary"})
