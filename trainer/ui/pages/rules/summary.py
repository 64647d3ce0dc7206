"""The one-page summary, and the rulings that it points to."""

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.ui.widgets import text, words
from trainer.ui.widgets.rulebook_chooser import rulebook_chooser
from trainer.wording.figures import FigureTable
from trainer.wording.summary import RULINGS_NOTE, Line, Section, summary


def show_summary(rules: Rules) -> None:
    card = summary(rules)
    words.keep(card.verbatim)
    text.heading(card.title, 2)
    if card.caveat:
        text.paragraph(card.caveat)
    with st.expander("Change the rulebook or players"):
        rulebook_chooser("rules")
    st.html(f'<div class="rl-card">{"".join(map(_section, card.sections))}</div>')
    if card.rulings:
        with st.expander("Read our rulings"):
            _rulings(card.rulings)
    text.paragraph(f"Source: {card.source}.", small=True)


def show_rulings(rules: Rules) -> None:
    card = summary(rules)
    text.heading(f"Our rulings: {card.title}", 2)
    if card.caveat:
        text.paragraph(card.caveat)
    if card.rulings:
        _rulings(card.rulings)
    else:
        text.paragraph("This rulebook has no rulings.")
    text.paragraph(f"Source: {card.source}.", small=True)


def _rulings(rulings: tuple[str, ...]) -> None:
    text.paragraph(RULINGS_NOTE)
    items = "".join(f"<li>{text.html(said)}</li>" for said in rulings)
    st.html(f'<ol class="tx-text">{items}</ol>')


def _section(section: Section) -> str:
    return (
        f'<section class="surface"><h3 class="tx-heading">{text.html(section.title)}</h3>'
        f"<ul>{''.join(map(_line, section.lines))}</ul>"
        f"{''.join(map(_table, section.tables))}</section>"
    )


def _line(line: Line) -> str:
    marks = "".join(
        f' <span class="rl-mark">see our ruling {number}</span>' for number in line.rulings
    )
    return f"<li>{text.html(line.text)}{marks}</li>"


def _table(table: FigureTable) -> str:
    headings = "".join(f'<th scope="col">{text.html(heading)}</th>' for heading in table.headings)
    rows = "".join(
        f"<tr><td>{text.html(a)}</td><td>{text.html(b)}</td></tr>" for a, b in table.rows
    )
    return f"<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>"
