"""The address of a step, in a lesson or a test."""

from typing import NoReturn

import streamlit as st

from trainer.ui.exercise import Sitting
from trainer.ui.pages.learn.route import MORE, PART
from trainer.ui.runtime.address import step_to
from trainer.ui.widgets import links

# What says whose rules a lesson follows.
WHOSE_RULES = ("set", "rules", "players")
_FROM_STEP_TO_STEP = ("lesson", "test", "knowing", "since", *WHOSE_RULES, MORE, PART)


def kept(*names: str) -> dict[str, str]:
    """These parts of the present link, for another."""
    return {name: st.query_params[name] for name in names if name in st.query_params}


def link_to(step: int) -> str:
    return links.href("learn", **kept(*_FROM_STEP_TO_STEP), step=str(step))


def go_to(step: int) -> NoReturn:
    Sitting.leave()
    step_to(**kept(*_FROM_STEP_TO_STEP), step=str(step))
