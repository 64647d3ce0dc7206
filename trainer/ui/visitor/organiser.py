"""Whether to show this visitor the way to the desk. The desk itself always checks their pass."""

from urllib.parse import urlsplit

import streamlit as st

from trainer.ui.runtime.cookies import recall

PASS_COOKIE = "desk"
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def has_signed_in() -> bool:
    return bool(recall(PASS_COOKIE))


def is_at_the_server() -> bool:
    """Whether the browser is on the computer that runs the app, as a new organiser's is."""
    url = st.context.url
    host = urlsplit(url).hostname if isinstance(url, str) else None
    return host is not None and host in (*_THIS_COMPUTER, st.context.ip_address)
