import re
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Table, button, says
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from tests.support.logs import sitting
from trainer.paths import DATABASE_FILE
from trainer.rulebooks import shipped
from trainer.store import Store, learners
from trainer.store.database.schema import now
from trainer.store.learners import attempts

CLASSIC = shipped()["classic"].rules()
EARLIER = ("first-things-first", "squared-up", "half-and-half", "covered-over", "red-on-top")


def solved_earlier(page, server):
    token = next(one for one in page.context.cookies() if one["name"] == "canasta_browser")
    with closing(Store(server.data / DATABASE_FILE)) as store:
        log = (sitting(f"puzzle:{name}", "solved", at=now())[0] for name in EARLIER)
        attempts.add(store, learners.find_or_start(store, token["value"]).id, *log)


def rating_in(page, words):
    said = page.get_by_text(re.compile(words)).first
    expect(said).to_be_visible()
    return re.search(words, said.text_content())[1]


def test_first_tries_move_the_rating_and_nothing_else_does(visit, server):
    page = visit("puzzles", {"id": "not-quite-finished"}, **PHONE)
    button(page, "I have not discarded yet").tap()
    table = Table(page, touch=True).says(tone="solved")
    expect(page.get_by_text("rating")).to_have_count(0)
    page.get_by_role("link", name="Puzzles").first.tap()
    says(page, "Try four more puzzles, and you will have a rating.")

    solved_earlier(page, server)
    page.goto(f"{server.url}/puzzles?next=yes")
    expect(page).to_have_url(re.compile("id="))
    (chosen,) = parse_qs(urlsplit(page.url).query)["id"]
    assert chosen not in EARLIER
    solve(page, shipped_catalogue().posed(chosen).under(CLASSIC), touch=True)
    rises = r"Your rating rises by \d+, to ([\d,]+)\."
    risen = rating_in(page, rises)
    page.reload()
    assert rating_in(page, rises) == risen

    page.goto(f"{server.url}/puzzles?id=whose-deal-is-it")
    button(page, "My partner").tap()
    table.says(tone="short")
    button(page, "I do").tap()
    eased = rating_in(page, r"eases by \d+, to ([\d,]+)\.")
    assert int(eased.replace(",", "")) < int(risen.replace(",", ""))
    table.press("Try again")
    expect(page.get_by_text("rating")).to_have_count(0)
    button(page, "I do").tap()
    table.says(tone="solved")
    expect(page.get_by_text("rating")).to_have_count(0)

    page.get_by_role("link", name="Puzzles").first.tap()
    says(page, f"Rating {eased}")
    page.goto(f"{server.url}/progress")
    says(page, "7 right first time, of 8 puzzles.")
    expect(page.get_by_role("img", name=f"to {eased}")).to_be_visible()
