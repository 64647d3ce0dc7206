"""CANASTA_SWEEP=1 runs axe-core on every main state of every page, which takes minutes."""

import os
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.chromium import TABLET
from tests.browser.driver import PHONE, Table, button, settled
from tests.browser.redraws import place_of, run_on
from tests.browser.tour import OPENINGS, Tour, first_of_each_kind, go
from trainer.content.exercise import Kind

SWEEP = bool(os.environ.get("CANASTA_SWEEP"))
# That tablet's window at 200%.
ZOOMED = {"width": 512, "height": 384}
WINDOWS = {"zoomed": ZOOMED, "tablet": TABLET} if SWEEP else {"zoomed": ZOOMED}
LOOKS = [("light", TABLET), ("dark", PHONE["viewport"])] if SWEEP else [("light", TABLET)]

ONE_CARD = "One card makes the difference"
TABLES = [
    ("projector", {"id": OPENINGS}, ".st-key-projector-cards .ct-hand"),
    ("rules", {"show": "glossary"}, ".st-key-rules-glossary .ct-still"),
    ("learn", {"lesson": "cards-and-values"}, ".ct-spread"),
    ("referee", {}, ".ct-picker .ct-keys"),
    ("puzzles", {"id": OPENINGS}, ".ct-felt:has(.ct-ours) .ct-hand"),
]

# What has the focus is outlined, and is what lies on top at its own place in the window.
FOCUS_SHOWS = """() => {
  const held = document.activeElement;
  const node = held.closest("label, [data-testid=stSelectbox] [role=group]") ?? held;
  const outlined = node.matches(".ct-slot") ? node.querySelector(".ct-card") : node;
  const { outlineStyle, outlineWidth } = getComputedStyle(outlined);
  const { left, top, width, height } = node.getBoundingClientRect();
  const onTop = part => document.elementFromPoint(left + width / 2, top + height * part);
  return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2
    && [0.2, 0.8].every(part => node.contains(onTop(part)));
}"""


def scrolls_sideways(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth > main.clientWidth")


def test_axe_finds_nothing_serious_in_our_markup(visit, start_server):
    tour = Tour(visit, server := start_server(), thorough=SWEEP)
    page, ours, others = tour.page, [], Counter()
    for state in tour:
        for scheme, size in reversed(LOOKS):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(size)
            expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", scheme)
            for found in axe.violations(page):
                if axe.is_ours(found) and axe.is_serious(found):
                    ours.append(f"{state}, {scheme}: {found}")
                else:
                    whose = "ours" if axe.is_ours(found) else "Streamlit’s"
                    others[whose, found["rule"], found["impact"]] += 1
            assert not scrolls_sideways(page), state
    print(*others.items(), sep="\n")
    assert not ours, "\n".join(ours)
    server.assert_no_pandas()

    # So that a change in Streamlit's markup can't leave the check with nothing to look at.
    tour.go("more", "Larger cards")
    faulty = "node => node.attachShadow({mode: 'open'}).innerHTML = '<p role=img>?</p>'"
    run_on(page.locator("h1.tx-heading"), faulty)
    assert "role-img-alt" in [found["rule"] for found in axe.violations(page) if axe.is_ours(found)]


class Keys:
    """Someone with only a keyboard, who must see the focus after every key."""

    def __init__(self, page):
        self.page = page

    def press(self, key):
        self.page.keyboard.press(key)
        self.sees_the_focus()

    def sees_the_focus(self):
        self.page.wait_for_function(FOCUS_SHOWS)

    def reach(self, target, key="Tab"):
        for _ in range(30):
            if target.evaluate_all("all => all.includes(document.activeElement)"):
                return
            self.press(key)
        raise AssertionError(f"{key} never reaches {target}")

    def use(self, target, key="Tab"):
        self.reach(target, key)
        self.page.keyboard.press("Enter")

    def lands_on(self, target):
        expect(target).to_be_focused()
        settled(self.page)
        self.sees_the_focus()
        assert not scrolls_sideways(self.page)

    def lay(self, table, ranks, key):
        hand = table.root.locator(".ct-hand")
        self.reach(hand.get_by_role("button"), key)
        for rank in ranks:
            self.reach(hand.get_by_role("button", name=f"{rank} of", pressed=False), "ArrowLeft")
            self.press("Space")
        self.use(table.button("New meld"))
        self.use(table.button("Check"))


@pytest.mark.parametrize("window", WINDOWS.values(), ids=WINDOWS)
def test_puzzles_are_solved_by_keyboard_alone(visit, window):
    page = visit("puzzles", {"theme": "opening", "level": 1}, viewport=window)
    keys, table, title = Keys(page), Table(page), page.get_by_role("heading", level=1)
    puzzle = page.get_by_role("link", name=ONE_CARD)
    expect(puzzle).to_be_visible()
    page.wait_for_function("window.started?.focus")
    keys.use(puzzle)
    expect(table.hand.first).to_be_visible()
    keys.lands_on(title)

    keys.lay(table, ["ace", "ace"], "Tab")
    table.says("at least three", "illegal")
    keys.lands_on(table.button("Check"))
    keys.reach(table.root.locator(".ct-words"), "Shift+Tab")
    keys.use(table.button("Start again"))
    keys.lay(table, ["ace", "ace", "two"], "Shift+Tab")
    table.says(tone="solved")
    keys.lands_on(table.button("Next puzzle"))
    keys.reach(table.root.locator(".ct-words"), "Shift+Tab")
    keys.use(table.button("Next puzzle"))
    expect(title).not_to_have_text(ONE_CARD)
    keys.lands_on(title)

    # The answers of this kind are buttons, which go once one is chosen.
    puzzle, task = first_of_each_kind()[Kind.JUDGEMENT]
    go(page, "puzzles", id=puzzle.id)
    expect(title).to_have_text(puzzle.title)
    keys.lands_on(title)
    keys.use(button(page, next(choice.text for choice in task.choices if choice.right)))
    expect(button(page, "Try again")).to_be_visible()
    keys.sees_the_focus()
    keys.use(button(page, "Try again"))
    expect(button(page, "Hint")).to_be_visible()
    keys.sees_the_focus()


def test_larger_cards_are_larger_on_every_table_and_outlive_a_reload(visit):
    def card_width(cards):
        expect(page.locator(cards).first).to_be_visible()
        settled(page)
        assert not scrolls_sideways(page)
        return place_of(page.locator(f"{cards} .ct-card").first)["width"]

    def widths_elsewhere():
        for path, query, cards in TABLES:
            go(page, path, **query)
            yield card_width(cards)

    page = visit("play", **PHONE)
    button(page, "Play one deal").tap()
    in_a_game = card_width(".ct-game .ct-hand")
    game = page.url
    usual = [in_a_game, *widths_elsewhere()]

    go(page, "more")
    page.get_by_text("Larger cards").tap()
    page.wait_for_function("document.cookie.includes('canasta_cards=large')")
    page.goto(game)
    larger = [card_width(".ct-game .ct-hand"), *widths_elsewhere()]
    assert all(now > before for now, before in zip(larger, usual, strict=True)), (larger, usual)
