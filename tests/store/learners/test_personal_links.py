import json
from contextlib import suppress

import pytest

from tests.store.support import at_once, attempt, saved
from trainer.store import RefusedError, classes, learners, rate_limit
from trainer.store.classes import pupils
from trainer.store.classes.pupils import Consent
from trainer.store.learners import UnknownCodeError, attempts, download, personal_links
from trainer.store.learners.personal_links import LinkIssued, LinkReplaced, issue, news, replace_own
from trainer.store.organiser import DeskPass, SignedOutError

TABLET = "Ann’s tablet"


@pytest.fixture
def class_id(store, key, ann):
    made = classes.create(store, key, "Tuesdays", "classic", None)
    pupils.join(store, made.id, ann.id, Consent(new_link=True))
    return made.id


def code_of(store, browser=TABLET):
    return learners.at_browser(store, browser).code


def test_a_replaced_code_opens_nothing_and_every_other_browser_is_shut_out(store, ann):
    attempts.add(store, ann.id, attempt("a"))
    bob = learners.find_or_start(store, "shared")
    for browser in ("shared", "finder"):
        learners.continue_with_code(store, browser, ann.code)

    renewed = replace_own(store, TABLET, ann.code)

    assert renewed == learners.at_browser(store, TABLET)
    assert saved(store, renewed) == ["a"]
    assert learners.known_to_browser(store, "finder") == []
    assert learners.known_to_browser(store, "shared") == [bob]
    with pytest.raises(UnknownCodeError):
        learners.continue_with_code(store, "finder", ann.code)
    for code in (ann.code, renewed.code):
        with pytest.raises(RefusedError):
            replace_own(store, "finder", code)

    assert news(store, TABLET) is None
    told = news(store, "finder")
    assert isinstance(told, LinkReplaced)
    personal_links.mark_told(store, "finder", told)
    assert news(store, "finder") is None
    assert news(store, "shared") == told
    learners.continue_with_code(store, "shared", renewed.code)
    assert news(store, "shared") is None


def test_of_browsers_that_replace_it_at_once_one_is_left_holding_the_code(store, ann):
    for browser in range(4):
        learners.continue_with_code(store, str(browser), ann.code)

    def try_replacing(browser):
        with suppress(RefusedError):
            return replace_own(store, str(browser), ann.code)

    results = at_once(try_replacing, 4)
    assert sum(one is not None for one in results) == 1
    assert results == [learners.at_browser(store, str(browser)) for browser in range(4)]


def test_a_code_that_is_replaced_as_it_is_checked_lets_nobody_in(store, ann, monkeypatch):
    def then_replace(*given, guess=rate_limit.guess):
        found = guess(*given)
        replace_own(store, TABLET, ann.code)
        return found

    monkeypatch.setattr(rate_limit, "guess", then_replace)
    with pytest.raises(UnknownCodeError):
        learners.continue_with_code(store, "finder", ann.code)
    assert learners.at_browser(store, "finder") is None


def test_a_teacher_needs_a_pass_and_the_pupils_standing_consent_in_that_class(
    store, key, ann, class_id
):
    with pytest.raises(SignedOutError):
        issue(store, DeskPass("made up"), class_id, ann.id)
    other = classes.create(store, key, "Fridays", "classic", None)
    with pytest.raises(RefusedError, match="no longer in this class"):
        issue(store, key, other.id, ann.id)
    pupils.join(store, other.id, ann.id)
    with pytest.raises(RefusedError, match="has not agreed"):
        issue(store, key, other.id, ann.id)
    pupils.choose(store, class_id, ann.id, new_link=False)
    with pytest.raises(RefusedError, match="has not agreed"):
        issue(store, key, class_id, ann.id)
    pupils.choose(store, class_id, ann.id, new_link=True)
    pupils.leave(store, class_id, ann.id)
    with pytest.raises(RefusedError, match="no longer in this class"):
        issue(store, key, class_id, ann.id)
    assert (code_of(store), news(store, TABLET)) == (ann.code, None)


def test_each_browser_is_told_of_each_link_that_a_teacher_issues(store, key, ann, class_id):
    for _ in range(2):
        old, issued = code_of(store), issue(store, key, class_id, ann.id)
        with pytest.raises(UnknownCodeError):
            learners.continue_with_code(store, "finder", old)
        learners.continue_with_code(store, "teacher", issued.code)
        for browser in ("teacher", TABLET):
            told = news(store, browser)
            assert told == LinkIssued(ann.id, personal_links.issued_at(store, ann.id))
            personal_links.mark_told(store, browser, told)
            assert news(store, browser) is None


def test_the_pupil_can_put_an_end_to_the_teachers_copy(store, key, ann, class_id):
    issued = issue(store, key, class_id, ann.id)
    learners.continue_with_code(store, "teacher", issued.code)
    replace_own(store, TABLET, issued.code)
    assert learners.at_browser(store, "teacher") is None
    assert personal_links.issued_at(store, ann.id) is news(store, TABLET) is None
    with pytest.raises(UnknownCodeError):
        learners.continue_with_code(store, "teacher", issued.code)


def test_a_teacher_who_replaces_it_again_does_not_hide_having_issued_it(store, key, ann, class_id):
    issued = issue(store, key, class_id, ann.id)
    when = personal_links.issued_at(store, ann.id)
    learners.continue_with_code(store, "teacher", issued.code)
    renewed = replace_own(store, "teacher", issued.code)
    assert when
    assert news(store, TABLET).issued_at == when
    everything = download.everything_about(store, ann.id)
    assert renewed.code not in everything
    assert json.loads(everything)["shut_out_browsers"][0].keys() == {"at", "issued_at"}
