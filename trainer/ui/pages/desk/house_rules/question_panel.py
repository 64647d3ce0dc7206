"""One question of the form: its fields, the rule that they make, and what came of the answer."""

import streamlit as st

from trainer.engine.contradictions import Contradiction
from trainer.rulebooks.consistency import in_line_with
from trainer.rulebooks.house import Clause, House
from trainer.ui.pages.desk.house_rules.changes import as_it_stands
from trainer.ui.pages.desk.house_rules.drafts import OWN_RULES, HouseDraft
from trainer.ui.pages.desk.house_rules.example import offer_example
from trainer.ui.pages.desk.house_rules.joint_fields import question_fields
from trainer.ui.pages.desk.house_rules.questions import (
    CANASTAS,
    QUESTION_OF,
    HouseQuestion,
    asked_first,
)
from trainer.ui.pages.desk.house_rules.special_hands import hand_list
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import text
from trainer.wording.cards import listed
from trainer.wording.options import is_relevant, state
from trainer.wording.phrases import canastas_for_going_out
from trainer.wording.positions import explain_contradiction


def matters(draft: HouseDraft, question: HouseQuestion) -> bool:
    """One that other rules leave idle is hidden, unless it has to be put back."""
    book = draft.house.book
    touched = any(c.option in question.options for c in (*draft.house.changes, *draft.rejected))
    tables = map(book.rules, book.players)
    return touched or any(is_relevant(rules, o) for rules in tables for o in question.options)


def ask(draft: HouseDraft, question: HouseQuestion) -> None:
    house, options = draft.house, set(question.options)
    changed = any(clause.option in options for clause in house.differences())
    clashes = [clash for clash in house.clashes() if options.intersection(clash.options)]
    with st.container(border=True, key=f"house-option-{question.name}"):
        text.heading(question.asks, 3)
        if question.name == "special_hand_list":
            for clause in house.clauses(question.name):
                hand_list(draft, clause)
        else:
            question_fields(draft, question)
        with slot():
            for clash in clashes if changed else ():
                show_clash(house, clash)
            if not clashes and (rule := _stated(house, question)):
                text.paragraph(rule, small=True)
            if draft.last_answer and draft.last_answer.option in options:
                _what_followed(draft, question)
        if not clashes:
            offer_example(draft, question)
        if changed:
            label = text.label(f"Changed. Put it back as in {house.base.name}")
            key = f"house-usual-{question.name}"
            st.button(label, key=key, on_click=_put_back, args=(draft, question))


def _stated(house: House, question: HouseQuestion) -> str:
    if len(house.tables(question.options)) > 1 or question.name == "special_hand_list":
        return ""
    if question is CANASTAS:
        return f"To go out, your side needs {canastas_for_going_out(house.book.rules())}."
    options = question.options[:1] if question.name == "must_discard" else question.options
    for rules in map(house.book.rules, (None, *house.book.players)):
        if said := [state(rules, option) for option in options if is_relevant(rules, option)]:
            return " ".join(said)
    return "With your other rules, this makes no difference."


def _what_followed(draft: HouseDraft, question: HouseQuestion) -> None:
    now, before = draft.house, draft.earlier[-1]
    touched = dict.fromkeys(clause.option for clause in (*now.changes, *before.changes))
    own = draft.last_answer
    followed = [
        as_it_stands(now, clause)
        for option in touched
        for clause in now.clauses(option)
        if now.value(clause) != before.value(clause)
        and not (option in question.options and own and own.players in (None, clause.players))
    ]
    if followed:
        text.notice("\n\n".join(followed), title="Changed as well, to fit your answer")


def _put_back(draft: HouseDraft, question: HouseQuestion) -> None:
    options = question.options
    draft.rejected = {c: slip for c, slip in draft.rejected.items() if c.option not in options}
    draft.open_hands.clear()
    draft.answer(Clause(question.name), None, lambda h: in_line_with(h.without(options), options))


def place_of(house: House, option: str) -> str:
    if option == OWN_RULES.option:
        return "your own rules"
    question = QUESTION_OF[option]
    first = question in asked_first(house.base.options)
    return f"“{question.title}”" + ("" if first else f" under {question.topic}")


def show_clash(house: House, clash: Contradiction) -> None:
    places = list(dict.fromkeys(place_of(house, option) for option in clash.options))
    why = f"{explain_contradiction(clash)} Change {listed(places, 'or')}."
    text.notice(why, "problem", title="These rules contradict each other")
