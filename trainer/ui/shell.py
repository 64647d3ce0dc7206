"""What surrounds every page: the style, the tabs, and a guard against tracebacks."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import streamlit as st

from trainer.store import StoreError, for_a_learner
from trainer.ui import assets
from trainer.ui.account import sign_in
from trainer.ui.runtime.bundle import send_scripts, send_style
from trainer.ui.runtime.components import hidden, own_script
from trainer.ui.runtime.cookies import write_cookies
from trainer.ui.runtime.downloads import send_download
from trainer.ui.runtime.taps import TAP_SCRIPTS, guard_taps
from trainer.ui.table import component as table
from trainer.ui.visitor import settings
from trainer.ui.visitor.read_cache import caching_reads
from trainer.ui.widgets import header, links, terms, text, words

_log = logging.getLogger(__name__)

_LARGE_CARDS = 1.3
_SCRIPTS = ("focus", "links", *TAP_SCRIPTS)
_SHEETS = (
    "runtime/web/streamlit.css",
    "runtime/web/clipboard.css",
    "page.css",
    "widgets/practice_days.css",
    "widgets/header.css",
    "widgets/icons.css",
    "widgets/text.css",
    "widgets/tiles.css",
    "widgets/terms.css",
)


@dataclass(frozen=True)
class Page:
    """The page at /`path`: the function `page` of trainer/ui/pages/`path`, unless one is given.

    A page's module is imported on its first visit, so that it can't slow or break the others.
    """

    path: str
    title: str
    show: Callable[[], None] | None = None
    # The tab that is marked while it is open, if it is not a tab itself.
    under: str = "more"

    def run(self) -> None:
        (self.show or import_module(f"trainer.ui.pages.{self.path}").page)()


@caching_reads()
def run_app(pages: Sequence[Page]) -> None:
    """The first page is the home page."""
    listed = {
        page.path: st.Page(page.run, title=page.title, url_path=page.path, default=not place)
        for place, page in enumerate(pages)
    }
    links.register(listed)
    current = st.navigation(list(listed.values()), position="hidden")
    st.set_page_config(
        f"{current.title} · Canasta Trainer", assets.read(__file__, "icon.svg"), layout="wide"
    )
    send_style(_style(_LARGE_CARDS if settings.large_cards() else 1))
    here = next(page for page in pages if listed[page.path] is current)
    frame = header.tabs(here.path, here.under)
    scripts = hidden("shell")
    with scripts:
        ours = {name: own_script(name) for name in _SCRIPTS} | {"terms": terms.script()}
        send_scripts(ours, on_call={table.CARD_TABLE: table.script()})
    try:
        if links.too_long():
            text.notice(links.TOO_LONG, "warning", title="This link can’t be opened.")
        else:
            settings.take_linked_choice()
            words.begin(settings.current_rules())
            if not sign_in.comes_first(here.path):
                current.run()
    except StoreError as error:
        text.notice(for_a_learner(error), "problem")
    except Exception:
        _log.exception("The page %r failed", current.title)
        text.notice(
            "Please reload the page, or choose another.",
            "problem",
            title="Sorry, something went wrong on this page.",
        )
    # Last, so as to keep a choice that the page has just made.
    with frame:
        header.masthead()
    with scripts:
        write_cookies()
        send_download()
        guard_taps()


@cache
def _style(scale: float) -> str:
    return f"{assets.read(__file__, *_SHEETS)}{table.card_css()}:root {{ --ct-scale: {scale}; }}"
