"""A few large figures on felt."""

from collections.abc import Iterable
from typing import NamedTuple

import streamlit as st

from trainer.ui.widgets.icons import icon


class Total(NamedTuple):
    icon: str
    figure: str
    caption: str


def show_totals(totals: Iterable[Total]) -> None:
    shown = "".join(f"<p>{icon(one.icon)}<b>{one.figure}</b> {one.caption}</p>" for one in totals)
    st.html(f'<div class="totals">{shown}</div>')
