import psutil
import pytest

from tests.ui.runtime.servers import CANASTA, get, serving
from trainer.launch import LOOPBACK, free_port


@pytest.mark.slow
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
