import re

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk, signed_in, status, write
from tests.browser.driver import (
    PHONE,
    Table,
    box,
    button,
    choose,
    link_has,
    press,
    says,
    select,
    select_in,
    tap_twice,
    type_in,
)
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.club import DocumentChange
from trainer.store.learners.attempts import attempts

KINGS = "id: {id}\ntitle: {title}\nkind: find-all\nposition:\n  hand: K K K 2 9 9 5 4\n"


def attempts_made(server):
    with behind_the_desk(server)[0].reading() as connection:
        return len(connection.execute(attempts.select()).all())


def test_write_publish_and_solve_as_a_learner(visit, own_server):
    page = at_desk(visit, "puzzles", on=own_server, permissions=["clipboard-read"])
    press(page, "Write a new puzzle")
    Table(page).pick("K K K 2 9 9 5 4")
    status(page, "2 answers")
    expect(page.locator(".st-key-editor-answers .ct-row")).to_have_count(2)
    choose(page, "Allowed or not?")
    status(page, "Make the play")
    Table(page, "editor-play").lay("K K K").press("Use this play")
    status(page, "The play is not allowed")
    title = "![Tuesday](http://127.0.0.1:1/x.png) *kings* #1"
    write(page, "Title", title)
    says(page, "Learners who play Classic")

    choose(page, "Preview")
    says(page, "This is what a learner sees")
    before = attempts_made(own_server)
    Table(page).press("Allowed").says("In fact it is not allowed")
    page.reload()
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert attempts_made(own_server) == before
    puzzle_id = re.search(r"edit=([\w-]+)", page.url)[1]
    learner = visit("puzzles", {"id": puzzle_id}, on=own_server, **PHONE)
    says(learner, "That puzzle isn't here")

    choose(page, "Write")
    # Straight from the box to the button, as people do.
    box(page, "Explanation, shown at the end").fill("Thirty is not fifty.")
    press(page, "Publish")
    press(page, "Copy the link")
    says(page, "Copied")
    learner.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(learner.get_by_role("heading", name=title)).to_be_visible()
    table = Table(learner, touch=True).press("Not allowed")
    learner.get_by_role("button", name=re.compile("minimum|to open", re.I)).tap()
    table.says("Thirty is not fifty.", "solved")
    says(learner, "Opening · Gentle")
    expect(learner.get_by_role("link", name="Edit")).to_have_count(0)
    assert attempts_made(own_server) == before + 2

    page.get_by_role("link", name="Open it as a learner").click()
    page.get_by_role("link", name="Edit this puzzle").click()
    expect(box(page, "Title")).to_have_value(title)
    status(page, "Published")


def test_the_referees_hand_becomes_any_kind_of_puzzle(visit, own_server):
    case = {"hand": "K-K-K-2-9-9-5", "pile": "4-6", "lay": "K-K-K"}
    page = visit("referee", case, on=own_server, **signed_in(own_server))
    press(page, "Make this a puzzle")
    status(page, "The play is not allowed")
    choose(page, "Meet a goal")
    says(page, "The answer given is not legal")
    choose(page, "Show my own answer, rather than the engine’s")
    status(page, "One play meets the goal")
    select_in(page, "Goal", "Go out")
    says(page, "This can’t be solved")
    press(page, "Publish")
    says(page, "It can’t be published yet")
    press(page, "Undo")
    status(page, "One play meets the goal")
    choose(page, "Choose a discard")
    status(page, "safest discard")

    choose(page, "Count the score")
    says(page, "meld 1")
    Table(page).pick("Q Q Q")
    status(page, "The score is 30")
    choose(page, "Left in partner’s hand")
    Table(page, "editor-cards:has([aria-label^='Left in partner'])").pick("A")
    status(page, "The score is 10")

    choose(page, "Pick out cards")
    status(page, "Put some cards in the row")
    Table(page).pick("K 2 Jk")
    status(page, "Say which cards")
    select_in(page, "Which cards are to be picked?", "The wild cards")
    status(page, "Two cards to pick")

    choose(page, "Use judgement")
    status(page, "Write the question")
    write(page, "Question", "Open now?")
    status(page, "at least two answers")
    type_in(page, "Answer 1", "Yes")
    type_in(page, "Answer 2", "No")
    says(page, "Tick the answer that is right")
    choose(page, "Answer 2 is right")
    status(page, "Worth a look")
    says(page, "holds 12 after drawing")
    press(page, "Publish")
    page.get_by_role("link", name="Set it as homework").click()
    expect(page).to_have_url(re.compile("show=classes"))
    says(page, "Open now?")


def test_the_text_two_authors_earlier_versions_and_the_list(visit, own_server):
    texts = {f"p{n}": KINGS.format(id=f"p{n}", title=f"Hand {n}") for n in range(25)}
    texts["shared"] = "# Ask about this\n" + KINGS.format(id="shared", title="Tuesday")
    club.save_all(
        *behind_the_desk(own_server),
        [DocumentChange(DocumentKind.PUZZLE, *one) for one in texts.items()],
    )
    page = at_desk(visit, "puzzles", {"edit": "shared", "view": "text"}, on=own_server)
    other = page.context.new_page()
    other.goto(f"{own_server.url}/desk?show=puzzles&edit=shared")
    status(other, "2 answers")

    write(page, "The puzzle as text", "position: [K")
    says(page, "Line 1")
    page.reload()
    expect(box(page, "The puzzle as text")).to_have_value("position: [K\n")
    write(page, "The puzzle as text", texts["shared"].replace("Tuesday", "Mine") + "hint: Look")
    status(page, "2 answers")
    write(other, "Title", "Theirs")
    says(other, "Theirs was: Mine")
    expect(box(other, "Hint")).to_have_value("Look")
    press(other, "Keep mine")
    press(page, "Check the text")
    says(page, "Somebody else has changed the title")
    expect(box(page, "The puzzle as text")).to_have_value(re.compile("^# Ask.*Theirs", re.S))

    choose(page, "Earlier versions")
    page.get_by_text("the first version").click()
    press(page, "Bring this version back")
    expect(box(page, "Title")).to_have_value("Tuesday")

    press(page, "Save and close")
    press(page, "Older")
    says(page, "Showing 11 to 20")
    page.get_by_role("searchbox", name="Search").fill("tuesday ask")
    rows = page.locator("[class*=st-key-editor-row-]")
    expect(rows).to_have_count(1)
    press(page, "Delete")
    expect(rows).to_have_count(0)
    press(page, "Undo the delete")
    expect(rows).to_have_count(1)
    press(page, "Copy")
    expect(box(page, "Title")).to_have_value("Tuesday (copy)")
    press(page, "Save and close")
    press(page, "Start from any puzzle")
    select(page, page.get_by_role("combobox"), "Buried treasure", typed=True)
    status(page, "The goal can be met")


def test_an_answer_is_reworded_and_then_made_a_different_one(visit, own_server):
    store, key = behind_the_desk(own_server)
    asked = "id: wait\nkind: question\ntitle: Wait?\nquestion: What do you do?\nchoices:\n"
    asked += "  - {text: Meld now, right: yes}\n  - {text: Wait a turn}\n"
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "wait", asked, 0, publish=True))
    page = at_desk(visit, "puzzles", {"edit": "wait"}, on=own_server, **PHONE)
    write(page, "Answer 2", "Hold your cards")
    says(page, "Anybody who chose “Wait a turn” counts as having chosen this.")
    page.reload()
    expect(box(page, "Answer 2")).to_have_value("Hold your cards")
    different = button(page, "It is a different answer")
    tap_twice(different, touch=True)
    expect(different).to_have_count(0)
    choose(page, "Preview")
    says(page, "This is what a learner sees")
    link_has(page, "view", "preview")
    page.go_back()
    expect(box(page, "Answer 2")).to_have_value("Hold your cards")
    expect(different).to_have_count(0)


def test_a_hand_and_foot_puzzle(visit, own_server):
    case = {"rules": "hand-and-foot", "hand": "K-K-K-9-9-9-4"}
    page = at_desk(visit, "puzzles", case, on=own_server)
    choose(page, "Deal 3 (120 to open)")
    status(page, "There is no such play")
    choose(page, "Type the cards")
    type_in(page, "Your side’s melds", "7 kings, K K K K K 2 2, 9 9 9")
    choose(page, "Meet a goal")
    status(page, "✓ Checked")
    select_in(page, "Goal", "Go out")
    expect(page.get_by_role("radio", name="Picked up", exact=True).first).to_be_checked()
    status(page, "One play meets the goal")
