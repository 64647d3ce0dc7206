"""The app's icon and name on a home screen, and the page from which a learner adds their own.

Safari clears what it keeps after a week, and a web app on the home screen has storage of its own,
so a learner's icon must carry their personal link. Safari takes an icon's address from the manifest
that a page was loaded with, and ignores pages in frames. So this page can't be one of Streamlit's.
"""

from collections.abc import Callable
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from trainer.store.codes import read_code
from trainer.ui import assets
from trainer.ui.runtime.host_frame import FRAME_PATH

# In any link, the code of the learner whose personal link it is.
PERSONAL = "me"
_NAME = "Canasta"
_PAGE, _MANIFEST, _ICON = "home-screen", "home-screen.webmanifest", "home-screen.png"
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}


def page_href(code: str, *, framed: bool) -> str:
    """To be opened in a new tab. `framed` is whether the app is in Community Cloud's frame."""
    return f"./{_PAGE}{_query(code, framed)}"


def head_tags(query: str = "") -> str:
    return (
        f'<link rel="apple-touch-icon" href="./{_ICON}">'
        f'<link rel="manifest" href="./{_MANIFEST}{query}" crossorigin="use-credentials">'
        f'<meta name="apple-mobile-web-app-title" content="{_NAME}">'
    )


class HomeScreen:
    """Middleware, since a route would not follow the app under a path prefix."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = scope["type"] == "http" and _ANSWERS.get(scope["path"].rpartition("/")[2])
        if not answer:
            await self.app(scope, receive, send)
            return
        asked = QueryParams(scope["query_string"])
        code = read_code(asked.get(PERSONAL, "")) or ""
        await answer(code, "framed" in asked)(scope, receive, send)


def _page(code: str, framed: bool) -> Response:
    page = Template(assets.read(__file__, "web/home_screen.html")).substitute(
        head=head_tags(_query(code, framed).replace("&", "&amp;")),
        style=assets.read(__file__, "../../page.css"),
        icon=_ICON,
        name=_NAME,
        home=_home(framed),
        start=_home(framed) + _query(code),
    )
    return HTMLResponse(page, headers=_PRIVATE)


def _manifest(code: str, framed: bool) -> Response:
    manifest = {
        "name": "Canasta Trainer",
        "short_name": _NAME,
        "icons": [{"src": _ICON, "sizes": "512x512", "type": "image/png"}],
        "start_url": _home(framed) + _query(code),
        "scope": _home(framed),
        # A window of its own would have no Back, and nowhere to put a download.
        "display": "browser",
    }
    return JSONResponse(manifest, media_type="application/manifest+json", headers=_PRIVATE)


def _icon(_code: str, _framed: bool) -> Response:
    picture = Path(__file__).parent / "web" / "home_screen.png"
    return FileResponse(picture, headers={"Cache-Control": "max-age=86400"})


def _home(framed: bool) -> str:
    """Outside the frame, where the host can wake an app that has gone to sleep."""
    return "../" * FRAME_PATH.count("/") if framed else "./"


def _query(code: str, framed: bool = False) -> str:
    asked = {PERSONAL: code, "framed": "yes" * framed}
    return f"?{urlencode({name: asked[name] for name in asked if asked[name]})}".removesuffix("?")


_ANSWERS: dict[str, Callable[[str, bool], Response]] = {
    _PAGE: _page,
    _MANIFEST: _manifest,
    _ICON: _icon,
}
