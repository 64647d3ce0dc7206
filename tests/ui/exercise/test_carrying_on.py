"""Each `Tab` is a new session, so all that it knows comes from the log and from its address."""

from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlencode

import pytest

from tests.support import shipped_catalogue
from trainer.content.kinds import GoalTask
from trainer.paths import DATA_VARIABLE
from trainer.rulebooks import shipped
from trainer.store import learners
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor import learner

pytestmark = pytest.mark.slow

FIND_ALL = "puzzles?id=a-hand-full-of-melds"
LEGAL = "puzzles?id=american-a-hundred-and-forty"
QUESTION = "puzzles?id=whose-deal-is-it"
PICK = "learn?lesson=cards-and-values"
ACES, KINGS, EIGHTS = (["h0", "h1", "h2"], ["h3", "h4", "h5"], ["h6", "h7", "h8"])
BURIED = """id: buried
title: Buried
kind: discard
position: {hand: K Q 9 8 7 5, pile: 8 8 8 8 4 6, ours: [J J J], theirs: [A A A], next_holds: 9 Q}
"""


@pytest.fixture(scope="module", autouse=True)
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "puzzles").mkdir()
    (folder / "puzzles/buried.yaml").write_text(BURIED, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DATA_VARIABLE, str(folder))
        yield
        learner.store().close()


@pytest.fixture
def reload(visit):
    return lambda path, tab: visit(f"{path}?{urlencode(tab.app.query_params, doseq=True)}")


def log(token):
    store = learner.store()
    return attempts.of_learner(store, learners.at_browser(store, token).id)


def check(tab, *melds, **message):
    return tab.send(
        {"button": "Check", "staging": {"melds": [{"lay": m} for m in melds]}} | message
    )


def press(tab, button):
    return tab.send({"button": button, "staging": {}, "chosen": []})


def table(tab):
    return tab.components[0][1]


def went_wrong(token, *items, rulebook="classic"):
    who, at = learners.find_or_start(learner.store(), token), datetime.now(UTC) - timedelta(hours=1)
    made = (Attempt(item, item, "shown", rulebook, 4, sitting=item, at=at) for item in items)
    attempts.add(learner.store(), who.id, *made)


def test_finds_and_hints_are_taken_up_again_after_other_exercises(visit, token):
    tab = press(check(check(visit(FIND_ALL), ACES), ACES, KINGS), "Hint")
    visit(QUESTION).press("I do")
    tab = visit(FIND_ALL)
    assert "2 of 9 found" in tab.text and "The aces are enough" in tab.text
    assert "Don't forget" in press(tab, "Hint").text
    assert table(check(tab, KINGS, EIGHTS))["reply"]["title"] == "Yes! 3 of 9 found"
    sitting = [one for one in log(token) if "melds" in one.item]
    assert [one.outcome for one in sitting] == ["progress", "progress", "hint", "hint", "progress"]
    assert len({one.sitting for one in sitting}) == 1 and sitting[-1].hints == 2


def test_two_tabs_share_one_sitting(visit):
    first, second = visit(FIND_ALL), visit(FIND_ALL)
    check(first, ACES)
    check(second, ACES, KINGS)
    assert "3 of 9 found" in check(first, KINGS, EIGHTS).text


def test_a_refused_play_is_back_on_the_table_with_its_verdict(visit):
    check(visit(FIND_ALL), KINGS)
    reply = table(visit(FIND_ALL))["reply"]
    assert (reply["tone"], reply["show"]["melds"][0]["lay"]) == ("illegal", KINGS)


def test_half_an_answer_is_kept_and_the_header_names_the_puzzles_rules(visit):
    press(visit(LEGAL), "Not allowed")
    tab = visit(LEGAL)
    assert table(tab)["reply"]["title"] == "Right, it is not allowed"
    assert "Allowed" not in table(tab)["reply"]["buttons"]
    assert "Rules: Modern American" in tab.text


def test_a_finished_one_stays_at_its_address_and_is_new_from_elsewhere(visit, reload):
    tab = visit(PICK).send({"button": "Check", "chosen": ["0", "2", "5"]})
    assert table(visit(PICK))["reply"] is None
    tab = reload("learn", tab)
    assert table(tab)["reply"]["show"] == ["0", "2", "5"]
    assert "2" in press(tab, "Next").app.query_params["step"]


def test_try_again_is_a_new_sitting_in_the_next_session_too(visit, reload, token):
    tab = visit(QUESTION).press("I do").press("Try again")
    assert "The deal moves on" in reload("puzzles", tab).press("The last dealer").text
    assert len({one.sitting for one in log(token)}) == 2


def test_a_message_sent_again_to_a_new_session_counts_once(visit, token):
    for _ in range(2):
        visit(FIND_ALL).send({"attempt": "a", "button": "Hint", "staging": {}})
        tab = visit(PICK).send({"attempt": "b", "button": "Check", "chosen": ["0", "2", "5"]})
    assert table(tab)["reply"]["finished"] and "done" in tab.app.query_params
    assert [(one.outcome, one.hints) for one in log(token)] == [("hint", 1), ("solved", 0)]
    assert "Don't forget" not in visit(FIND_ALL).text


def test_a_sitting_at_an_earlier_version_is_not_taken_up(visit, token):
    who, kings = learners.find_or_start(learner.store(), token), {"play": {"lay": ["K K K"]}}
    old = Attempt(
        "a", "puzzle:a-hand-full-of-melds", "progress", "classic", 4, answer=kings, sitting="s"
    )
    attempts.add(learner.store(), who.id, old)
    assert table(visit(FIND_ALL))["reply"] is None


def test_one_try_checked_three_times_is_one_mistake_and_a_hint_is_none(visit):
    tab = press(visit(FIND_ALL), "Hint")
    assert "Once you have tried" in visit("progress").text
    for _ in range(3):
        check(tab, KINGS)
    assert "Too few points to open: once" in visit("progress").text


def test_an_old_mistake_is_explained_by_the_rules_it_was_made_under(visit):
    check(visit(FIND_ALL), KINGS)
    assert "30 of the 50" in visit("progress", rulebook="american").text


def test_a_review_stays_while_it_is_on_show_and_is_not_offered_again(visit, reload, token):
    went_wrong(token, "puzzle:whose-deal-is-it", "puzzle:your-first-count")
    tab = reload("practice", visit("practice?review=yes").press("My partner"))
    assert "two after yours" in tab.text
    tab = reload("practice", tab.press("I do"))
    assert "Well done" in tab.text and "(2 to go)" in tab.text
    assert "Your side's score" in tab.press("Next").text

    tab = visit("practice?review=yes").type("Your side's score", "385").press("Check")
    tab.app.query_params = {"review": "yes"}
    assert "the next review is in a few minutes" in tab.run().text


def test_a_review_that_waits_under_other_rules_says_so_and_keeps_them(visit, token):
    went_wrong(token, "drill:sequences:7", rulebook="samba")
    assert "One review waits under other rules: Samba, for 4 players." in visit("practice").text
    assert "waits under other rules" in visit("practice?review=yes").text
    tab = visit("practice?review=yes&rules=samba&players=4")
    assert "that you first met it under: Samba" in tab.text and "Rules: Samba" in tab.text


def test_the_puzzle_of_the_day_outlasts_midnight(visit):
    today = date.today()
    for days_ago, shown in ((1, today - timedelta(days=1)), (9, today)):
        tab = visit(f"practice?day=today&on={today - timedelta(days=days_ago)}")
        assert f"Puzzle of the day: {shown.day} {shown:%B}" in tab.text


@pytest.mark.parametrize(("rulebook", "drawn"), [("classic", 1), ("samba", 2)])
def test_the_cards_drawn_come_into_the_hand(visit, rulebook, drawn):
    tab = visit("learn?lesson=the-turn&trying=yes", rulebook=rulebook)
    before = list(table(tab)["cards"].values())
    after = list(table(press(tab, "Draw from the stock"))["cards"].values())
    assert [card["face"] for card in after[:-drawn]] == [card["face"] for card in before]
    assert [card["fresh"] for card in after] == [False] * len(before) + [True] * drawn
    assert list(table(press(tab, "Try again"))["cards"].values()) == before


def test_every_card_that_an_answer_counts_is_on_show(visit):
    shown = table(visit("puzzles?id=buried"))
    assert [card["face"][0] for card in shown["buried"]] == list("88884")
    assert shown["seats"][0]["note"] == "known to hold a queen and a nine"
    assert table(visit("puzzles?id=the-upper-hand"))["buried"]
    assert not table(visit("puzzles?id=queens-and-fives"))["buried"]


def test_a_rulebooks_general_source_is_named_in_a_puzzle_and_not_in_a_lesson(visit):
    def cited(link):
        reply = table(check(visit(link), ["h0"]))["reply"]
        assert reply["tone"] == "illegal"
        return {line["source"] for line in reply["lines"]}

    rules = shipped()["classic"].rules()
    screens = shipped_catalogue().course(rules).reading("opening").screens
    step = next(n for n, one in enumerate(screens, 1) if isinstance(one.task, GoalTask))
    assert rules.book.source in cited(FIND_ALL)
    assert rules.book.source not in cited(f"learn?lesson=opening&step={step}&part=yes&trying=yes")
