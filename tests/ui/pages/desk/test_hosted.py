"""The desk on a host, for an organiser who has no terminal."""

import pytest

from tests.support.tab import Tab
from trainer.paths import DATA_VARIABLE
from trainer.store.organiser import KEY_VARIABLE

pytestmark = pytest.mark.slow

CLOUD = "https://club.streamlit.app/~/+"


@pytest.fixture(autouse=True)
def empty_install(tmp_path, monkeypatch):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    monkeypatch.delenv(KEY_VARIABLE, raising=False)


def sign_in(tab, key):
    return tab.type("Organiser’s key", key).press("Sign in").text


def test_only_the_secrets_can_choose_the_key_and_they_need_no_restart(monkeypatch):
    first = Tab("desk", {"address": CLOUD})
    assert "No key has been chosen" in first.text
    assert f"{KEY_VARIABLE} = " in first.text
    assert "reset-key" not in first.text
    assert "That isn’t the key" in sign_in(first, "let me in, I was first")

    monkeypatch.setenv(KEY_VARIABLE, "a phrase of my own")
    assert "Sign out" in sign_in(first, "a phrase of my own")
    monkeypatch.setenv(KEY_VARIABLE, "another phrase")
    assert "Sign out" not in first.run().text
    assert "Sign out" in sign_in(first, "another phrase")


def test_the_desk_says_that_a_host_will_wipe_the_data(monkeypatch):
    assert "How to make it last" not in Tab("desk", {"address": "http://localhost:8501"}).text
    monkeypatch.setenv(KEY_VARIABLE, "a phrase of my own")
    tab = Tab("desk", {"address": CLOUD})
    assert "Nothing here will last" in tab.text
    said = sign_in(tab, "a phrase of my own")
    assert "Sign out" in said
    assert "Nothing here will last" in said
