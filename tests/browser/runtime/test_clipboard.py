"""A room's plain http has no `navigator.clipboard`."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, button

ON_PLAIN_HTTP = """
delete Navigator.prototype.clipboard;
addEventListener("copy", ({ target }) => {
  window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
});
"""


def test_a_link_is_copied_on_plain_http(visit, harness):
    page = visit("plumbing", on=harness, script=ON_PLAIN_HTTP, **PHONE)
    button(page, "Copy the link").tap()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("window.copied") == "http://192.168.1.20:8501/homework?set=a&b"
