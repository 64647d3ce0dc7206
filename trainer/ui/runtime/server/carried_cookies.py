"""Puts back the cookies that carried_cookies.js brought past a proxy which passes none."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from trainer.ui.runtime.cookies import PREFIX

_PROTOCOLS = "sec-websocket-protocol"


class CarriedCookies:
    """Middleware. Streamlit reads its own subprotocols by position, so it must not see ours."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            _put_back(MutableHeaders(scope=scope))
        await self.app(scope, receive, send)


def _put_back(headers: MutableHeaders) -> None:
    offered = [one.strip() for one in ",".join(headers.getlist(_PROTOCOLS)).split(",")]
    if carried := [one.replace(".", "=", 1) for one in offered if one.startswith(PREFIX)]:
        headers[_PROTOCOLS] = ", ".join(one for one in offered if not one.startswith(PREFIX))
        headers["cookie"] = "; ".join([*headers.getlist("cookie"), *carried])
