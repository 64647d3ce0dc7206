"""A page's address as its memory, which outlives a reload, a restart and Back."""

import uuid
from typing import NoReturn

import streamlit as st

_AMENDER = """
export default function ({ data }) {
  const [page, query] = data.whole;
  const address = new URL(location.href);
  if (!address.pathname.endsWith(`/${page}`)) return;
  for (const [name, value] of Object.entries(query)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}"""


def step_to(**query: str) -> NoReturn:
    """Shows another view of this page, as one step for Back. Not for use in a callback."""
    st.query_params.from_dict({name: value for name, value in query.items() if value})
    st.rerun()


def amend(page: str, /, **query: str) -> None:
    """Notes what is on show, with no step for Back; an empty value is taken out. Call it last.

    Every write to `st.query_params` is such a step. It may not show this change until a reload.
    """
    # The script runs only when its data changes.
    data = (page, query, uuid.uuid4().hex)
    st.components.v2.component("address", js=_AMENDER)(key="address", data={"whole": data})
