"""What a browser is given to make an icon from."""

import io
import json
import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import Image

from tests.support.coroutines import finish
from trainer.ui.runtime.server.first_page import first_page
from trainer.ui.runtime.server.home_screen import HomeScreen, page_href

CODE = "BCDF-GHJK-LMNP"


def fetch(address):
    parts, body = urlsplit(address), []

    async def collect(message):
        body.append(message.get("body", b""))

    scope = {"type": "http", "method": "GET", "headers": [], "asgi": {"spec_version": "2.4"}}
    scope |= {"path": parts.path, "query_string": parts.query.encode()}
    finish(HomeScreen(None)(scope, None, collect))
    return b"".join(body)


def linked(page, address, rel):
    return urljoin(address, unescape(re.search(f'rel="{rel}" href="(.*?)"', page)[1]))


def opened_by_the_icon(page, address):
    at = linked(page, address, "manifest")
    manifest = json.loads(fetch(at))
    assert (manifest["short_name"], manifest["display"]) == ("Canasta", "browser")
    assert urljoin(at, manifest["icons"][0]["src"]) == linked(page, address, "apple-touch-icon")
    return urljoin(at, manifest["start_url"])


def test_every_page_has_a_square_opaque_icon_that_opens_home():
    address = "https://example.org/club/learn?lesson=melds"
    assert opened_by_the_icon(first_page(), address) == "https://example.org/club/"
    icon = Image.open(io.BytesIO(fetch(linked(first_page(), address, "apple-touch-icon"))))
    assert (icon.format, icon.size, icon.mode) == ("PNG", (512, 512), "RGB")


@pytest.mark.parametrize(("served_at", "home"), [("/", "/"), ("/a/b/", "/a/b/"), ("/~/+/", "/")])
def test_a_learners_icon_opens_their_personal_link(served_at, home):
    href = page_href(CODE, framed=served_at != home)
    address = urljoin(f"https://example.org{served_at}link", href)
    page, wanted = fetch(address).decode(), f"https://example.org{home}?me={CODE}"
    assert opened_by_the_icon(page, address) == wanted
    assert urljoin(address, re.search('data-start="(.*?)"', page)[1]) == wanted


@pytest.mark.parametrize("typed", ["", "short", '"><i>', "%ff%00", "B" * 5000])
def test_what_is_not_a_code_is_left_out(typed):
    assert fetch(f"/home-screen?me={typed}") == fetch("/home-screen")
