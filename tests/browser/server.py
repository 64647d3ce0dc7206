"""The app's server, for a test to start and stop."""

import os
import subprocess
from pathlib import Path

import psutil

from trainer.launch import LOOPBACK, free_port, server_command, wait_until_ready
from trainer.paths import APP, DATA_VARIABLE, LAUNCHER_VARIABLE
from trainer.store.organiser import KEY_VARIABLE

KEY = "the tests’ own key"
HARNESS = Path(__file__).with_name("harness.py")


class Server:
    def __init__(self, data, app=APP, env=None):
        self.data, self.app, self.env = data, app, env or {}
        self.port = free_port(LOOPBACK, 0)
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.start()

    def start(self):
        """Also starts a stopped server again, on the same port and data."""
        settings = {DATA_VARIABLE: self.data, KEY_VARIABLE: KEY, LAUNCHER_VARIABLE: os.getpid()}
        self.process = subprocess.Popen(
            server_command(LOOPBACK, self.port, self.app),
            env=os.environ | {name: str(value) for name, value in settings.items()} | self.env,
            # The harness gets the app's theme and settings from here.
            cwd=APP.parent,
        )
        assert wait_until_ready(self.process, LOOPBACK, self.port), "the server did not start"

    def assert_no_pandas(self):
        """Except on macOS, which doesn't list a process's libraries."""
        if not psutil.MACOS:
            loaded = psutil.Process(self.process.pid).memory_maps()
            folders = {part for one in loaded for part in Path(one.path).parts}
            assert "pydantic_core" in folders
            assert "pandas" not in folders

    def stop(self):
        self.process.kill()
        self.process.wait()
