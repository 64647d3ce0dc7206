"""Readies the server's process for a room, while the browser is still opening."""

import gc
import sys
import threading
from importlib import import_module

# Seconds for which a computer player's thinking can hold up another visitor at each query.
_SWITCH_INTERVAL = 0.001
# At Python's usual 700, reading a large catalogue spends a third of its time collecting garbage.
_NEW_OBJECTS = 50_000
_BUSIEST_PAGES = ("home", "learn", "puzzles", "play", "homework", "progress")


def warm_up() -> None:
    _prepare("pages.home")
    threading.Thread(target=_read_the_catalogue, daemon=True).start()


def warm_up_fully() -> None:
    """For a process that takes no visitor until it is ready for a crowd."""
    _prepare(*(f"pages.{page}" for page in _BUSIEST_PAGES))
    _read_the_catalogue()


def _prepare(*pages: str) -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.set_threshold(_NEW_OBJECTS)
    # Not on the thread, since two threads that import one package can deadlock.
    for module in ("shell", "exercise", *pages):
        import_module(f"trainer.ui.{module}")


def _read_the_catalogue() -> None:
    from trainer.ui import catalogue
    from trainer.ui.visitor import ladder

    catalogue.get_ready()
    # All this lasts, so the garbage collector need never stop the room to look through it.
    gc.freeze()
    ladder.get_ready()
