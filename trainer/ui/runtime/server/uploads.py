"""Lets nginx find, among several processes, the one that an upload is for."""

import re

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import runtime

_UPLOAD = re.compile(r"/_stcore/upload_file/([^/]+)/[^/]+$")


class OwnUploads:
    """Middleware. Streamlit answers 400 for another process's session, which nginx won't retry."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        upload = scope.get("method") in ("PUT", "DELETE") and _UPLOAD.search(scope["path"])
        if upload and not runtime.get_instance().is_active_session(upload[1]):
            await PlainTextResponse("That tab is not open here.", 404)(scope, receive, send)
        else:
            await self.app(scope, receive, send)
