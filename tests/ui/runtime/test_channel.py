import json

from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.testing.v1 import AppTest

from tests.support.visitor import move_state


def page():
    import streamlit as st

    from trainer.ui.runtime.channel import Channel

    # Streamlit refuses a double underscore in a component's key.
    channel = Channel.at("a__table", "a position")
    if message := channel.receive():
        st.session_state.setdefault("heard", []).append(message["attempt"])
    if channel.mount("table", "export default () => {};\n", {}):
        st.rerun()


def session():
    return AppTest.from_function(page, default_timeout=60)


def message_from(app, attempt):
    assert not app.exception
    elements = (message.delta.new_element for message in app._last_run_msgs)
    (table,) = (one.bidi_component for one in elements if one.HasField("bidi_component"))
    move = {"attempt": attempt, "deal": json.loads(table.json)["deal"]}
    return WidgetStates(widgets=[move_state(table, move)])


def test_a_message_that_is_sent_twice_is_heard_once():
    app = session().run()
    for attempt in "aab":
        app._run(message_from(app, attempt))
    assert app.session_state["heard"] == ["a", "b"]


def test_the_message_that_starts_a_new_session_is_heard():
    restarted = session()._run(message_from(session().run(), "a"))
    assert restarted.session_state["heard"] == ["a"]
