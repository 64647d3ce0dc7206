"""Coming back by a personal link, whoever was at the device, and replacing it."""

import uuid

import pytest

from tests.support.tab import Tab
from trainer.store import learners, rate_limit
from trainer.store.learners import attempts, personal_links
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor.learner import store

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("club_folder")]

WRONG = "BBBB-BBBB-BBBB"


def practising(token, name=""):
    learner = learners.find_or_start(store(), token, "classic")
    learners.rename(store(), learner.id, name)
    attempts.add(store(), learner.id, Attempt(uuid.uuid4().hex, "puzzle:a", "solved", "classic", 4))
    return learners.at_browser(store(), token)


def tries(learner):
    return len(attempts.of_learner(store(), learner.id))


@pytest.fixture
def ann(club_folder):
    return practising(learners.new_token(), "Ann")


def test_on_a_shared_device_the_other_learner_is_one_tap_away(visit, token, ann):
    bob = practising(token, "Bob")
    bobs_tab = visit("")
    tab = visit(f"?me={ann.code}")
    assert "me" not in tab.app.query_params
    for told in (tab, bobs_tab.run()):
        assert "Bob was using this device, and their work is safe." in told.text
    assert "Today’s puzzle" in tab.press("Carry on as Ann").text
    assert "Welcome back, Bob" in bobs_tab.press("Switch back to Bob").text
    assert (tries(ann), tries(bob)) == (1, 1)


def test_a_newcomers_practice_is_kept_apart_until_they_say_it_was_theirs(visit, token, ann):
    newcomer = practising(token)
    tab = visit("more?show=code").type("Your code", ann.code).press("Continue")
    assert "Was it you?" in tab.text
    assert "Today’s puzzle" in tab.press("No, keep it apart").text
    assert (tries(ann), tries(newcomer)) == (1, 1)
    assert "is now in your record" in visit("progress").press("That was me").text
    assert (tries(ann), tries(newcomer)) == (2, 0)


def test_wrong_links_count_as_wrong_codes_and_a_good_one_waits_to_be_tried_again(
    visit, token, ann, monkeypatch
):
    bob = practising(token, "Bob")
    monkeypatch.setattr(rate_limit, "FIRST_WAIT", 600)
    monkeypatch.setattr(rate_limit, "EACH", rate_limit.Limit(free=1, longest_wait=600))
    for wrong in ("", "BBBB", WRONG):
        tab = visit(f"?me={wrong}")
        assert "This personal link doesn’t work" in tab.text
    assert "Welcome back, Bob" in tab.press("Carry on as Bob").text

    tab = visit(f"?me={ann.code}")
    assert "too many wrong tries" in tab.text
    assert learners.at_browser(store(), token) == bob
    monkeypatch.undo()
    assert "Welcome back, Ann" in tab.press("Try again").text


def test_replacing_asks_first_and_the_other_device_is_told_why_it_has_forgotten(visit, token):
    ann, phone = practising(token, "Ann"), learners.new_token()
    open_tab = Tab(f"?me={ann.code}", {"browser": phone})
    assert ann.code in visit("link?show=replace").press("No, keep it").text

    tab = visit("link?show=replace").press("Yes, replace it")
    renewed = learners.at_browser(store(), token)
    assert renewed.code in tab.text
    assert ann.code not in tab.text
    assert "This device needs Ann’s new link" in open_tab.run().text
    open_tab.press("I have the new code")
    assert personal_links.news(store(), phone) is None


def test_looking_at_the_page_starts_no_record(visit, token):
    tab = visit("link")
    assert learners.at_browser(store(), token) is None
    tab.press("I’m new")
    assert learners.at_browser(store(), token).code in tab.text
