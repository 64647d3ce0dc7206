"""The `streamlit` command as `canasta` runs it: it stops when `canasta` does, however that ends."""

import os
import sys
import threading
from contextlib import suppress

import psutil
from streamlit.web.cli import main

from trainer.paths import LAUNCHER_VARIABLE


def _stop_with(launcher: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(launcher).wait()
    # Whatever a page has shown as saved is on the disk already.
    os._exit(0)


def _start_again_in_utf8() -> None:
    """Streamlit fails on a folder's name that the locale can't read."""
    command = [sys.executable, "-m", "trainer.ui.runtime", *sys.argv[1:]]
    os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})


if __name__ == "__main__":
    if sys.getfilesystemencoding() == "ascii":
        _start_again_in_utf8()
    if launcher := os.environ.get(LAUNCHER_VARIABLE):
        threading.Thread(target=_stop_with, args=(int(launcher),), daemon=True).start()
    main(prog_name="streamlit")
