import sys

import pytest

from trainer.files.names import file_stem


@pytest.mark.parametrize(
    ("words", "stem"),
    [
        ("Ann’s class: ../Łukasz", "anns-class-łukasz"),
        ('C:\\a"b\r\n<c>', "c-a-b-c"),
        ("CON", "con-file"),
        ("…", "canasta"),
        ("x" * 500, "x" * 50),
    ],
)
def test_a_files_name_is_safe_everywhere(words, stem):
    assert file_stem(words) == stem


def test_the_servers_locale_has_no_part_in_a_name(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert file_stem("Łukasz") == "łukasz"
