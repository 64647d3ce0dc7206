"""The risk of each discard as a bar chart, safest first, with the reasons beside the bars."""

from collections.abc import Sequence

import streamlit as st

from trainer.analysis.discards import DiscardRisk, safest
from trainer.engine.cards import Card
from trainer.engine.position import Position
from trainer.ui import assets
from trainer.ui.table import CardRow
from trainer.ui.table.rows import cards_html
from trainer.ui.widgets import text
from trainer.wording.discards import (
    AGAINST_KEEPERS,
    assumption,
    cost,
    estimates,
    likely_percent,
    percent,
    stake,
    why,
)
from trainer.wording.faults import explain


def discard_chart(
    position: Position, risks: Sequence[DiscardRisk], yours: Card | None = None
) -> None:
    """Marks the safest discard, with any that shows the same figure, and `yours` if given."""
    verdicts = safest_tags(risks)
    rows = []
    for risk in sorted(risks, key=lambda risk: (not risk.legal, risk.risk)):
        chosen = yours is not None and yours.rank is risk.card.rank
        rows.append(_row(position, risk, verdicts.get(risk.card, []), chosen=chosen))
    text.paragraph(_key(risks))
    if note := estimates(risks):
        text.paragraph(note, small=True)
    style = assets.style(__file__, "discard_chart.css")
    st.html(f'{style}<ol class="dc-chart plain-list">{"".join(rows)}</ol>')
    text.paragraph(assumption(position), small=True)


def safest_tags(risks: Sequence[DiscardRisk]) -> dict[Card, list[str]]:
    """Where the estimate prefers another card, the count doesn't have the last word."""
    maybe, legal = safest(risks), [risk for risk in risks if risk.legal]
    if not maybe or (len(maybe) > 1 and any(risk.rough for risk in maybe)):
        return {}
    least = percent(min(maybe, key=lambda risk: risk.risk))
    by_count = [risk for risk in legal if percent(risk) == least]
    by_estimate = min(legal, key=lambda risk: risk.likely)
    if likely_percent(by_estimate) in map(likely_percent, by_count):
        return {risk.card: ["Safest"] for risk in by_count}
    counted = {risk.card: ["Safest by count"] for risk in by_count}
    return counted | {by_estimate.card: ["Safest by estimate"]}


def _key(risks: Sequence[DiscardRisk]) -> str:
    chance = "the chance that the next player can then take the pile"
    if all(risk.certain for risk in risks if risk.legal):
        return f"Each bar is {chance}."
    return (
        f"Each solid bar is {chance}, by counting the cards."
        f" The striped bar is the computer’s estimate {AGAINST_KEEPERS}."
    )


def _bars(risk: DiscardRisk) -> str:
    counted = f'<div class="dc-track"><div style="width: {risk.risk:.1%}"></div></div>'
    if risk.certain:
        return counted
    return (
        f'{counted}<div class="dc-estimate"><div style="width: {risk.likely:.1%}"></div></div>'
        f'<p class="tx-small">Estimate: {likely_percent(risk)}</p>'
    )


def _row(position: Position, risk: DiscardRisk, tags: list[str], *, chosen: bool) -> str:
    if risk.legal:
        figure, bar = percent(risk), _bars(risk)
        reason = why(risk, position)
        more = [cost(risk, position), *([stake(risk, position)] if risk.risk else [])]
    else:
        figure, bar, more = "Not allowed", "", []
        reason = " ".join(explain(fault, position) for fault in risk.faults)
    marks = '<span class="dc-tag dc-yours">Yours</span>' if chosen else ""
    marks += "".join(f'<span class="dc-tag dc-safest">{tag}</span>' for tag in tags)
    return (
        f'<li class="dc-row{" dc-chosen" if chosen else ""}" data-rank="{risk.card.rank}">'
        f"{cards_html([CardRow([(risk.card,)])], small=True)}"
        f'<div class="dc-gauge"><p><b>{figure}</b>{marks}</p>{bar}</div>'
        f'<div class="dc-words"><p>{text.html(reason)}</p>'
        f'<p class="tx-small">{text.html(" ".join(more))}</p></div></li>'
    )
