"""The app as Streamlit Community Cloud runs it: framed, with no cookies, and its disk wiped."""

import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.desk import sign_in
from tests.browser.driver import PHONE, Table, button, link_has, says, settled
from tests.browser.hosted import FramingHost, SleepyDatabase
from tests.browser.redraws import place_of
from tests.support.club_files import puzzle
from tests.support.databases import postgres  # noqa: F401
from trainer.paths import DATABASE_VARIABLE
from trainer.store.organiser import KEY_VARIABLE

KEY = "a phrase from the secrets"
ASKED_TO_WAIT = """() => {
  const { content, visibility } = getComputedStyle(document.querySelector(".stApp"), "::after");
  return content.includes("Just a moment") && visibility === "visible";
}"""
WATCH_THE_TABLE = """() => {
  const table = document.querySelector(".ct");
  window.said = "";
  const watcher = new MutationObserver(() => (said += table.textContent));
  watcher.observe(table, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def hosted(start_server, postgres, tmp_path):  # noqa: F811
    with SleepyDatabase(postgres) as database:
        secrets = tmp_path / "secrets.toml"
        pasted = f"psql '{database.url}'"
        secrets.write_text(f'{DATABASE_VARIABLE} = "{pasted}"\n{KEY_VARIABLE} = "{KEY}"\n', "utf-8")
        server = start_server(env={"STREAMLIT_SECRETS_FILES": str(secrets)})
        with FramingHost(server) as host:
            yield SimpleNamespace(database=database, server=server, host=host)


def test_a_learner_and_an_organiser_outlast_sleep_and_a_wiped_disk(hosted, visit):
    tab = visit("desk", {"show": "files"}, on=hosted.host, **PHONE)
    app = tab.frame("app")
    sign_in(app, KEY)
    upload = {"name": "aces.yaml", "mimeType": "text/yaml", "buffer": puzzle().encode()}
    app.locator("input[type=file]").set_input_files(upload)
    button(app, "Import one puzzle").tap()
    says(app, "Imported")
    expect(app.get_by_text("How to make it last")).to_have_count(0)
    with tab.expect_download():
        app.get_by_role("button", name="Export").first.tap()

    tab.goto(f"{hosted.host.url}/puzzles?id=a-hand-full-of-melds")
    app = tab.frame("app")
    table = Table(app, touch=True)
    table.lay("A A A")
    check, badge = place_of(table.button("Check")), place_of(tab.locator("#badge"))
    assert check["y"] + check["height"] <= badge["y"]
    hosted.database.sleep(tries=14)
    app.evaluate(WATCH_THE_TABLE)
    table.button("Check").tap()
    app.wait_for_function(ASKED_TO_WAIT)
    table.says("1 of 9 found", "solved")
    assert "try again" not in app.evaluate("said")
    assert hosted.database.to_turn_away == 0
    expect(app.get_by_text("isn’t being saved")).to_have_count(0)

    hosted.server.stop()
    shutil.rmtree(hosted.server.data, ignore_errors=True)
    hosted.database.sleep()
    hosted.server.start()
    tab.reload()
    app = tab.frame("app")
    expect(Table(app).root).to_contain_text("1 of 9")
    button(app, "Share this puzzle").tap()
    expect(app.get_by_label("The link")).to_have_value(tab.url)
    button(app, "Copy the link").tap()
    says(app, "Copied")

    app.locator(".top-line a").first.tap()
    expect(tab).not_to_have_url(re.compile("a-hand-full"))
    settled(app)
    tab.evaluate("history.back()")
    link_has(tab, "id", "a-hand-full-of-melds")
    app.locator(".top-line a").first.tap()
    app.get_by_role("link", name="More").tap()
    app.get_by_role("link", name="desk").tap()
    expect(button(app, "Sign out")).to_be_visible()
    expect(tab).to_have_url(f"{hosted.host.url}/desk")
