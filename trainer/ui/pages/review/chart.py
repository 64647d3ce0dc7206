"""The deal as a chart, with the main choices numbered and a star on the biggest swing."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.widgets import text
from trainer.wording.cards import sentence

# Each reads on a light page and a dark one, and has its own dashes.
_COLOURS = ["#24935f", "#d9692a", "#4a86e0"]
_DASHES = [[1, 0], [8, 5], [2, 4]]
_TYPE_SIZE = 15

# By step, in order.
_Line = Mapping[int, float]


def course_chart(reviewed: ReviewedDeal) -> None:
    """The expected margin, where the Master can estimate it."""
    if not (expected := reviewed.review.estimates):
        score_chart(reviewed)
        return
    name = f"How far ahead {reviewed.sides[0][1]} looked like finishing"
    text.heading("How the deal went", 2)
    text.paragraph(
        f"{name}, by the computer’s estimate after each of your turns. Below 0 is behind."
    )
    _show(_spec(reviewed, {name: expected}, name, None))


def score_chart(reviewed: ReviewedDeal, step: int | None = None) -> None:
    """`step` is marked with an upright line."""
    scores = list(enumerate(reviewed.history.scores))
    lines = {
        sentence(name): {at: all_[side] for at, all_ in scores} for side, name in reviewed.sides
    }
    text.heading("The score, if the deal had ended there", 2)
    _show(_spec(reviewed, lines, "Each side's score at each step of the deal", step))


def _show(spec: dict[str, Any]) -> None:
    with st.container(key="review-chart"):
        st.vega_lite_chart(spec=spec, width="stretch", height=330)


def _at(line: _Line, step: int) -> float:
    return float(np.interp(step, list(line), list(line.values())))


def _spec(
    reviewed: ReviewedDeal, lines: Mapping[str, _Line], description: str, step: int | None
) -> dict[str, Any]:
    names, ours, review = list(lines), next(iter(lines.values())), reviewed.review
    points = [
        {"step": at, "score": round(score), "side": name}
        for name, line in lines.items()
        for at, score in line.items()
    ]
    labels = {one.decision.step + 1: str(place) for place, one in enumerate(review.moments, 1)}
    marks = [{"step": at, "score": _at(ours, at), "label": label} for at, label in labels.items()]
    type_size = {"labelFontSize": _TYPE_SIZE, "titleFontSize": _TYPE_SIZE}
    x = {
        "field": "step",
        "type": "quantitative",
        "scale": {"domain": [0, len(reviewed.history.actions)], "nice": False},
        "axis": {"title": "Step", "tickCount": 5, "tickMinStep": 1, "grid": False, **type_size},
    }
    y = {"field": "score", "type": "quantitative", "axis": {"title": None, **type_size}}
    legend = {"title": None, "orient": "top", "symbolType": "stroke", "symbolSize": 700}
    # Three names in a row are too wide for a phone.
    legend["columns"] = 2 if len(names) == 2 else 1
    several = len(names) > 1
    by_side = {
        "field": "side",
        "type": "nominal",
        "legend": legend | type_size if several else None,
    }
    swing = [{"step": review.story.swing.end}]

    def layer(values: list[Any], mark: dict[str, Any], **encoding: Any) -> dict[str, Any]:
        # All that is marked is told in words too, and an unnamed mark only gets in a reader's way.
        silent = mark | {"aria": False}
        return {"data": {"values": values}, "mark": silent, "encoding": {"x": x, **encoding}}

    return {
        "description": description,
        "layer": [
            layer(swing, {"type": "rule", "color": "#b47a00", "strokeDash": [3, 3]}),
            layer(swing, {"type": "text", "text": "★", "y": 0, "color": "#b47a00", "fontSize": 26}),
            layer(
                points,
                {
                    "type": "line",
                    "interpolate": "step-after" if several else "linear",
                    "strokeWidth": 3,
                },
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
                text={"field": "label"},
            ),
        ],
        "config": {"mark": {"tooltip": None}},
    }
