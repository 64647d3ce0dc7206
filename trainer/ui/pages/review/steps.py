"""The deal on the card table, one step at a time, as the learner's seat saw it."""

from dataclasses import replace

import streamlit as st

from trainer.ui.game.scene import past_scene
from trainer.ui.pages.review.chart import score_chart
from trainer.ui.pages.review.choices import verdict
from trainer.ui.pages.review.moments import at_the_table
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal, whole_number
from trainer.ui.runtime.slots import slot
from trainer.ui.table import GameTable, Scene
from trainer.ui.widgets import links
from trainer.ui.widgets.header import top_line
from trainer.ui.widgets.inputs import bound

_BACK, _NEXT = "Back", "Next"
_EARLIER, _LATER = "My turn before", "My next turn"
_DONE = "The review"


def _go_to(step: int) -> None:
    st.query_params["step"] = str(step)


def step_through(reviewed: ReviewedDeal) -> None:
    last = len(reviewed.history.actions)
    step = min(whole_number(st.query_params["step"]), last)
    top_line(links.href("play", game=reviewed.game_id), "The game", reviewed.title)
    table = GameTable("review-table")
    if move := table.move(_scene(reviewed, step)):
        if move.button == _DONE:
            del st.query_params["step"]
            st.rerun()
        step = _leads_to(reviewed, step).get(move.button, step)
        _go_to(step)
    table.show(_scene(reviewed, step))

    with slot():
        if step in reviewed.marks:
            at_the_table(reviewed, reviewed.marks[step])
    st.slider("Slide to any step", max_value=max(last, 1), **bound("review-step", step, _go_to))
    score_chart(reviewed, step)


def _leads_to(reviewed: ReviewedDeal, step: int) -> dict[str, int]:
    """Each button's step. At either end a button stays where it is, so that none moves."""
    history, seat = reviewed.history, reviewed.seat
    last = len(history.actions)
    leads = {_BACK: max(step - 1, 0), _NEXT: min(step + 1, last)}
    if seat is not None:
        mine = [turn[0] for turn in history.turns(seat)]
        leads[_EARLIER] = max((start for start in mine if start < step), default=0)
        leads[_LATER] = min((start for start in mine if start > step), default=last)
    return leads


def _prompt(reviewed: ReviewedDeal, step: int) -> str:
    said = f"Step {step} of {len(reviewed.history.actions)}."
    if step == reviewed.review.story.swing.start:
        said += " The biggest swing comes here."
    if mark := reviewed.marks.get(step):
        said += f" Your next move was {verdict(mark)}.{' There is more below.' * bool(mark.cost)}"
    return said


def _scene(reviewed: ReviewedDeal, step: int) -> Scene:
    moment = f"{reviewed.game_id}/{reviewed.number}/{step}"
    return replace(
        past_scene(reviewed.match, reviewed.history, max(step - 1, 0), step, moment),
        prompt=_prompt(reviewed, step),
        choices=[_BACK, _NEXT],
        extras=[*(() if reviewed.seat is None else (_EARLIER, _LATER)), _DONE],
        main=_NEXT,
    )
