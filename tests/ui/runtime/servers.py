"""The real server, started in either way, with no browser and no way out of this computer."""

import http.client
import os
import subprocess
import sys
from contextlib import closing, contextmanager

from trainer.launch import LOOPBACK, free_port, wait_until_ready
from trainer.paths import APP, DATA_VARIABLE

CANASTA = ["-c", "import sys; from trainer.cli import main; sys.exit(main())", "--port"]
STREAMLIT = ["-m", "streamlit", "run", str(APP), "--server.headless=true", "--server.port"]
_WATCHED = APP.parent / "tests" / "robustness" / "watched"


@contextmanager
def serving(arguments, folder, **settings):
    port = free_port(LOOPBACK, 0)
    env = os.environ | {
        DATA_VARIABLE: str(folder),
        "PYTHONPATH": os.pathsep.join([str(_WATCHED), str(APP.parent)]),
        "HOSTS_ASKED": str(folder / "hosts.txt"),
    }
    command = [sys.executable, *arguments, str(port)]
    with subprocess.Popen(command, env=env, cwd=folder, **settings) as started:
        try:
            assert wait_until_ready(started, LOOPBACK, port)
            yield started, port
        finally:
            started.kill()


def get(port, path, **headers):
    with closing(http.client.HTTPConnection(LOOPBACK, port)) as connection:
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse()
        return answer.status, answer.headers, answer.read().decode()
