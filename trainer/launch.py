"""Starts the app's server, and opens the browser once it answers."""

import errno
import http.client
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

from trainer.paths import APP, DATA_VARIABLE, LAUNCHER_VARIABLE, data_folder, database_place

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8501
_PORTS_TO_TRY = 50
_FIRST_ORDINARY_PORT = 1024
_LAST_PORT = 65535
_SECONDS_TO_STOP = 3
_EVERY_ADDRESS = {"0.0.0.0": LOOPBACK, "::": "::1"}


def launch(host: str | None = None, port: int | None = None, data: Path | str | None = None) -> int:
    """Serves the app until it is stopped, and returns the exit status."""
    host, wanted = host or LOOPBACK, USUAL_PORT if port is None else port
    try:
        port = free_port(host, wanted)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        print(f"Canasta Trainer can't listen on {host}, port {wanted}: {reason}.", file=sys.stderr)
        return 2
    if wanted not in (0, port):
        print(f"Port {wanted} is in use, so Canasta Trainer is using port {port}.", flush=True)
    folder = data_folder(data)
    settings = {DATA_VARIABLE: str(folder.resolve()), LAUNCHER_VARIABLE: str(os.getpid())}
    server = subprocess.Popen(server_command(host, port), env=os.environ | settings)
    with _stopping(server) as told_to_stop:
        _prepare(folder)
        if wait_until_ready(server, host, port):
            address, *others = addresses(host, port)
            also = f"If a tablet can't reach that, try {' or '.join(others)}\n" if others else ""
            print(
                f"Canasta Trainer is at {address}\n{also}"
                f"For a club, the organiser's desk is at {address}/desk\n"
                "Press Ctrl+C here to stop it.",
                flush=True,
            )
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while server.poll() is None and not told_to_stop:
            time.sleep(0.1)
    return 0 if told_to_stop else server.returncode


@contextmanager
def _stopping(server: subprocess.Popen[bytes]) -> Iterator[list[int]]:
    """Stops the server at the end, or at a signal to stop. Gives the signals so far.

    They are only noted: raised as exceptions, they can land inside a lock and break it.
    """
    signals: list[int] = []

    def note(number: int, _: object) -> None:
        signals.append(number)
        server.terminate()

    before = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield signals
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(_SECONDS_TO_STOP)
        # A request that never ends would keep it going. Killing it loses nothing saved.
        server.kill()
        server.wait()
        for number, handler in before.items():
            signal.signal(number, handler)


def _prepare(folder: Path) -> None:
    """Makes the organiser's key. The imports wait until now, so as to overlap the server's."""
    from trainer.first_start import announce_key
    from trainer.store.database import Store

    with closing(Store(database_place(folder))) as store:
        if trouble := announce_key(store):
            print(trouble, file=sys.stderr, flush=True)


def server_command(host: str, port: int, app: Path = APP) -> list[str]:
    address = [f"--server.address={host}", f"--server.port={port}"]
    quietly = ["--server.headless=true", "--logger.hideWelcomeMessage=true"]
    return [sys.executable, "-m", "trainer.ui.runtime", "run", str(app), *address, *quietly]


def free_port(host: str, wanted: int) -> int:
    """The first port from `wanted` on that can be listened on. With 0, any free port."""
    if not 0 <= wanted <= _LAST_PORT:
        raise ValueError(f"a port is a number up to {_LAST_PORT}")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in range(wanted, min(wanted + _PORTS_TO_TRY, _LAST_PORT + 1)):
        try:
            with socket.create_server((host, port), family=family) as trial:
                return int(trial.getsockname()[1])
        except OSError as error:
            # Windows refuses a port that another program has reserved as if it were forbidden.
            reserved = error.errno == errno.EACCES and port >= _FIRST_ORDINARY_PORT
            if error.errno != errno.EADDRINUSE and not reserved:
                raise
    raise ValueError("that port and the ones after it are all in use")


def wait_until_ready(server: subprocess.Popen[bytes], host: str, port: int) -> bool:
    """False if the server stopped before it answered."""
    while server.poll() is None:
        # Unlike urllib, this never goes through a proxy.
        connection = http.client.HTTPConnection(_EVERY_ADDRESS.get(host, host), port, timeout=2)
        with closing(connection), suppress(OSError, http.client.HTTPException):
            connection.request("GET", "/_stcore/health")
            if connection.getresponse().status == http.HTTPStatus.OK:
                return True
        time.sleep(0.05)
    return False


def addresses(host: str, port: int) -> list[str]:
    """Where to open the app. For a room, the likeliest of this computer's addresses comes first,
    so that the links and QR codes that the organiser shares work on other devices.
    """
    hosts = (_on_the_network() if host == "0.0.0.0" else []) or [_EVERY_ADDRESS.get(host, host)]
    return [f"http://[{one}]:{port}" if ":" in one else f"http://{one}:{port}" for one in hosts]


def _on_the_network() -> list[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    own = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)]
    # Wi-Fi routers hand out the first kind, and containers and VPNs mostly have the last.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
