"""The table of one deal and that of the term, for a pupil, the desk and the projector."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

import streamlit as st

from trainer.bots import master_knows
from trainer.engine.rulebook import Rules
from trainer.progress.classes.deal_tables import DealPlace, TermTable, score_of
from trainer.progress.classes.standings import told_apart
from trainer.store.classes.pupils import Pupil
from trainer.ui import assets
from trainer.ui.widgets import text, words
from trainer.wording.cards import figure

# By the pupil's id.
Names = Mapping[str, str]

_ACCURACY = "Accuracy is the computer’s mark out of 100 for the choices made, luck aside."
_ROUGH = (
    "The Master has not studied these rules with this many players, so the Expert has marked this"
    " deal. Take its accuracies as a rough guide."
)
_MARKS = (
    "Each deal earns a mark, from 100 for beating everyone else’s score down to 0 for the lowest."
    " The table goes by the average, so a missed week costs nothing."
)


def style() -> None:
    st.html(assets.style(__file__, "deal.css"))


def names_of(pupils: Iterable[Pupil]) -> Names:
    """Of two with the same name, the second to join gets a number."""
    joined = sorted(set(pupils), key=lambda pupil: pupil.joined_at)
    names = told_apart(joined)
    words.keep(names.values())
    return names


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10) if place % 100 not in (11, 12, 13) else ""
    return f"{place}{ending or 'th'}"


def about_accuracy(rules: Rules) -> str:
    return _ACCURACY if master_knows(rules) else f"{_ACCURACY} {_ROUGH}"


def show_scores(
    table: Sequence[DealPlace], names: Names, *, reader: Pupil | None = None, placed: bool = True
) -> None:
    rows = []
    for row in table:
        go = row.entry.go
        against = f"<small>opponents {figure(go.their_score or 0)}</small>"
        score = figure(score_of(row.entry)) + against
        accuracy = "none" if go.accuracy is None else str(go.accuracy)
        place = row.place if placed else None
        rows.append(_row(place, row.entry.pupil, names, reader, score, accuracy))
    _show("Scores at this deal", ("Score", "Accuracy"), rows)


def show_term(term: TermTable, names: Names, *, reader: Pupil | None = None) -> None:
    if not term.places:
        text.paragraph("This table begins when two people on it have finished the same deal.")
        return
    rows = [
        _row(row.place, row.pupil, names, reader, str(row.mark), f"{row.played} of {term.deals}")
        for row in term.places
    ]
    _show("The term so far", ("Average", "Played"), rows)
    said = [_MARKS]
    if any(row.place is None for row in term.places):
        said.append("It takes half of the deals to get a place.")
    if reader:
        said.append("It counts only the deals that you have finished.")
    text.paragraph(" ".join(said), small=True)


def _row(place: int | None, pupil: Pupil, names: Names, reader: Pupil | None, *cells: str) -> str:
    name, own = escape(names[pupil.id]), reader is not None and pupil.id == reader.id
    if own:
        seen = "" if pupil.consent.on_table else ", hidden from the class"
        name += f"<small>you{seen}</small>"
    marked = ' class="dw-own"' if own else ""
    figures = "".join(f"<td>{cell}</td>" for cell in cells)
    placed = ordinal(place) if place else "–"
    return f'<tr{marked}><td>{placed}</td><th scope="row">{name}</th>{figures}</tr>'


def _show(caption: str, headings: Sequence[str], rows: Iterable[str]) -> None:
    heads = "".join(f'<th scope="col">{name}</th>' for name in ("Place", "Name", *headings))
    st.html(
        f'<table class="dw-table"><caption class="unseen">{caption}</caption>'
        f"<thead><tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )
