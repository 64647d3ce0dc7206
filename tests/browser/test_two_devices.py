"""A pupil joins on a tablet, carries on by their icon on a phone, and loses their card."""

import re

from playwright.sync_api import expect

from tests.browser.desk import behind_the_desk, printed
from tests.browser.driver import PHONE, Table, box, choose, press, says
from tests.browser.tour import go
from trainer.store import classes
from trainer.store.classes import pupils, weeks
from trainer.store.learners import personal_links

PUZZLES = "\n---\n".join(
    f"{{id: {name}, title: The {name}, kind: play, goal: open, position: {{hand: {hand}}}}}"
    for name, hand in (("aces", "A A A 9 8"), ("kings", "K K 2 K 9 8"))
)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def link_in_the_icon(page):
    """As the browser itself reads it from the page that adds the icon."""
    with page.expect_popup() as opening:
        follow(page, "Put it on my Home Screen")
    guide = opening.value
    says(guide, "Add to Home Screen")
    start = guide.context.new_cdp_session(guide).send("Page.getAppManifest")["manifest"]["startUrl"]
    assert guide.url == start
    guide.close()
    return start


def test_a_pupil_across_two_devices(visit, start_server, tmp_path):
    (tmp_path / "data" / "puzzles").mkdir(parents=True)
    (tmp_path / "data" / "puzzles" / "ours.yaml").write_text(PUZZLES, encoding="utf-8")
    server = start_server()
    store, key = behind_the_desk(server)
    week = weeks.new("Opening", "puzzle:aces", "puzzle:kings")
    class_id = classes.create(store, key, "Tuesdays", "classic", None, weeks=[week]).id

    tablet = visit("homework", {"class": class_id}, on=server)
    box(tablet, "Your first name").fill("Zoë")
    choose(tablet, "My teacher may help me back in")
    press(tablet, "Join")
    follow(tablet, "Keep your personal link")
    code = tablet.locator(".personal-code").inner_text()
    card = printed(tablet, "Print it as a card")[2]
    assert all(words in card for words in ("Zoë", server.url, code))
    assert link_in_the_icon(tablet) == f"{server.url}/?me={code}"
    go(tablet, "puzzles", id="aces", set=week.id)
    Table(tablet).lay("A A A").check().says(tone="solved")

    phone = visit("", {"me": code}, on=server, **PHONE)
    says(phone, "Welcome back, Zoë")
    expect(phone).to_have_url(f"{server.url}/")
    go(phone, "homework", set=week.id)
    says(phone, "You have done 1 of 2.")
    press(phone, "Carry on")
    Table(phone, touch=True).lay("K K K 2").check().says(tone="solved")

    (pupil,) = pupils.of_class(store, key, class_id)
    teachers_copy = personal_links.issue(store, key, class_id, pupil.id).code
    store.close()
    for device in (tablet, phone):
        go(device, "more")
        says(device, "Your teacher has made you a new link")
    press(phone, "Replace it")
    press(phone, "Yes, replace it")
    own_code = phone.locator(".personal-code").inner_text()

    go(tablet, "", me=teachers_copy)
    says(tablet, "This device needs Zoë’s new link")
    expect(tablet).not_to_have_url(re.compile("me="))
    press(tablet, "I have the new code")
    box(tablet, "Your code").fill(own_code)
    press(tablet, "Continue")
    says(tablet, "Welcome back, Zoë")
    go(tablet, "homework", set=week.id)
    says(tablet, "You have done 2 of 2.")
