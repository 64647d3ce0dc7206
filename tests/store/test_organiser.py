from datetime import timedelta

import pytest
from sqlalchemy import select

from trainer.first_start import announce_key
from trainer.store import RefusedError, organiser, rate_limit
from trainer.store.database.schema import now
from trainer.store.organiser import KEY_VARIABLE, DeskPass


@pytest.fixture(autouse=True)
def no_key_in_the_environment(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)


def refused(words):
    return pytest.raises(RefusedError, match=words)


def test_the_key_is_shown_once_stored_hashed_and_read_in_any_case(store, open_store, capsys):
    assert announce_key(store) == announce_key(open_store(store.place)) == ""
    (made,) = (line.split()[-1] for line in capsys.readouterr().out.split("\n") if "key is" in line)
    key = organiser.sign_in(store, f" {made.lower().replace('-', ' ')} ")
    assert organiser.is_signed_in(open_store(store.place), key)
    assert not organiser.is_signed_in(store, DeskPass(made))
    with store.reading() as connection:
        tables = (organiser.organiser_key, organiser.passes)
        stored = str([connection.execute(select(table)).all() for table in tables])
    assert made not in stored
    assert key.token not in stored + repr(key)


def test_a_reset_signs_everyone_out_and_signing_out_only_oneself(store):
    old = organiser.set_up(store)
    mine, theirs = organiser.sign_in(store, old), organiser.sign_in(store, old)
    organiser.sign_out(store, mine)
    assert [organiser.is_signed_in(store, key) for key in (mine, theirs)] == [False, True]
    new = organiser.reset_key(store)
    assert not organiser.is_signed_in(store, theirs)
    with refused("isn’t the key"):
        organiser.sign_in(store, old)
    assert organiser.is_signed_in(store, organiser.sign_in(store, new))


def test_a_pass_runs_out(store, key, monkeypatch):
    monkeypatch.setattr(organiser, "now", lambda: now() + organiser.PASS_LASTS + timedelta(hours=1))
    assert not organiser.is_signed_in(store, key)


def test_a_key_in_the_environment_takes_over_and_a_restart_signs_nobody_out(
    store, key, monkeypatch
):
    monkeypatch.setenv(KEY_VARIABLE, "Seven kings, café")
    assert organiser.set_up(store) is None
    assert not organiser.is_signed_in(store, key)
    key = organiser.sign_in(store, "Seven kings, café")
    organiser.set_up(store)
    assert organiser.is_signed_in(store, key)
    with refused("isn’t the key"):
        organiser.sign_in(store, "seven kings, café")
    with refused(KEY_VARIABLE):
        organiser.reset_key(store)
    monkeypatch.setenv(KEY_VARIABLE, "short")
    assert "from 8 to 200 characters" in announce_key(store)


def test_wrong_tries_are_slowed_in_every_process_until_a_reset(store, open_store):
    made = organiser.set_up(store)
    for wrong in ("a", "\0\ud800", "x" * 10**6, "' OR 1=1", "BBBB-BBBB-BBBB-BBBB"):
        with refused("isn’t the key"):
            organiser.sign_in(store, wrong, "a tablet")
    with refused("too many wrong tries"):
        organiser.sign_in(open_store(store.place), made, "a tablet")
    assert organiser.sign_in(store, made, "the organiser’s laptop")
    assert organiser.sign_in(store, organiser.reset_key(store), "a tablet")


def test_a_new_browser_for_each_try_is_slowed_too(store, monkeypatch):
    monkeypatch.setattr(rate_limit, "EVERYONE", rate_limit.Limit(free=2, longest_wait=20))
    for browser, words in (("a", "isn’t the key"), ("b", "isn’t the key"), ("c", "too many")):
        with refused(words):
            organiser.sign_in(store, "a guess", browser)
