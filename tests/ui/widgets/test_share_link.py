import pytest

from trainer.ui.widgets import share_link


@pytest.mark.parametrize(
    ("own", "address"),
    [
        ("http://192.168.1.20:8501", "http://192.168.1.20:8501"),
        ("https://me:secret@club.example/canasta", "https://club.example/canasta"),
        ("https://club.streamlit.app/~/+", "https://club.streamlit.app"),
    ],
)
def test_the_link_uses_the_address_that_the_browser_did(own, address, monkeypatch):
    monkeypatch.setattr(share_link, "own_address", lambda: own)
    assert share_link.address_of("learn") == f"{address}/learn"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (' "https://club.example/canasta/" ', "https://club.example/canasta"),
        ("club.example", "https://club.example"),
        ("192.168.1.20:8501", "http://192.168.1.20:8501"),
        *((bad, None) for bad in ("", "our club", "ftp://x", "http://[", "x:port", "http://")),
    ],
)
def test_a_public_address_as_people_write_it(typed, address):
    assert share_link.read_address(typed) == address


def test_a_public_address_comes_first(monkeypatch):
    monkeypatch.setenv(share_link.URL_VARIABLE, "club.example")
    assert share_link.address_of("homework", set="a b") == "https://club.example/homework?set=a+b"


def test_addresses_that_no_other_device_can_open():
    own = ("localhost", "LOCALHOST.", "a.localhost", "127.1.2.3", "0.0.0.0", "[::1]", "[::]")
    assert all(share_link.is_loopback(f"http://{host}:8501/homework") for host in own)
    shared = ("192.168.1.20", "laptop.local", "localhost.example", "[fd00::1]")
    assert not any(share_link.is_loopback(f"http://{host}/homework") for host in shared)
