"""A decision at a crowded Hand and Foot table: solved on a small phone, and copied at the desk."""

from playwright.sync_api import expect

from tests.browser.desk import at_desk, status, write
from tests.browser.driver import Table, choose, press, says
from tests.browser.fitting import SMALL_PHONE, problems_on
from tests.browser.redraws import run_on
from tests.browser.solver import solve
from tests.support.decisions import posed, sealed

CROWDED = sealed("""id: crowded
title: A crowded table
rules: hand-and-foot
kind: decision
position:
  hand: Q Q J 10 9 8 R3
  ours: [J J J J J Jk Jk, 6 6 6 6 6, 4 4 4 4 4, 9 9 9 9 9, 5 5 5 5, A A A]
  theirs: [Q Q Q Q Q Jk 2, 10 10 10 10 2 2 2, 7 aces, 7 sevens, 7 fives, 4 4 4 4 4, 6 6 6 6, J J J]
  pile: R3 3 K 3 R3 3 J 7 5 3 8 3 K R3 3 10 7 K 3 Q
  stock: 125
  next_cards: 2
  next_foot: 0
partner: {cards: 7, holds: Q 8 8}
previous: {cards: 2, foot: 0}
choices:
  - text: Add the nine, and throw the red three
    play: {lay: [9], discard: R3}
    right: yes
    why: They can go out at any moment, and a red three in your hand would cost you dearly.
  - text: Add the nine, and throw the eight
    play: {lay: [9], discard: 8}
    behind: 320
    error: 30
    why: Both opponents are down to two cards, so you may never have another turn to be rid of
      the red three.
estimate: {rules: hand-and-foot, playouts: 400}
""")
SHOWN_WHOLE = """line => {
  const words = line.closest(".ct-words").getBoundingClientRect();
  return line.getBoundingClientRect().bottom <= Math.min(words.bottom, innerHeight);
}"""


def test_a_decision_is_solved_on_a_phone_and_copied_at_the_desk(visit, start_server, tmp_path):
    folder = tmp_path / "data" / "puzzles"
    folder.mkdir(parents=True)
    (folder / "crowded.yaml").write_text(CROWDED, encoding="utf-8")
    server = start_server()

    page = visit("puzzles", {"id": "crowded"}, on=server, viewport=SMALL_PHONE)
    assert not problems_on(page)
    expect(page.locator(".ct-known p")).to_have_text(
        [
            "Next player: 2 cards, in foot",
            "Partner: 7 cards, foot 11, known to hold Q 8 8",
            "On your right: 2 cards, in foot",
        ]
    )
    expect(page.locator(".ct-buried .ct-card")).to_have_count(19)
    table = Table(page).press("Add the nine, and throw the eight")
    table.says("The computer’s estimate: this costs about 300 points", "short")
    assert run_on(page.locator(".ct-line").first, SHOWN_WHOLE)
    solve(page, posed(CROWDED).home)
    table.says("about 300 points ahead of the other choice", "solved").says("Not a rule")

    page = at_desk(visit, "puzzles", {"from": "crowded"}, on=server)
    write(page, "What to say if they choose answer 2", "Too slow.")
    status(page, "Checked · The computer’s estimate")
    page.get_by_text("The play for answer 2").click()
    write(page, "Answer 2: discard", "10")
    says(page, "have changed since the computer made its estimate")
    press(page, "Make it my own advice")
    choose(page, "Preview")
    Table(page).press("Add the nine, and throw the red three").says("This is advice", "solved")
    expect(page.get_by_text("computer’s estimate")).to_have_count(0)
