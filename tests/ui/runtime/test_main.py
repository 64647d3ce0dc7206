import psutil
import pytest

from tests.ui.runtime.servers import CANASTA, get, serving
from trainer.launch import LOOPBACK, free_port


@pytest.mark.slow
def test_a_server_starts_in_a_folder_that_the_locale_cannot_name_and_dies_with_canasta(
    monkeypatch, tmp_path
):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    folder = tmp_path / "Mes données"
    folder.mkdir()
    with serving(CANASTA, folder) as (canasta, port):
        assert "toArray" in get(port, "/", Accept="text/html")[2]
        servers = psutil.Process(canasta.pid).children()
        assert servers
        canasta.kill()
        canasta.wait()
        _, running = psutil.wait_procs(servers, timeout=3)
        # In a container, nothing may be there to bury it.
        assert all(server.status() == psutil.STATUS_ZOMBIE for server in running)
        assert free_port(LOOPBACK, port) == port
