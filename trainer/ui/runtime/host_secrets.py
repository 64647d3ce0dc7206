"""Streamlit puts secrets into the environment, but watches only those that it found at first."""

import streamlit as st


def load_new_secrets() -> None:
    st.secrets.load_if_toml_exists()
