"""Streamlit knows an element by its place, so one that comes or goes rebuilds all below it:
sections fold up, and typing is lost. A slot is always there, whatever is put in it.
"""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def slot(name: str = "") -> DeltaGenerator:
    """One with a name takes no room while it is empty."""
    return st.container(key=f"spare-{name}" if name else None)
