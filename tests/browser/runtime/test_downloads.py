"""A file is made at the tap."""

from pathlib import Path

from tests.browser.driver import PHONE, button


def test_a_download_has_what_was_just_typed(visit, harness):
    page = visit("plumbing", on=harness, **PHONE)
    for heading in ("Tuesday", "Friday"):
        page.get_by_label("Heading").fill(heading)
        with page.expect_download() as saving:
            button(page, "Download").tap()
        assert saving.value.suggested_filename == "Zoë’s.txt"
        assert Path(saving.value.path()).read_text(encoding="utf-8") == f"Heading: {heading}"
