"""This learner's games against the computer, as a section of My progress."""

from collections.abc import Sequence
from html import escape
from typing import Any

import streamlit as st

from trainer.progress import games
from trainer.store.games.finished_deals import FinishedDeal
from trainer.ui import assets
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.progress.totals import Total, show_totals
from trainer.ui.visitor import settings
from trainer.ui.visitor.clock import by_the_browser
from trainer.ui.widgets import links, text
from trainer.ui.widgets.panels import panel
from trainer.wording.cards import counted, figure

_MOST_SHOWN = 50
_TYPE_SIZE = {"labelFontSize": 15, "titleFontSize": 15}


def show_games(deals: Sequence[FinishedDeal]) -> None:
    """Nothing, until a deal has been finished."""
    if not deals:
        return
    st.html(assets.style(__file__, "games.css"))
    text.heading("Your games", 2)
    _totals(deals)
    if len(marked := games.marked(deals)) > 1:
        with panel("accuracy"):
            _accuracy(marked)
    with st.expander("Deal by deal"):
        _table(deals[-_MOST_SHOWN:])
    _dearest(deals)


def _totals(deals: Sequence[FinishedDeal]) -> None:
    wins = {"deals": games.deals_won(deals), "whole games": games.games_won(deals)}
    totals = [
        Total("play" if what == "deals" else "star", f"{won} of {played}", f"{what} won")
        for what, (won, played) in wins.items()
        if played
    ]
    if (accuracy := games.accuracy_lately(deals)) is not None:
        totals.append(Total("progress", str(accuracy), "accuracy lately, out of 100"))
    show_totals(totals)


def _accuracy(deals: Sequence[FinishedDeal]) -> None:
    points = [
        {"deal": place, "own": deal.accuracy, "lately": games.accuracy_lately(deals[:place])}
        for place, deal in list(enumerate(deals, 1))[-_MOST_SHOWN:]
    ]
    said = (
        "Each dot is a deal. The line is your recent average, which has"
        f" gone from {points[0]['lately']} to {points[-1]['lately']}."
    )
    text.heading("Your accuracy over time", 3)
    text.paragraph(said)
    with st.container(key="accuracy-chart"):
        st.vega_lite_chart(spec=_spec(points, said), width="stretch", height=260)


def _spec(points: list[dict[str, Any]], description: str) -> dict[str, Any]:
    steps = {"tickMinStep": 1, "tickCount": min(5, len(points) - 1), "format": "d", "grid": False}
    x = {
        "field": "deal",
        "type": "quantitative",
        "scale": {"zero": False, "nice": False, "padding": 12},
        "axis": {"title": "Deal", **steps, **_TYPE_SIZE},
    }
    lowest = min(50, min(point["own"] for point in points) // 10 * 10)

    def layer(field: str, **mark: Any) -> dict[str, Any]:
        y = {
            "field": field,
            "type": "quantitative",
            "scale": {"domain": [lowest, 100]},
            "axis": {"title": None, "tickCount": 5, **_TYPE_SIZE},
        }
        # The table beneath gives every figure.
        silent = mark | {"aria": False, "tooltip": None}
        return {"data": {"values": points}, "mark": silent, "encoding": {"x": x, "y": y}}

    return {
        "description": f"Your accuracy over time. {description}",
        "layer": [
            layer("lately", type="line", color="#24935f", strokeWidth=4),
            layer("own", type="circle", color="#4a86e0", size=110, opacity=1),
        ],
    }


def _table(deals: Sequence[FinishedDeal]) -> None:
    heads = "".join(f'<th scope="col">{name}</th>' for name in ("Deal", "Result", "Accuracy"))
    rows = "".join(map(_row, reversed(deals)))
    st.html(
        '<table class="deals-played"><caption class="unseen">Your deals, the latest first</caption>'
        f"<thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>"
    )


def _row(deal: FinishedDeal) -> str:
    day, margin = by_the_browser(deal.at), deal.score - deal.their_score
    where = escape(f"{deal.rulebook_name}, {deal.level} level")
    result = f"{'Won' if margin > 0 else 'Lost'} by {figure(abs(margin))}" if margin else "Level"
    if deal.game_won is not None:
        result += f"<small>{'Won' if deal.game_won else 'Lost'} the game</small>"
    return (
        f'<tr><th scope="row">{day.day} {day:%b %Y}<small>{where}</small></th><td>{result}</td>'
        f"<td>{'none' if deal.accuracy is None else deal.accuracy}</td></tr>"
    )


def _dearest(deals: Sequence[FinishedDeal]) -> None:
    rules = settings.current_rules()
    dearest = games.dearest_mistake(deals, rules.book.id)
    if dearest is None:
        return
    kind, points, count = dearest
    span = "your last deal" if count == 1 else f"your last {counted(count, 'deal')}"
    with panel("dearest"):
        text.heading(f"What costs you most: {kind.label[0].lower()}{kind.label[1:]}", 3)
        text.paragraph(
            f"The computer estimates that it cost you {figure(points)} points in {span}."
        )
        lessons = catalogue().course(rules).lessons
        if lesson := next((lessons[one] for one in kind.lessons if one in lessons), None):
            links.link("learn", f"The lesson on this: {lesson.title}", lesson=lesson.id)
