"""What Streamlit remembers of a widget, and what it needs to tell options apart."""

from collections import Counter
from collections.abc import Mapping

import streamlit as st


def key_showing(key: str, value: object) -> str:
    """The key for a widget that is to show `value`.

    It is set only when it must be, since that wipes typing or a tap that is still on its way.
    """
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return key


def was_on_page(key: str) -> bool:
    """Whether the last run drew this widget. Streamlit has no event for leaving a page."""
    return key in st.session_state


def is_untapped(key: str) -> bool:
    """Whether the last run drew this button, and the visitor has neither tapped it nor left."""
    return was_on_page(key) and not st.session_state[key]


def uploader_key(name: str) -> str:
    return f"{name}-{st.session_state.get(f'{name}-round', 0)}"


def empty_uploader(name: str) -> None:
    """Streamlit can't, but one with a new key starts empty."""
    st.session_state[f"{name}-round"] = st.session_state.get(f"{name}-round", 0) + 1


def distinct_labels(labels: Mapping[str, str]) -> dict[str, str]:
    """Numbers the repeats, since Streamlit knows an option by its label."""
    seen = Counter[str]()
    apart = {}
    for name, label in labels.items():
        seen[label] += 1
        apart[name] = f"{label} ({seen[label]})" if seen[label] > 1 else label
    return apart
