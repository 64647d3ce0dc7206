import io
import sys

import pytest

from trainer.cli.terminal import write_plainly


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("ascii", "Zoe's Ks... ?"), ("cp1252", "Zoë’s Ks… ?"), ("utf-8", "Zoë’s K♠… 🃏")],
)
def test_what_a_terminal_cannot_show_is_written_in_what_it_can(monkeypatch, encoding, shown):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    write_plainly()
    print("Zoë’s K♠… 🃏", end="", flush=True)
    assert sys.stdout.buffer.getvalue().decode(encoding) == shown
