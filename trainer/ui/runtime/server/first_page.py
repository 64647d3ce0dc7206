"""Adds to Streamlit's index.html what must be there before, or without, its own scripts."""

import re
from functools import cache
from importlib.resources import files

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trainer.ui import assets
from trainer.ui.runtime.server.home_screen import head_tags

# A browser that has Streamlit's own page in its cache must not be told that it is still good.
_CONDITIONS = (b"if-none-match", b"if-modified-since")
# Each is a script of its own, since an old browser can read only the first.
_SCRIPTS = (
    "web/old_browsers.js",
    "web/lost_connection.js",
    "web/history.js",
    "web/carried_cookies.js",
    "web/host_frame.js",
)


@cache
def first_page() -> str:
    page = (files("streamlit") / "static" / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"<noscript>.*</noscript>", "", page, flags=re.DOTALL)
    scripts = "".join(f"<script>{assets.read(__file__, name)}</script>" for name in _SCRIPTS)
    ours = assets.read(__file__, "web/first_page.html") + scripts
    page = page.replace("<title>Streamlit</title>", "<title>Canasta Trainer</title>")
    page = page.replace("</head>", f"{head_tags()}</head>")
    return page.replace("</body>", f"{ours}</body>")


class FirstPage:
    """Middleware. Streamlit still decides which addresses are pages."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in Headers(scope=scope).get("accept", ""):
            await self.app(scope, receive, send)
            return
        is_page = False

        async def unless_a_page(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                kind = Headers(raw=message["headers"]).get("content-type", "")
                is_page = message["status"] == 200 and kind.startswith("text/html")
            if not is_page:
                await send(message)

        headers = [header for header in scope["headers"] if header[0] not in _CONDITIONS]
        await self.app({**scope, "headers": headers}, receive, unless_a_page)
        if is_page:
            page = HTMLResponse(first_page(), headers={"Cache-Control": "no-cache"})
            await page(scope, receive, send)
