"""The totals, the deal-by-deal sheet, and a deal's items."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from trainer.engine.scoring import Standings
from trainer.ui import assets
from trainer.ui.pad.sums import Sum
from trainer.ui.widgets import text
from trainer.wording.cards import figure
from trainer.wording.scores import describe_settlement, describe_standings


def style() -> str:
    return assets.style(__file__, "pad.css")


def scoreboard(standings: Standings, names: Sequence[str]) -> None:
    winner = standings.winner
    notes = [f"Needs {least} to open" if least else "No minimum" for least in standings.minimums]
    if winner is not None:
        notes = ["Winner" if side == winner else "" for side in range(len(names))]
    tiles = "".join(
        f"<div>{escape(name)} <b>{figure(total)}</b> <small>{note}</small></div>"
        for name, total, note in zip(names, standings.final or standings.totals, notes, strict=True)
    )
    st.html(f'<div class="sp-board" role="status">{tiles}</div>')


def result(standings: Standings, names: Sequence[str]) -> None:
    winner = standings.winner
    if winner is not None or standings.tied:
        news = (describe_standings(standings, names), describe_settlement(standings, names))
        text.notice("\n\n".join(news), "note" if winner is None else "good")


def score_sheet(standings: Standings, names: Sequence[str]) -> None:
    heads = "".join(f'<th scope="col">{escape(head)}</th>' for head in ("Deal", *names))
    rows = "".join(
        f'<tr><th scope="row">{number}</th>{_cells(deal, totals)}</tr>'
        for number, (deal, totals) in enumerate(
            zip(standings.deals, standings.running, strict=True), 1
        )
    )
    st.html(f'<table class="sp-sheet"><tr>{heads}</tr>{rows}</table>')
    text.paragraph("Each deal’s score, with the running total beneath it.", small=True)
    last = standings.deciding_deal
    if last is not None and last + 1 < len(standings.deals):
        text.notice(f"The game ended with deal {last + 1}, so the deals after it don’t count.")


def itemised(side: Sum, name: str) -> None:
    rows = "".join(
        f"<tr><td>{text.html(words)}</td><td>{figure(points)}</td></tr>"
        for words, points in (*side.lines, (f"{name}, this deal", side.total))
    )
    st.html(f'<table class="sp-lines">{rows}</table>')


def _cells(deal: Iterable[int], totals: Iterable[int]) -> str:
    return "".join(
        f"<td><span>{'+' if score > 0 else ''}{figure(score)}</span> <b>{figure(total)}</b></td>"
        for score, total in zip(deal, totals, strict=True)
    )
