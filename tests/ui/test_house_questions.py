import pytest
from streamlit.testing.v1 import AppTest

from trainer.paths import DATA_VARIABLE
from trainer.store.database import URL_VARIABLE
from trainer.wording.options import WORDING


def every_question():
    import streamlit as st

    from trainer.rulebooks import shipped
    from trainer.rulebooks.house import House
    from trainer.ui.pages.desk.house_rules.edit_state import Edit
    from trainer.ui.pages.desk.house_rules.fields import field
    from trainer.wording.options import WORDING

    edit = st.session_state.setdefault("edit", Edit(House(shipped()["american"]), 0, name="x"))
    for option in WORDING:
        for clause in edit.house.clauses(option):
            field(edit, clause)


@pytest.fixture
def app(monkeypatch, tmp_path):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    monkeypatch.delenv(URL_VARIABLE, raising=False)
    return AppTest.from_function(every_question, default_timeout=60).run()


def enter(app, option, words, part=""):
    app.text_input(key=f"house-x-{option}-None-{part}").set_value(words).run()
    assert not app.exception
    return app.session_state["edit"]


def test_every_option_has_a_field_that_reads_what_is_typed(app):
    assert {widget.key.split("-")[2] for widget in (*app.radio, *app.text_input)} == set(WORDING)
    enter(app, "talons", "5 and 2")
    enter(app, "max_wilds", "")
    enter(app, "three_bonus_totals", "1,200", 4)
    options = enter(app, "minimums", "2,500", "from1").house.book.options
    assert (options.talons, options.max_wilds) == ((5, 2), None)
    assert (options.three_bonus_totals[4], sorted(options.minimums)[1]) == (1200, 2500)


def test_a_slip_is_kept_and_explained_without_the_names_in_files(app):
    enter(app, "talons", "9")
    enter(app, "target", "")
    edit = enter(app, "minimums", "900", "needs0")
    assert not edit.house.changes
    assert [why for _, why in edit.slips.values()] == [
        'This must be at most 6, not "9".',
        "Please type a figure.",
        'This must be at most 500, not "900".',
    ]
    assert app.text_input(key="house-x-talons-None-").value == "9"
