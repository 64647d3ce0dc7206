import io
import sys

import pytest

from trainer.cli import main


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    ("stream", "hand", "shown"),
    [("stdout", "5♠ - 8♠", '"5♠ - 8♠" was read'), ("stderr", "Zoë♠", '"Zoë♠" is not')],
)
def test_output_is_utf8_whatever_the_locale(monkeypatch, tmp_path, encoding, stream, hand, shown):
    file = tmp_path / "hand.yaml"
    file.write_text(f"hand: {hand}", encoding="utf-8")
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, stream, output)
    main(["plays", str(file)])
    assert shown in output.buffer.getvalue().decode("utf-8")
