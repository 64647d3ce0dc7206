from streamlit.testing.v1 import AppTest


def page():
    import streamlit as st

    from trainer.ui.runtime.cookies import clear_session, recall, remember

    remember("rulebook", "samba")
    st.session_state["draft"] = "private"
    clear_session()
    st.text(recall("rulebook"))


def test_a_cookie_can_be_read_at_once_and_outlives_the_rest_of_the_session():
    app = AppTest.from_function(page).run()
    assert app.text[0].value == "samba"
    assert "draft" not in app.session_state
