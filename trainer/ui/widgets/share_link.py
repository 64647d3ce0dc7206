"""A link to one of the app's pages for other devices to open, and its QR code."""

import io
import ipaddress
import os
from urllib.parse import urlencode, urlsplit, urlunsplit

import segno
import streamlit as st

from trainer.ui.runtime.clipboard import copy_box
from trainer.ui.runtime.host_frame import FRAME_PATH, own_address
from trainer.ui.visitor import organiser
from trainer.ui.widgets import text

URL_VARIABLE = "CANASTA_PUBLIC_URL"
_ONLY_HERE = "This link works only on this computer."


def address_of(path: str, /, **query: str) -> str:
    return f"{public_address()}/{path}?{urlencode(query)}".removesuffix("?")


def public_address() -> str:
    """Where others reach the home page, with no slash at the end."""
    return _configured() or read_address(own_address().removesuffix(FRAME_PATH)) or ""


def read_address(typed: str) -> str | None:
    """None unless it is a web address. Without a scheme, a port means http and none means https."""
    typed = typed.strip().strip("\"'")
    try:
        if "://" not in typed:
            typed = f"{'http' if urlsplit(f'//{typed}').port else 'https'}://{typed}"
        parts = urlsplit(typed)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return None
    if not sound or len(typed.split()) > 1:
        return None
    host = parts.netloc.rpartition("@")[2]
    return urlunsplit((parts.scheme, host, parts.path.rstrip("/"), "", ""))


def _configured() -> str | None:
    return read_address(os.environ.get(URL_VARIABLE, ""))


def is_loopback(address: str) -> bool:
    """Whether it leads each device back to itself."""
    host = (urlsplit(address).hostname or "localhost").rstrip(".")
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    number = getattr(number, "ipv4_mapped", None) or number
    return number.is_loopback or number.is_unspecified


def warn_if_unreachable(address: str) -> None:
    """Only an organiser is told how to put it right."""
    if not organiser.has_signed_in():
        if is_loopback(address):
            text.notice("No other device can open it.", "warning", title=_ONLY_HERE)
        return
    if os.environ.get(URL_VARIABLE, "").strip() and not _configured():
        text.notice(
            f"{URL_VARIABLE} should look like https://canasta.example.org, and doesn’t. "
            "The link uses this browser’s address instead.",
            "warning",
        )
    if is_loopback(address):
        text.notice(
            "To reach pupils at home, put Canasta Trainer on the web. It is free, and the manual "
            "shows how, under “Running it for a club”.\n\n"
            "For tablets in this room, see “A room on one laptop” on the same page.",
            "warning",
            title=_ONLY_HERE,
        )


def show_qr_code(address: str) -> None:
    # Black on white in the dark theme too, since not every camera reads it the other way round.
    picture = segno.make_qr(address, error="m").svg_data_uri(light="white", omitsize=True)
    st.html(
        f'<img class="qr-code" src="{picture}" alt="A QR code of the link" '
        'style="width: min(100%, var(--qr-size, 280px))">'
    )


def offer(address: str, key: str) -> None:
    """To copy or to scan."""
    copy_box(address, key=key)
    show_qr_code(address)
    warn_if_unreachable(address)


def qr_png(address: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="png", scale=16)
    return picture.getvalue()
