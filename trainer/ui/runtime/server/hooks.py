"""What `st.App` is given, so that `canasta` and `streamlit run app.py` serve the same app."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from starlette.middleware import Middleware
from streamlit import net_util
from streamlit.delta_generator_singletons import context_dg_stack
from streamlit.runtime import app_session

from trainer.ui.runtime.fragments import hear_every_tap
from trainer.ui.runtime.server.carried_cookies import CarriedCookies
from trainer.ui.runtime.server.first_page import FirstPage
from trainer.ui.runtime.server.home_screen import HomeScreen
from trainer.ui.runtime.server.run_queue import queue_runs
from trainer.ui.runtime.server.speedups import speed_up
from trainer.ui.runtime.server.uploads import OwnUploads
from trainer.ui.runtime.server.warm_up import warm_up

MIDDLEWARE = [
    Middleware(CarriedCookies),
    Middleware(HomeScreen),
    Middleware(OwnUploads),
    Middleware(FirstPage),
]

# The most that macOS allows, whatever it reports.
_OPEN_FILES = 10_240


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    _keep_to_itself()
    _allow_more_open_files()
    _share_one_event_loop()
    _make_the_stack_of_containers()
    speed_up()
    hear_every_tap()
    queue_runs()
    warm_up()
    yield


def _keep_to_itself() -> None:
    """When a page from another site connects, Streamlit asks the internet for this computer's
    addresses before it refuses. No setting stops that, short of letting every site in.
    """
    for look_up in ("get_internal_ip", "get_external_ip"):
        setattr(net_util, look_up, lambda: None)


def _allow_more_open_files() -> None:
    """A Mac starts with 256, and each tablet in a room opens about seven connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _share_one_event_loop() -> None:
    """Streamlit gives each session an event loop of three open files, and keeps 128 sessions
    after their tabs have closed. No page runs that loop, so one will do for all.
    """
    shared, start = asyncio.new_event_loop(), app_session.AppSession.__init__

    def start_sharing(session: app_session.AppSession, *given: Any, **named: Any) -> None:
        start(session, *given, **named)
        session._script_event_loop.close()
        session._script_event_loop = shared

    app_session.AppSession.__init__ = start_sharing  # type: ignore[method-assign, assignment]
    app_session._close_script_event_loop = lambda loop: None


def _make_the_stack_of_containers() -> None:
    """Streamlit makes it on first use, with no lock. Of two first visitors, one may lose theirs."""
    context_dg_stack.get()
