import pytest
from streamlit.testing.v1 import AppTest

from tests.support.tab import Tab


def page():
    import streamlit as st

    from trainer.ui.runtime.bundle import send_style

    st.html("<style>p { color: red }</style>")
    send_style("p { color: red }")


def test_a_bundled_style_goes_just_as_streamlit_sends_one():
    sent = AppTest.from_function(page, default_timeout=60).run()._last_run_msgs
    theirs, ours = (message for message in sent if message.HasField("delta"))
    assert ours.delta == theirs.delta
    assert ours.metadata.delta_path[0] == theirs.metadata.delta_path[0]


@pytest.mark.slow
def test_all_that_is_large_is_the_same_from_page_to_page_so_the_browser_keeps_it():
    def large(link):
        sent = Tab(link, {}).app._last_run_msgs
        return {message.hash for message in sent if message.ByteSize() > 20_000}

    at_home = large("")
    assert len(at_home) == 2
    assert large("puzzles?id=breaking-the-ice") == at_home
