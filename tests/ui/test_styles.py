import re

from trainer.paths import APP


def test_no_style_needs_more_than_safari_17():
    for sheet in (APP.parent / "trainer").rglob("*.css"):
        styles = sheet.read_text(encoding="utf-8")
        assert not re.findall(r"light-dark\(|@starting-style|@scope|field-sizing", styles), sheet
        for name in ("user-select", "backdrop-filter"):
            assert styles.count(f"{name}:") == 2 * styles.count(f"-webkit-{name}:"), sheet
