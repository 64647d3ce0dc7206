"""The `streamlit` command as `canasta` runs it: it stops when `canasta` does, however that ends."""

import os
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


if __name__ == "__main__":
    if launcher := os.environ.get(LAUNCHER_VARIABLE):
        threading.Thread(target=_stop_with, args=(int(launcher),), daemon=True).start()
    main(prog_name="streamlit")
