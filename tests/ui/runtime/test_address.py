"""What Python sends. tests/browser/runtime/test_history.py has what the browser makes of it."""

from streamlit.testing.v1 import AppTest


def page(changes):
    from trainer.ui.runtime import address

    address.amend(**changes)


def addresses_sent(**changes):
    app = AppTest.from_function(page, args=(changes,))
    app.query_params = {"show": "first", "old": "1"}
    sent = (m for m in app.run()._last_run_msgs if m.HasField("page_info_changed"))
    return [change.page_info_changed.query_string for change in sent]


def test_an_amendment_is_sent_with_its_mark_last_and_then_without():
    sent = addresses_sent(seed="7", old="")
    assert sent == ["show=first&seed=7&amended=yes", "show=first&seed=7"]


def test_an_amendment_that_changes_nothing_is_not_sent():
    assert addresses_sent(show="first") == []
