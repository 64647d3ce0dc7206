import os
import signal
import socket
import subprocess
import sys

import ifaddr
import pytest

from trainer.launch import LOOPBACK, _stopping, addresses, free_port, launch
from trainer.paths import DATA_VARIABLE, data_folder


def test_the_data_folder_comes_from_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    assert data_folder() == tmp_path


def test_an_impossible_port_is_refused_in_words(capsys):
    assert launch(LOOPBACK, 70000, None) == 2
    assert "a port is a number up to" in capsys.readouterr().err


def test_a_room_is_given_the_address_on_its_wifi_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20"]
    adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(ip, 24, "net") for ip in own])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses("0.0.0.0", 80) == ["http://192.168.1.20:80", "http://172.17.0.1:80"]
    assert addresses(LOOPBACK, 80) == ["http://127.0.0.1:80"]
    adapters.clear()
    assert addresses("0.0.0.0", 80) == ["http://127.0.0.1:80"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
@pytest.mark.slow
def test_the_app_moves_on_from_a_port_in_use_opens_the_browser_and_stops_its_server(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        script = (
            "import os, sys, webbrowser; from trainer.launch import launch;"
            "webbrowser.open = lambda url: os.write(1, f'opened {url}\\n'.encode());"
            f"sys.exit(launch(None, {port}, sys.argv[1]))"
        )
        command = [sys.executable, "-c", script, tmp_path]
        env = {name: value for name, value in os.environ.items() if "CANASTA" not in name}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as app:
            try:
                assert f"Port {port} is in use" in app.stdout.readline()
                said = []
                while not (opened := next(app.stdout)).startswith("opened"):
                    said.append(opened)
            finally:
                # As when its terminal has gone.
                app.stdout.close()
                app.terminate()
            assert app.wait(60) == 0
    assert "".join(said).count("The organiser's key is") == 1
    used = int(opened.rsplit(":", 1)[1])
    assert used > port
    assert free_port(LOOPBACK, used) == used


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_without_breaking_into_the_launcher(
    monkeypatch, tmp_path, number
):
    went_on, before = [], signal.getsignal(number)

    def interrupted(folder):
        signal.raise_signal(number)
        went_on.append(folder)

    idle = [sys.executable, "-c", "import time; time.sleep(600)"]
    monkeypatch.setattr("trainer.launch.server_command", lambda host, port: idle)
    monkeypatch.setattr("trainer.launch._prepare", interrupted)
    assert launch(LOOPBACK, 0, tmp_path) == 0
    assert went_on == [tmp_path]
    assert signal.getsignal(number) is before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to ignore")
def test_a_server_that_will_not_stop_is_killed(monkeypatch):
    monkeypatch.setattr("trainer.launch._SECONDS_TO_STOP", 0)
    deaf = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-u", "-c", deaf], **pipes) as server, _stopping(server):
        server.stdout.readline()
    assert server.returncode == -signal.SIGKILL
