import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driver import PHONE, tap_twice
from tests.browser.redraws import run_on
from tests.browser.score_pad import Pad
from trainer.paths import DATABASE_FILE
from trainer.rulebooks import shipped

HOUSE_RULES = """
id: friday
name: Friday night
extends: american
options: {special_hands: yes, point_penalties: yes, target: 6000}
"""
TYPE_AND_TAP = """(button, typed) => {
  const field = document.querySelector("[aria-label='Score for this deal']");
  field.value = typed;
  field.dispatchEvent(new Event("input"));
  button.click();
}"""


def test_a_game_is_tapped_in_reloaded_corrected_won_and_settled(visit):
    page = visit("score", **PHONE)
    pad = Pad(page).start(shipped()["laws-1950"].name, names=["<b>Ann</b>", "*Bob*"])
    pad.press("Natural canastas: one more", 3).press("Undo").press("Going out: Yes")
    pad.press("Red threes laid out: one more").type("Cards melded", "300")
    pad.cards("Cards melded", 50, 20).cards("Cards left in hand", 20, 5, 5)
    expect(pad.form).to_contain_text("Two natural canastas, 2 × 500")
    pad.reload()
    expect(page.locator(".sp-tab").first).to_contain_text("1,540")
    assert page.evaluate("document.querySelector('.stMain').scrollWidth") <= 390

    pad.press("Save deal 1")
    expect(pad.form.get_by_role("alert")).to_contain_text("*Bob*: Nothing has been entered")
    pad.press("Next:").type("Cards melded", "6o").press("Save deal 1")
    expect(pad.form.get_by_role("alert")).to_contain_text("must be a whole number")
    pad.type("Cards melded", "60").type("Cards left in hand", "105").press("Save deal 1")
    pad.shows("<b>Ann</b> 1,540 Needs 90 to open", "*Bob* −45 No minimum")

    pad.totals(2, "2,000", "-100").shows("3,540 Needs 120", "−145")
    pad.press("Mixed canastas: one more")
    expect(pad.form).to_contain_text("One mixed canasta")
    pad.correct(1).press("Natural canastas: one fewer").reload().press("Save the correction")
    pad.shows("3,040", "−145")
    expect(pad.form).to_contain_text("One mixed canasta")

    pad.totals(3, "2010", "1595").shows("5,050 Winner", "1,450")
    page.reload()
    expect(page.get_by_text("That is 36 from *Bob* to <b>Ann</b>.")).to_be_visible()
    expect(pad.form).to_have_count(0)

    page.set_viewport_size({"width": 390, "height": 664})
    pad.correct(3)
    expect(page.get_by_role("heading", name="Correcting deal 3")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("textbox", name="Score for this deal")).to_be_in_viewport(ratio=1)
    pad.type("Score for this deal", "1,253").press("Save the correction")
    expect(pad.form.get_by_role("alert")).to_contain_text("always ends in 0 or 5")
    pad.type("Score for this deal", "1,255").press("Save the correction").shows("4,295", "1,450")


def test_three_sides_score_remove_a_deal_and_come_back_to_their_game(visit):
    page = visit("score", **PHONE)
    pad = Pad(page).start(shipped()["classic"].name, 3, ["Ann", "Bob", "Cy"])
    pad.totals(1, "1500", "0", "-20").shows("Needs 90", "Needs 50", "Needs 15")
    pad.totals(2, "5", "10", "0").shows("Ann 1,505")
    pad.correct(1).press("Remove this deal").shows("Ann 5", "Bob 10", "Cy 0")
    pad.correct(1).press("Remove this deal").shows("Ann 0", "Bob 0", "Cy 0")
    pad.press("Put back the removed deal: Ann 1,500").shows("Ann 1,500", "Bob 0", "Cy −20")
    pad.press("Put back the removed deal: Ann 5").shows("Ann 1,505", "Bob 10", "Cy −20")

    # The last keystroke and the tap on another button leave the browser together.
    pad.correct(1).page.get_by_text("See or correct deal 2").tap()
    run_on(page.get_by_role("button", name="Correct deal 2"), TYPE_AND_TAP, "1400")
    expect(page.get_by_role("heading", name="Correcting deal 2")).to_be_visible()
    expect(page.get_by_role("textbox", name="Score for this deal")).to_have_value("5")
    pad.type("Score for this deal", "50").press("Save the correction").shows("Ann 1,550")
    pad.press("Go on correcting deal 1").press("Save the correction").shows("Ann 1,450")

    pad.press("New game").press("Start the game").shows("Player 1 0")
    page.get_by_text("Other games").tap()
    pad.press("Open").shows("Ann 1,450")
    page.go_back()
    pad.shows("Player 1 0")
    page.go_back()
    pad.shows("Ann 1,450")


def test_two_tabs_share_a_deal_and_keep_to_their_own_games_over_a_restart(visit, start_server):
    server = start_server()
    first = Pad(visit("score", on=server, **PHONE))
    tap_twice(first.page.get_by_role("button", name="Start the game"), touch=True)
    second = first.shows("Us 0", "Them 0").second_tab().shows("Us 0", "Them 0")
    expect(second.page.get_by_role("button", name="New game")).to_be_visible()
    expect(second.page.get_by_text("Other games")).to_have_count(0)
    first.press("Just the total").type("Score for this deal", "800").taken()
    second.press("Next:").press("Just the total").type("Score for this deal", "300").taken()
    first.press("Save deal 1").shows("Us 800", "Them 300")

    second.press("New game").start("Samba", names=["Ann", "Bob"]).shows("Ann 0", "Bob 0")
    first.page.get_by_text("See or correct deal 1").tap()
    server.stop()
    server.start()
    first.press("Correct deal 1")
    expect(first.page.get_by_role("heading", name="Correcting deal 1")).to_be_visible()
    first.shows("Us 800", "Them 300").type("Score for this deal", "900")
    first.press("Save the correction").shows("Us 900", "Them 300")
    expect(first.page.get_by_role("link", name="Rules: Classic")).to_be_visible()
    second.totals(1, "50", "60").shows("Ann 50", "Bob 60")
    first.reload().shows("Us 900", "Them 300")


def test_a_house_game_outlives_its_rulebook_a_restart_and_a_failing_store(
    visit, start_server, tmp_path
):
    house = tmp_path / "data" / "rulebooks" / "friday.yaml"
    house.parent.mkdir(parents=True)
    house.write_text(HOUSE_RULES, encoding="utf-8")
    server = start_server()
    page = visit("score", on=server, **PHONE)
    pad = Pad(page).start("Friday night")
    pad.form.get_by_role("combobox").select_option(label="A straight")
    pad.press("Next:").cards("Cards left in hand", 50)
    expect(pad.form).to_have_attribute("data-waiting", "false")

    server.stop()
    house.unlink()
    pad.form.get_by_text("Penalties").tap()
    pad.press("Irregular draws: one more")
    server.start()
    pad.press("Save deal 1").shows("Us 3,000", "Them −100")
    expect(page.get_by_role("link", name="Rules: Friday night")).to_be_visible()
    expect(page.get_by_text("Friday night, four players, playing to 6,000")).to_be_visible()

    with closing(sqlite3.connect(server.data / DATABASE_FILE, isolation_level=None)) as database:
        database.execute("UPDATE canasta_version SET version_num = 'new' || version_num")
        pad.totals(2, "10", "20").shows("Us 3,010", "Them −80")
        expect(page.get_by_text("the score isn’t being saved")).to_be_visible()
        database.execute("UPDATE canasta_version SET version_num = substr(version_num, 4)")
    pad.press("Dirty canastas: one more").reload().shows("Us 3,010", "Them −80")


def test_a_hand_and_foot_game_runs_its_deals_and_a_league_hand_wins_outright(visit):
    page = visit("score", **PHONE)
    pad = Pad(page).start(shipped()["hand-and-foot"].name).shows("Needs 50", "Needs 50")
    expect(page.get_by_role("heading", name="Deal 1 of 4")).to_be_visible()
    pad.press("Clean books: one more", 2).press("Going out: Yes").type("Cards melded", "900")
    pad.press("Next:").cards("Cards left in hand or foot", 50)
    pad.press("Red threes left in hand or foot: one more").press("Save deal 1")
    expect(pad.form.get_by_role("alert")).to_contain_text("Going out takes one dirty book")
    pad.press("Next:").press("Dirty books: one more").press("Save deal 1")
    pad.shows("Us 2,300 Needs 90", "Them −550 Needs 90")
    pad.totals(2, "4000", "0").totals(3, "0", "6850").totals(4, "100", "100")
    expect(page.get_by_role("heading", name="Deal 5, to settle the tie")).to_be_visible()
    pad.shows("Needs 150", "Needs 150").totals(5, "0", "5").shows("6,400", "6,405 Winner")

    pad.press("New game").start(shipped()["league"].name).totals(1, "-900", "8000")
    expect(pad.form).to_contain_text("Save deal 2")
    pad.form.get_by_role("combobox").select_option(label="Dream hand")
    pad.press("Next:").cards("Cards left in hand", 50).press("Save deal 2")
    pad.shows("Us 7,600 Winner", "Them 7,950")
    page.reload()
    expect(page.get_by_text("that special hand wins it, whatever the totals")).to_be_visible()
