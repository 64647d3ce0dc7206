from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import PHONE
from tests.browser.redraws import run_on
from trainer.rulebooks import shipped

HOUSE = """
id: tuesday
name: Tuesday <b>*Club*</b>
extends: classic
options: {minimums: {0: 65}, max_wilds: 1}
own_rules: [You may look <u>back</u> three discards.]
rulings:
  - text: Tea is <i>never</i> poured during a deal.
"""


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_the_summary_follows_the_chosen_rulebook_and_marks_our_rulings(visit):
    page = visit("rules")
    card = page.locator(".rl-card")
    expect(card).to_contain_text("at most three wild cards")
    page.get_by_text("Change the rulebook").click()
    page.get_by_role("radiogroup", name="Rulebook").locator("label", has_text="Samba").first.click()
    expect(card.get_by_role("row", name="Sambas 1,500")).to_be_visible()
    mark = card.get_by_role("listitem").filter(has_text="only one is left").locator(".rl-mark")
    number = int(mark.inner_text().removeprefix("see our ruling "))
    expect(page.locator("button[aria-current]")).to_have_text(["On one page"])
    press(page, "Our rulings")
    expect(page.locator("button[aria-current]")).to_have_text(["Our rulings"])
    ruling = page.locator(".st-key-rules-rulings li").nth(number - 1)
    expect(ruling).to_contain_text("that is a full draw")

    press(page, "On one page")
    page.get_by_text("Change the rulebook").click()
    books = page.get_by_role("radiogroup", name="Rulebook")
    books.locator("label", has_text="League Canasta").first.click()
    expect(card.get_by_role("row", name="Quads: three groups of four")).to_contain_text("3,500")
    expect(page.get_by_text("only from second-hand sources")).to_be_visible()


def test_the_glossary_finds_a_word_by_its_synonym(visit):
    page = visit("rules", {"show": "glossary", "word": "deuces"}, **PHONE)
    first = page.locator(".rl-card h3").first
    expect(first).to_have_text("Two")
    page.get_by_label("Which word").fill("Dirty")
    press(page, "Search")
    expect(first).to_have_text("Mixed canasta")
    page.get_by_label("Which word").fill("<img src=x>")
    press(page, "Search")
    expect(page.get_by_text("Nothing here matches “<img src=x>”")).to_be_visible()
    page.wait_for_url("**word=%3Cimg**")
    page.reload()
    expect(page.get_by_text("Nothing here matches “<img src=x>”")).to_be_visible()
    press(page, "Show all")
    expect(first).to_have_text("Black three")


def test_two_rulebooks_are_compared_with_cards_and_the_link_keeps_them(visit):
    page = visit("rules", {"show": "compare", "first": "no-such-book"})
    driver.select(page, page.get_by_role("combobox").nth(1), "British club")
    share = page.locator(".st-key-panel-difference-wild_share")
    expect(share).to_contain_text("never outnumber")
    page.wait_for_url("**second=club**")
    page.reload()
    share.get_by_text("See it with cards").click()
    expect(share.locator(".ct-card")).to_have_count(5)
    expect(share).to_contain_text("ClassicAllowed.")
    expect(share).to_contain_text("British clubNot allowed.")
    share.get_by_role("link", name="Try this hand").click()
    expect(page.get_by_role("button", name="Check", exact=True)).to_be_visible()
    driver.settled(page)
    page.go_back()
    expect(share).to_contain_text("British club")


def test_a_phone_shows_the_whole_name_of_each_rulebook_compared(visit):
    *_, long, longest = sorted(shipped().values(), key=lambda book: len(book.name))
    page = visit("rules", {"show": "compare", "first": longest.id, "second": long.id}, **PHONE)
    for place, book in enumerate((longest, long)):
        menu = page.get_by_role("combobox").nth(place)
        expect(menu).to_have_value(book.name)
        assert run_on(menu, "menu => menu.scrollWidth <= menu.clientWidth"), book.name


def test_back_leaves_each_part_in_one_step_and_forward_finds_it_as_it_was(visit):
    page = visit("rules")
    here = page.locator("button[aria-current]")
    press(page, "Glossary")
    expect(here).to_have_text(["Glossary"])
    press(page, "Compare")
    driver.select(page, page.get_by_role("combobox").nth(1), "Samba")
    page.wait_for_url("**second=samba**")
    press(page, "Compare")
    driver.settled(page)
    page.go_back()
    expect(here).to_have_text(["Glossary"])
    page.go_back()
    expect(here).to_have_text(["On one page"])
    page.go_forward()
    expect(here).to_have_text(["Glossary"])
    page.go_forward()
    expect(page.locator(".st-key-panel-difference-sequences")).to_contain_text("Samba")


def test_a_few_questions_find_a_rulebook_and_one_tap_adopts_it(visit):
    page = visit("rules", {"show": "find"}, **PHONE)
    press(page, "Four")
    press(page, "15")
    expect(page.get_by_role("heading", name="melded on their own")).to_be_visible()
    press(page, "I’m not sure")
    expect(page.get_by_text("Question 4.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Question 4.")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Question 3.")).to_be_visible()
    press(page, "Go back a question")
    press(page, "11")
    expect(page.get_by_role("heading", name="outnumber the naturals")).to_be_visible()
    expect(page.locator(".ct-card")).to_have_count(4)
    press(page, "No, but they may be equal")
    press(page, "Use British club")
    expect(page.get_by_role("heading", name="British club, for four players")).to_be_visible()
    expect(page.get_by_role("link", name="Rules: British club")).to_be_visible()


def test_a_house_rulebook_is_found_summarised_and_compared_as_text(visit, start_server, tmp_path):
    (tmp_path / "data" / "rulebooks").mkdir(parents=True)
    (tmp_path / "data" / "rulebooks" / "tuesday.yaml").write_text(HOUSE, encoding="utf-8")
    server = start_server()
    page = visit("rules", {"show": "compare", "first": "tuesday"}, on=server)
    minimums = page.locator(".st-key-panel-difference-minimums")
    minimums.get_by_text("See it with cards").click()
    expect(minimums).to_contain_text("Tuesday <b>*Club*</b>Not allowed.")
    expect(minimums).to_contain_text("of the 65 you need")

    press(page, "Find my rulebook")
    press(page, "Two")
    expect(page.get_by_role("heading", name="outnumber the naturals")).to_be_visible()
    driver.settled(page)
    server.stop()
    server.start()
    press(page, "No, there must be more naturals")
    press(page, "2")
    page.get_by_role("button", name="Use Tuesday").click()
    expect(page.locator(".rl-card")).to_contain_text("at most one wild card")
    own = page.locator(".rl-card section", has_text="not checked by the trainer")
    expect(own).to_contain_text("You may look <u>back</u> three discards.")
    press(page, "Our rulings")
    expect(page.locator(".st-key-rules-rulings")).to_contain_text("Tea is <i>never</i> poured")
