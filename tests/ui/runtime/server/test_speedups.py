import asyncio
from types import SimpleNamespace

from streamlit import config
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import ScriptRunnerEvent
from streamlit.testing.v1.util import patch_config_options

from tests.support.coroutines import finish
from trainer.ui.runtime.server import speedups

DRAWN, ENDED = ScriptRunnerEvent.ENQUEUE_FORWARD_MSG, ScriptRunnerEvent.SCRIPT_STOPPED_WITH_SUCCESS


def themes():
    theme = NewSession().custom_theme
    app_session._populate_theme_msg(theme)
    app_session._populate_theme_msg(theme.light, "theme.light")
    app_session._populate_theme_msg(theme.sidebar, "theme.sidebar")
    return theme


def test_the_theme_is_streamlits_own_and_is_made_once(monkeypatch):
    monkeypatch.setattr(app_session, "_populate_theme_msg", app_session._populate_theme_msg)
    with patch_config_options({"theme.light.primaryColor": "#176243"}):
        theirs = themes()
        speedups._make_the_theme_once()
        assert themes() == theirs
    assert theirs.light.primary_color == "#176243"
    monkeypatch.delattr(config, "get_options_for_section")
    assert themes() == theirs


def test_elements_wait_for_the_end_of_a_run_unless_it_is_slow():
    async def run():
        loop, heard, arrived = asyncio.get_running_loop(), [], asyncio.Event()

        def hear(_sender, event, forward_msg=None):
            heard.append(forward_msg or event)
            arrived.set()

        session = SimpleNamespace(
            _event_loop=loop,
            _call_soon_on_event_loop=lambda callback: callback(),
            _handle_scriptrunner_event_on_event_loop=hear,
        )
        for element in "ab":
            speedups._pass_on_in_batches(session, None, DRAWN, forward_msg=element)
        assert heard == []
        await arrived.wait()
        assert heard == ["a", "b"]
        speedups._pass_on_in_batches(session, None, DRAWN, forward_msg="c")
        speedups._pass_on_in_batches(session, None, ENDED)
        assert heard == ["a", "b", "c", ENDED]

    finish(run())
