"""Any two rulebooks side by side: `?first=` and `?second=` name them."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from trainer.analysis.compare.differences import Difference, PlayExample, differences
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.formats.links import write_params
from trainer.ui.pages.rules.examples import show_example
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.widgets import links, text, words
from trainer.ui.widgets.inputs import rulebook_box
from trainer.ui.widgets.panels import panel
from trainer.wording.cards import counted, number, sentence
from trainer.wording.dialect import worded_as
from trainer.wording.differences import note, outcomes, table_names
from trainer.wording.options import WORDING, Topic, state, topic_of
from trainer.wording.special_hands import names_of_special_hands


def show(rules: Rules) -> None:
    books = settings.rulebooks()
    text.heading("Compare two rulebooks", 2)
    with st.container(horizontal=True, width=700):
        first = _chosen("first", "Compare", books, rules.book.id)
        other = first.extends or next(book_id for book_id in books if book_id != first.id)
        second = _chosen("second", "with", books, other)
    if first is second:
        text.notice("That is the same rulebook twice. Choose a different one to compare it with.")
    else:
        _differences(first, second, rules.players)
    address.amend(first=first.id, second=second.id)


def _differences(first: Rulebook, second: Rulebook, own_players: int) -> None:
    shared = [count for count in first.players if count in second.players]
    wanted = (own_players, first.usual_players, second.usual_players, *shared)
    players = next((count for count in wanted if count in shared), None)
    tables = first.rules(players), second.rules(players)
    words.keep(
        name for rules in tables for name in (rules.book.name, *names_of_special_hands(rules))
    )
    found = differences(*tables)
    who = f"for {number(players)} players" if players else "each with its usual number of players"
    count = f"are {counted(len(found), 'difference')}" if len(found) != 1 else "is one difference"
    text.paragraph(sentence(f"{who}, there {count}."))
    for topic in Topic:
        if here := [difference for difference in found if topic_of(difference.option) is topic]:
            text.heading(topic, 2)
            for difference in here:
                with panel(f"difference-{difference.option}"):
                    _difference(difference, tables)


def _chosen(key: str, label: str, books: Rulebooks, usual: str) -> Rulebook:
    start = next(each for each in (st.query_params.get(key, ""), usual, *books) if each in books)
    return books[rulebook_box(label, books, start, key=f"compare-{key}")]


def _difference(difference: Difference, tables: tuple[Rules, Rules]) -> None:
    names = [rules.book.name for rules in tables]
    text.heading(WORDING[difference.option].title, 3)
    reader = settings.current_rules()
    stated = [state(worded_as(rules, reader), difference.option) for rules in tables]
    _side_by_side(names, stated)
    example, aside = difference.example, note(difference, names)
    if not example:
        if aside:
            text.paragraph(aside, small=True)
        return
    with st.expander("See it with cards"):
        show_example(example)
        _side_by_side(table_names(difference, names), outcomes(example))
        if aside:
            text.paragraph(aside, small=True)
        elif isinstance(example, PlayExample):
            query = write_params(example.positions[0], example.play)
            # Left to add `show` itself, the referee would put a step in the way of Back.
            links.link("referee", "Try this hand with the referee", **query, show="try")


def _side_by_side(names: Sequence[str], sentences: Sequence[str]) -> None:
    cells = "".join(
        f'<div class="tx-text"><b>{escape(name)}</b>{text.html(said)}</div>'
        for name, said in zip(names, sentences, strict=True)
    )
    st.html(f'<div class="rl-pair">{cells}</div>')
