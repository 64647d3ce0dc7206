"""No data of ours is taken for a table."""

from pathlib import Path

import psutil
import pytest

from tests.browser.tour import Tour


@pytest.mark.skipif(psutil.MACOS, reason="macOS doesn't list a process's libraries")
def test_no_page_makes_the_server_load_pandas(visit, start_server):
    server = start_server()
    assert list(Tour(visit, server))
    loaded = {Path(one.path) for one in psutil.Process(server.process.pid).memory_maps()}
    folders = {part for path in loaded for part in path.parts}
    assert "pydantic_core" in folders
    assert "pandas" not in folders
