"""The widgets for a question that sets several options at once."""

import streamlit as st

from trainer.engine.options import MOST_OF_A_KIND
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import canastas_needed
from trainer.files.problems import InputError
from trainer.files.scalars import read_number
from trainer.rulebooks.consistency import answered
from trainer.rulebooks.house import Clause, House
from trainer.ui.pages.desk.house_rules.drafts import HouseDraft
from trainer.ui.pages.desk.house_rules.fields import field, show_rejection
from trainer.ui.pages.desk.house_rules.questions import CANASTAS, HELD_THREES, HouseQuestion
from trainer.ui.widgets import text, words

_NATURAL, _MIXED, _WILD = "Natural canastas", "Mixed canastas", "Wild canastas"
_SAMBAS, _ANY = "Sambas", "Any kind"


def question_fields(draft: HouseDraft, question: HouseQuestion) -> None:
    """For each number of players, where they don't all play it alike."""
    tables = draft.house.tables(question.options)
    in_a_row = len(tables) > 1 and len(question.options) == 1
    with st.container(horizontal=in_a_row):
        for players in tables:
            with st.container(width="content" if in_a_row else "stretch"):
                _at_table(draft, question, players)


def _at_table(draft: HouseDraft, question: HouseQuestion, players: int | None) -> None:
    clause = Clause(question.name, players)
    if len(question.options) == 1:
        field(draft, clause)
        return
    if players:
        text.paragraph(f"With {players} players")
    if question is CANASTAS:
        _canastas(draft, clause)
    elif question is HELD_THREES:
        with st.container(horizontal=True):
            for option, colour in zip(question.options, ("red", "black"), strict=True):
                with st.container(width="content"):
                    field(draft, Clause(option, players), f"A {colour} three")
    else:
        _choice(draft, question, clause)


def with_answer(house: House, question: HouseQuestion, label: str, players: int | None) -> House:
    clauses = [Clause(option, players) for option in question.options]
    values = question.answers[label]
    return answered(house, {c: values.get(c.option, house.usual(c)) for c in clauses})


def _choice(draft: HouseDraft, question: HouseQuestion, clause: Clause) -> None:
    def choose(label: str) -> None:
        draft.answer(clause, label, lambda h: with_answer(h, question, label, clause.players))

    now = question.answer_at(draft.house.book.rules(clause.players))
    st.radio(
        text.label(question.asks),
        list(question.answers),
        format_func=text.label,
        horizontal=all(" " not in label for label in question.answers),
        label_visibility="collapsed",
        **draft.bound(clause, now, choose),
    )


def _by_kind(rules: Rules) -> dict[str, int]:
    """The form asks for each kind apart, where the engine counts a samba among the naturals."""
    needed = canastas_needed(rules)
    kinds = {
        _NATURAL: max(0, needed.natural - needed.sambas),
        _MIXED: needed.mixed,
        _WILD: needed.wild,
        _SAMBAS: needed.sambas,
        _ANY: max(0, needed.total - needed.of_named_kinds),
    }
    offered = {
        _MIXED: rules.sets_take_wilds,
        # Most sheets that ask for one never say that wild cards may be melded.
        _WILD: rules.wild_melds == "allowed" or rules.foot_size > 0,
        _SAMBAS: rules.sequences,
    }
    return {kind: count for kind, count in kinds.items() if count or offered.get(kind, True)}


def with_canastas(house: House, typed: dict[str, str], players: int | None) -> House:
    counts = {kind: read_number(count.strip() or 0) for kind, count in typed.items()}
    if not all(0 <= count <= MOST_OF_A_KIND for count in counts.values()):
        raise InputError(f"Each of these must be from 0 to {MOST_OF_A_KIND}.")
    if not any(counts.values()):
        raise InputError("A side needs at least one canasta to go out.")
    natural, mixed, wild, sambas = (counts.get(k, 0) for k in (_NATURAL, _MIXED, _WILD, _SAMBAS))
    values = sum(counts.values()), natural and natural + sambas, mixed, wild, sambas
    clauses = (Clause(option, players) for option in CANASTAS.options)
    return answered(house, dict(zip(clauses, values, strict=True)))


def _canastas(draft: HouseDraft, clause: Clause) -> None:
    kinds = _by_kind(draft.house.book.rules(clause.players))
    shown: dict[str, str] = draft.typed(clause, {kind: str(n) for kind, n in kinds.items()})
    keys = {kind: draft.widget(clause, count, kind.split()[0]) for kind, count in shown.items()}

    def changed() -> None:
        typed = {kind: st.session_state[key] for kind, key in keys.items()}
        draft.answer(clause, typed, lambda house: with_canastas(house, typed, clause.players))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        for kind, key in keys.items():
            # The table's word for a kind is found only beside "canastas".
            label = kind if kind == _ANY else words.said(kind).split()[0]
            st.text_input(label, key=key, on_change=changed, max_chars=6, width=84)
    show_rejection(draft, clause)
