"""The score through a deal, a line for each side, with the moments numbered on the learner's."""

from typing import Any

import streamlit as st

from trainer.ui.pages.review.reviewed import Reviewed
from trainer.ui.widgets import text
from trainer.wording.cards import sentence

# Each reads on a light page and a dark one, and has its own dashes.
_COLOURS = ["#24935f", "#d9692a", "#4a86e0"]
_DASHES = [[1, 0], [8, 5], [2, 4]]
_TYPE_SIZE = 15


def score_chart(reviewed: Reviewed, step: int | None = None) -> None:
    """`step` is marked with an upright line."""
    text.heading("The score, if the deal had ended there", 2)
    with st.container(key="review-chart"):
        st.vega_lite_chart(spec=_spec(reviewed, step), width="stretch", height=330)


def _spec(reviewed: Reviewed, step: int | None) -> dict[str, Any]:
    scores, ours = reviewed.history.scores, reviewed.match.side
    names = [sentence(name) for _, name in reviewed.sides]
    points = [
        {"step": at, "score": totals[side], "side": sentence(name)}
        for at, totals in enumerate(scores)
        for side, name in reviewed.sides
    ]
    marks = [
        {"step": (at := moment.decision.step), "score": scores[at][ours], "number": number}
        for number, moment in enumerate(reviewed.moments, 1)
    ]
    type_size = {"labelFontSize": _TYPE_SIZE, "titleFontSize": _TYPE_SIZE}
    x = {
        "field": "step",
        "type": "quantitative",
        "scale": {"domain": [0, len(scores) - 1], "nice": False},
        "axis": {"title": "Step", "tickCount": 5, "tickMinStep": 1, "grid": False, **type_size},
    }
    y = {"field": "score", "type": "quantitative", "axis": {"title": None, **type_size}}
    legend = {"title": None, "orient": "top", "symbolType": "stroke", "symbolSize": 700}
    # Three names in a row are too wide for a phone.
    legend["columns"] = 2 if len(names) == 2 else 1
    by_side = {"field": "side", "type": "nominal", "legend": legend | type_size}

    def layer(values: list[Any], mark: dict[str, Any], **encoding: Any) -> dict[str, Any]:
        # The moments are listed in words below, and an unnamed mark only gets in a reader's way.
        silent = mark | {"aria": False}
        return {"data": {"values": values}, "mark": silent, "encoding": {"x": x, **encoding}}

    return {
        "description": "Each side's score at each step of the deal",
        "layer": [
            layer(
                points,
                {"type": "line", "interpolate": "step-after", "strokeWidth": 3},
                y=y,
                color=by_side | {"scale": {"domain": names, "range": _COLOURS}},
                strokeDash=by_side | {"scale": {"domain": names, "range": _DASHES}},
            ),
            layer(
                [] if step is None else [{"step": step}],
                {"type": "rule", "color": "#808a84", "strokeWidth": 3},
            ),
            layer(marks, {"type": "circle", "size": 620, "color": "#17703f", "opacity": 1}, y=y),
            layer(
                marks,
                {"type": "text", "color": "#fff", "fontSize": 17, "fontWeight": "bold"},
                y=y,
                text={"field": "number"},
            ),
        ],
        "config": {"mark": {"tooltip": None}},
    }
