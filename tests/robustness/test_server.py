"""The server under both ways of starting it, short of files, and with its starter killed."""

import http.client
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from tests.robustness.visitor import Visitor
from trainer.launch import LOOPBACK, free_port, wait_until_ready
from trainer.paths import APP, DATA_VARIABLE

CANASTA = ["-c", "import sys; from trainer.cli import main; sys.exit(main())", "--port"]
STREAMLIT = ["-m", "streamlit", "run", str(APP), "--server.headless=true", "--server.port"]


@contextmanager
def serving(arguments, folder, **settings):
    port = free_port(LOOPBACK, 0)
    env = os.environ | {
        DATA_VARIABLE: str(folder),
        "PYTHONPATH": os.pathsep.join([str(Path(__file__).with_name("watched")), str(APP.parent)]),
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


def test_killing_canasta_stops_its_server(tmp_path):
    with serving(CANASTA, tmp_path) as (canasta, port):
        assert "toArray" in get(port, "/", Accept="text/html")[2]
        servers = psutil.Process(canasta.pid).children()
        assert servers
        canasta.kill()
        canasta.wait()
        _, running = psutil.wait_procs(servers, timeout=3)
        # In a container, nothing may be there to bury it.
        assert all(server.status() == psutil.STATUS_ZOMBIE for server in running)
        assert free_port(LOOPBACK, port) == port


def test_under_streamlit_run_it_serves_our_page_and_any_number_of_visits(tmp_path):
    resource = pytest.importorskip("resource", reason="Windows has no limit on open files")

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (128, 256))

    with serving(STREAMLIT, tmp_path, preexec_fn=few_files) as (server, port):
        _, theirs, _ = get(port, "/learn")
        cached = {"Accept": "text/html", "If-None-Match": theirs["etag"]}
        for path in ("/", "/learn?lesson=melds"):
            status, _, page = get(port, path, **cached)
            assert status == 200
            assert "toArray" in page
            assert "<title>Canasta Trainer</title>" in page
        assert get(port, "/learn/", Accept="text/html")[0] == 301
        assert get(port, "/_stcore/health", Accept="text/html")[2] == "ok"

        for _ in range(150):
            with Visitor(port):
                pass
        with Visitor(port) as visitor:
            assert "Start the first lesson" in visitor.open("").text
        assert psutil.Process(server.pid).num_fds() < 50
        if sys.platform == "linux":
            assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE) == (256, 256)
