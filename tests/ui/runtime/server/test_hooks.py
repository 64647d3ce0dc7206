import sys
from unittest.mock import Mock

import psutil
import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from tests.support.visitor import Visitor
from tests.ui.runtime.servers import STREAMLIT, serving
from trainer.ui.runtime.server import hooks


@pytest.mark.slow
def test_a_server_that_is_short_of_files_takes_any_number_of_visits(tmp_path):
    resource = pytest.importorskip("resource", reason="Windows has no limit on open files")

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (128, 256))

    with serving(STREAMLIT, tmp_path, preexec_fn=few_files) as (server, port):
        for _ in range(150):
            with Visitor(port):
                pass
        with Visitor(port) as visitor:
            assert "Which Canasta" in visitor.open("").text
        assert psutil.Process(server.pid).num_fds() < 50
        if sys.platform == "linux":
            assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE) == (256, 256)


def test_a_page_from_another_site_is_refused_without_looking_up_our_addresses(monkeypatch):
    look_up = Mock(return_value=None)
    for name in ("get_internal_ip", "get_external_ip"):
        monkeypatch.setattr(net_util, name, look_up)
    assert not is_url_from_allowed_origins("http://another-site.invalid")
    assert look_up.call_count == 2, "Streamlit no longer looks them up this way"

    hooks._keep_to_itself()
    assert not is_url_from_allowed_origins("http://another-site.invalid")
    assert look_up.call_count == 2
