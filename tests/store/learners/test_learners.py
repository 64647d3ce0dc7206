import json
from contextlib import suppress
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from tests.store.support import at_once, attempt, saved
from trainer.store import RefusedError, codes, learners, rate_limit
from trainer.store.database.schema import now, whole_schema
from trainer.store.games import pads
from trainer.store.learners import attempts, download

TABLET = "Ann’s tablet"
WRONG = "BBBB-BBBB-BBBB"


def test_two_tabs_that_start_at_once_are_one_learner(store):
    assert len(set(at_once(lambda _: learners.find_or_start(store, TABLET), 6))) == 1
    assert learners.at_browser(store, "another browser") is None


def test_a_code_brings_the_name_and_rules_to_another_device(store, ann):
    learners.rename(store, ann.id, "  Łucja\tO'Neil'; --\0 ")
    learners.choose_rules(store, ann.id, "samba", None)
    learners.continue_with_code(store, "phone", ann.code.lower())
    expected = learners.Learner(ann.id, "Łucja O'Neil'; --", ann.code, "samba", None)
    assert learners.at_browser(store, "phone") == learners.at_browser(store, TABLET) == expected


def test_too_long_a_name_is_refused(store, ann):
    with pytest.raises(RefusedError, match="40 letters"):
        learners.rename(store, ann.id, "a" * 41)


@pytest.mark.parametrize(
    "typed", ["bdgl stvz kkkk", " BDGL–STVZ–KKKK.\n", "8061 57u2 kkkk", "bOgI\u00a0stvzＫkkk"]
)
def test_a_code_forgives_case_spacing_and_look_alikes(typed):
    assert codes.read_code(typed) == "BDGL-STVZ-KKKK"


def test_every_letter_of_a_code_reads_as_itself():
    for letter in codes.LETTERS:
        assert codes.read_code(letter * codes.LENGTH) == "-".join([letter * 4] * 3)


def test_a_shared_tablet_switches_only_among_its_own_learners(store, ann):
    stranger = learners.find_or_start(store, "elsewhere")
    learners.switch(store, TABLET, None)
    bob = learners.find_or_start(store, TABLET)
    assert learners.known_to_browser(store, TABLET) == [ann, bob]
    learners.switch(store, TABLET, ann.id)
    assert learners.at_browser(store, TABLET) == ann
    learners.switch(store, TABLET, stranger.id)
    assert learners.at_browser(store, TABLET) is None
    learners.leave_browser(store, TABLET, ann.id)
    assert learners.known_to_browser(store, TABLET) == [bob]
    assert learners.continue_with_code(store, TABLET, ann.code) == ann


def refusal(store, browser, typed):
    with pytest.raises(RefusedError) as caught:
        learners.continue_with_code(store, browser, typed)
    return str(caught.value)


def test_wrong_codes_bring_a_growing_wait_that_every_process_sees(
    store, ann, open_store, monkeypatch
):
    clock = [now()]
    monkeypatch.setattr(rate_limit, "now", lambda: clock[0])
    assert "12 letters" in refusal(store, "phone", "BBB")
    answers = at_once(lambda _: refusal(store, "phone", WRONG), 8)
    assert sum("Nobody has" in answer for answer in answers) == rate_limit.EACH.free
    assert "wait 5 seconds" in refusal(open_store(store.place), "phone", ann.code)
    assert learners.continue_with_code(store, "laptop", ann.code) == ann

    clock[0] += timedelta(seconds=5)
    assert learners.continue_with_code(store, "phone", ann.code) == ann
    assert "Nobody has" in refusal(store, "phone", WRONG)
    assert "wait 10 seconds" in refusal(store, "phone", WRONG)

    clock[0] += rate_limit.REMEMBERED + timedelta(seconds=1)
    assert all("Nobody has" in refusal(store, "phone", WRONG) for _ in range(2))


def test_clearing_cookies_does_not_escape_the_wait(store, monkeypatch):
    monkeypatch.setattr(rate_limit, "EVERYONE", rate_limit.Limit(free=3, longest_wait=20))
    for browser in "abc":
        with suppress(RefusedError):
            learners.continue_with_code(store, browser, WRONG)
    assert "too many wrong tries" in refusal(store, "d", WRONG)


def fill(store, learner, name):
    learners.rename(store, learner.id, name)
    attempts.add(store, learner.id, attempt("a", answer={"said": f"{name}\ud800"}))
    pads.change(store, learner.id, f"{name}’s game", lambda _: {"names": [name]})


def test_a_download_has_all_of_one_learner_and_no_way_in(store, ann):
    fill(store, ann, "Annabel")
    fill(store, learners.find_or_start(store, "elsewhere"), "Robert")
    written = download.everything_about(store, ann.id).encode().decode()
    found = json.loads(written)
    assert found["learners"][0]["name"] == "Annabel"
    assert found["attempts"][0]["answer"] == {"said": "Annabel\ud800"}
    assert found["score_pads"][0]["game"] == {"names": ["Annabel"]}
    assert not any(secret in written for secret in ("Robert", ann.code, "token"))


def test_deleting_a_learner_leaves_nothing_of_theirs_and_all_of_the_others(store, ann):
    bob = learners.find_or_start(store, "elsewhere")
    fill(store, ann, "Annabel")
    fill(store, bob, "Robert")
    learners.delete(store, ann.id)
    with store.reading() as connection:
        for table in whole_schema().sorted_tables:
            if "learner_id" in table.c:
                theirs = select(func.count()).where(table.c.learner_id == ann.id)
                assert connection.scalar(theirs) == 0
    assert "Nobody has" in refusal(store, TABLET, ann.code)
    assert saved(store, bob) == ["a"]


def test_a_deleted_name_is_gone_from_the_files_too(tmp_path, open_store):
    store = open_store(tmp_path / "canasta.sqlite3")
    ann = learners.find_or_start(store, TABLET)
    fill(store, ann, "Annabel")
    learners.delete(store, ann.id)
    assert not any(b"Annabel" in file.read_bytes() for file in tmp_path.iterdir())
