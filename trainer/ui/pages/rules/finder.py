"""A few questions that find the rulebook of a learner's table.

The answers are kept in the address, as in `?show=find&players=four&hand_size=11`.
With `then=learn`, it is a newcomer's way to the first lesson.
"""

import re
from collections.abc import Hashable, Iterable
from typing import NoReturn

import streamlit as st

from trainer.analysis.compare.answers import Unlisted, answer_of
from trainer.analysis.compare.finder import Finder, FinderQuestion
from trainer.engine.rulebook import Rulebook, Rules
from trainer.ui.pages.rules.examples import show_example
from trainer.ui.runtime import address
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.panels import panel
from trainer.wording.cards import number, sentence
from trainer.wording.options import WORDING, answer_label

_PLAYERS = "players"

# As the address has them, in the order asked.
Said = dict[str, str]


def leads_to_lessons() -> bool:
    return st.query_params.get("then") == "learn"


def show(rules: Rules) -> None:
    text.heading("Which rulebook does your table play?", 2)
    books = list(settings.rulebooks().values())
    words.keep(book.name for book in books)
    counts = _counts(books)
    if (label := _linked(_PLAYERS, counts)) is None:
        said: Said = {}
        text.paragraph("A few questions will tell. If you don’t know an answer, just say so.")
        text.heading("How many play at your table?", 3)
        _offer(said, _PLAYERS, counts)
    else:
        said = {_PLAYERS: _slug(label)}
        _go_on(Finder.among(books, counts[label]), said)
    start_at_top(f"find {len(said)}")


def _go_on(search: Finder, said: Said) -> None:
    """An answer that is no longer offered, as when a rulebook has gone, is asked for again."""
    while question := search.question:
        answers = {answer_label(question.option, answer): answer for answer in question.choices}
        if (label := _linked(question.option, answers)) is None:
            _ask(said, question, answers)
            break
        said[question.option] = _slug(label)
        search = search.having_chosen(question, answers[label])
    else:
        _result(search)
    with st.container(horizontal=True):
        if st.button("Go back a question", key=f"find-back-{len(said)}"):
            _step_to(dict(list(said.items())[:-1]))
        if st.button("Start again"):
            _step_to({})


def _counts(books: list[Rulebook]) -> dict[str, int | None]:
    counts = sorted({count for book in books for count in book.players})
    unsure = answer_label(_PLAYERS, Unlisted.NOT_SURE)
    return {**{sentence(number(count)): count for count in counts}, unsure: None}


def _slug(label: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("[,’]", "", label.lower())))


def _linked(name: str, labels: Iterable[str]) -> str | None:
    return next((label for label in labels if _slug(label) == st.query_params.get(name)), None)


def _step_to(said: Said) -> NoReturn:
    address.step_to(show="find", then="learn" if leads_to_lessons() else "", **said)


def _offer(said: Said, name: str, labels: Iterable[str]) -> None:
    """Keyed by the question, so that a second tap can't answer the next one too."""
    with st.container(key="rules-answers"):
        for label in labels:
            if st.button(text.label(label), key=f"find-{name}-{_slug(label)}", width="stretch"):
                _step_to(said | {name: _slug(label)})


def _ask(said: Said, question: FinderQuestion, labels: Iterable[str]) -> None:
    text.paragraph(f"Question {len(said) + 1}.")
    text.heading(WORDING[question.option].question, 3)
    if example := question.example:
        text.paragraph("Here is a play that some tables allow and others don’t.", small=True)
        show_example(example)
    _offer(said, question.option, labels)


def _result(search: Finder) -> None:
    tables = search.tables
    if search.misfits(tables[0]):
        text.paragraph(
            "No rulebook here fits all your answers, so your table may have house rules. "
            "Try the nearest."
        )
    elif len(tables) > 1:
        text.paragraph("Any of these could be yours. Try the first: you can change at any time.")
    else:
        text.paragraph("This is the rulebook that fits your answers.")
    for rules in tables:
        _rulebook(search, rules, first=rules == tables[0])
    if search.told:
        text.paragraph("What you told us:")
        text.bullets(_with_question(option, given) for option, given in search.told)


def _rulebook(search: Finder, rules: Rules, *, first: bool) -> None:
    with panel(f"found-{rules.book.id}-{rules.players}"):
        text.heading(rules.book.name, 3)
        text.paragraph(rules.book.summary)
        if misfits := search.misfits(rules):
            text.paragraph("Where its answer is not yours:")
            text.bullets(_own_answer(rules, option) for option in misfits)
        label, key = text.label(f"Use {rules.book.name}"), f"adopt-{rules.book.id}"
        if st.button(label, key=key, type="primary" if first else "secondary"):
            settings.choose_rules(rules.book.id, rules.players)
            if leads_to_lessons():
                links.go("learn", **settings.first_lesson(rules))
            address.step_to(show="summary")


def _own_answer(rules: Rules, option: str) -> str:
    own = answer_of(rules, option)
    if own is Unlisted.SOMETHING_ELSE:
        return f"{WORDING[option].question} Its other rules settle that."
    return _with_question(option, own)


def _with_question(option: str, answer: Hashable) -> str:
    return f"{WORDING[option].question} {answer_label(option, answer)}."
