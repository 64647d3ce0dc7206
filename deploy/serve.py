"""One of several processes behind nginx: `python serve.py PORT`

It opens its port only once it is warm. Until then, nginx sends visitors to the others.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

_NICER = 15


def warm_up_behind_the_others() -> None:
    """After a crash they are busy taking in its learners, so even the imports must give way."""
    # On Linux this lowers only the thread, so the process will serve at the usual priority.
    os.nice(_NICER)
    from trainer.ui.runtime.server.warm_up import warm_up_fully

    warm_up_fully()


def serve(port: str) -> None:
    from streamlit.web.cli import main

    from trainer.launch import LOOPBACK
    from trainer.paths import APP

    address = [f"--server.address={LOOPBACK}", f"--server.port={port}"]
    main(["run", str(APP), *address, "--server.headless=true"], prog_name="streamlit")


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        pool.submit(warm_up_behind_the_others).result()
    serve(sys.argv[1])
