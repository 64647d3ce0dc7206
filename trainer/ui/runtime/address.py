"""A page's address as its memory, which outlives a reload, a restart and Back."""

from collections.abc import Sequence
from typing import NoReturn

import streamlit as st

# history.js keeps a change that ends in this out of the browser's history.
_NO_STEP = "amended"


def step_to(**query: str) -> NoReturn:
    """Shows another view of this page, as one step for Back. Not for use in a callback."""
    st.query_params.from_dict({name: value for name, value in query.items() if value})
    st.rerun()


def amend(**changes: str | Sequence[str]) -> None:
    """Notes what is on show, with no step for Back. An empty value is taken out.

    Any other write to `st.query_params` is such a step.
    """
    query = st.query_params
    before = {name: query.get_all(name) for name in query if name != _NO_STEP}
    after = dict(before)
    for name, value in changes.items():
        if value:
            after[name] = [value] if isinstance(value, str) else list(value)
        else:
            after.pop(name, None)
    if after != before:
        query.from_dict(after | {_NO_STEP: ["yes"]})
        del query[_NO_STEP]


def amend_to(**query: str) -> None:
    """The same, but whatever it doesn't name is taken out too."""
    amend(**dict.fromkeys(st.query_params, "") | query)
