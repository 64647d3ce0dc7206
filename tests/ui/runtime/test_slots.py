import pytest
from streamlit.testing.v1 import AppTest


def page(in_a_slot):
    from contextlib import nullcontext

    import streamlit as st

    from trainer.ui.runtime.slots import slot

    with slot("message") if in_a_slot else nullcontext():
        if st.session_state.get("saved"):
            st.text("Saved")
    st.text_input("Name")


def place_of_the_box(app):
    shown = app.run()._last_run_msgs
    return next(m.metadata.delta_path for m in shown if m.delta.new_element.HasField("text_input"))


@pytest.mark.parametrize("in_a_slot", [True, False])
def test_only_a_slot_keeps_what_is_below_a_message_in_its_place(in_a_slot):
    app = AppTest.from_function(page, args=(in_a_slot,))
    before = place_of_the_box(app)
    app.session_state["saved"] = True
    assert (place_of_the_box(app) == before) is in_a_slot
