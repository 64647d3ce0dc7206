import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import Mock

import psutil
import pytest
import streamlit as st
from streamlit import net_util
from streamlit.delta_generator_singletons import context_dg_stack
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


@pytest.mark.parametrize(("made_at_the_start", "depth"), [(False, 0), (True, 1)])
def test_two_first_visitors_keep_their_own_containers(monkeypatch, made_at_the_start, depth):
    monkeypatch.setattr(context_dg_stack, "_context_var", None)
    if made_at_the_start:
        hooks._make_the_stack_of_containers()
    default, arrived, overtaken = context_dg_stack._default, Event(), Event()

    def interrupted():
        monkeypatch.setattr(context_dg_stack, "_default", default)
        arrived.set()
        overtaken.wait()
        return default()

    monkeypatch.setattr(context_dg_stack, "_default", interrupted)
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(context_dg_stack.get)
        first.add_done_callback(lambda _: arrived.set())
        arrived.wait()
        with st.sidebar:
            overtaken.set()
            first.result()
    assert len(context_dg_stack.get()) == depth
