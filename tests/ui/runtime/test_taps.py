from streamlit.testing.v1 import AppTest


def page():
    import streamlit as st

    from trainer.ui.runtime.taps import finished_runs, guard_taps

    if st.button("Cut it short"):
        st.rerun()
    st.text(finished_runs())
    guard_taps()


def test_a_run_that_is_cut_short_is_not_counted():
    app = AppTest.from_function(page, default_timeout=60).run()
    assert app.text[0].value == "0"
    assert app.button[0].click().run().text[0].value == "1"
