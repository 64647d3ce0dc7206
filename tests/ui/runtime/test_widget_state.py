from streamlit.testing.v1 import AppTest


def box():
    import streamlit as st

    from trainer.ui.runtime.widget_state import key_showing, was_on_page

    st.text(was_on_page("name"))
    if (saved := st.session_state.get("saved", "Ann")) is not None:
        st.text_input("Name", key=key_showing("name", saved))


def twins():
    import streamlit as st

    from trainer.ui.runtime.widget_state import distinct_labels

    labels = distinct_labels({"old": "Week one", "new": "Week one"})
    st.text(st.selectbox("Homework", list(labels), format_func=labels.__getitem__))


def question():
    import streamlit as st

    from trainer.ui.runtime.widget_state import is_untapped

    st.text(is_untapped("no"))
    st.button("No", key="no")


def upload():
    import streamlit as st

    from trainer.ui.runtime.widget_state import empty_uploader, uploader_key

    st.text(bool(st.file_uploader("File", key=uploader_key("file"))))
    st.button("Cancel", on_click=empty_uploader, args=("file",))


def test_a_box_is_overwritten_only_when_it_shows_something_else():
    app = AppTest.from_function(box).run()
    assert not app.run().text_input[0].proto.set_value
    app.session_state["saved"] = "Zoë"
    shown = app.run().text_input[0].proto
    assert (shown.set_value, shown.value) == (True, "Zoë")


def test_a_widget_is_known_to_have_been_on_the_page_until_a_run_leaves_it_out():
    app = AppTest.from_function(box).run()
    seen = [app.text[0].value]
    app.session_state["saved"] = None
    seen += [app.run().text[0].value for _ in range(2)]
    assert seen == ["False", "True", "False"]


def test_either_of_two_options_with_one_name_can_be_chosen():
    app = AppTest.from_function(twins).run()
    for option in ("new", "old"):
        assert app.selectbox[0].set_value(option).run().text[0].value == option


def test_a_button_is_untapped_from_the_run_after_it_is_drawn_until_its_tap():
    app = AppTest.from_function(question).run()
    seen = [app.text[0].value, app.run().text[0].value]
    seen.append(app.button[0].click().run().text[0].value)
    assert seen == ["False", "True", "False"]


def test_an_uploader_keeps_its_file_until_it_is_emptied():
    app = AppTest.from_function(upload).run()
    app.file_uploader[0].set_value(("a.yaml", b"id: a", "text")).run()
    assert app.run().text[0].value == "True"
    assert app.button[0].click().run().text[0].value == "False"
