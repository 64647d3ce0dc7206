"""Plays at the card table as a learner would: `Table(page).tap("K K K").new_meld().check()`."""

import re
import time

from playwright.sync_api import Locator, expect
from playwright.sync_api import TimeoutError as PatienceError

from tests.browser.redraws import place_of, run_on, scroll_to
from trainer.engine.cards import Card
from trainer.notation.cards import read_cards
from trainer.wording.dialect import DIALECTS, in_dialect

# For `visit(..., **PHONE)`, with `Table(page, touch=True)`.
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
# Other visitors ask for less motion.
MOVING_PHONE = PHONE | {"reduced_motion": "no-preference"}


def mean_every_tap(patch=setattr):
    """A program is quick enough to be taken for a double tap. For a real one, see `tap_twice`."""

    def meant(act):
        def after_a_pause(locator, *given, **named):
            for frame in locator.page.frames:
                frame.evaluate("dispatchEvent(new KeyboardEvent('keyup'))")
            return act(locator, *given, **named)

        return after_a_pause

    for name in ("click", "tap", "dblclick", "check", "uncheck"):
        patch(Locator, name, meant(getattr(Locator, name)))


def settled(page):
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    expect(page.locator("[data-stale=true], [data-testid=stSkeleton]")).to_have_count(0)


def button(page, name):
    """By its name in our words, whichever table's words the page speaks."""
    either = page.get_by_role("button", name=name, exact=True)
    for words in DIALECTS.values():
        if (said := in_dialect(name, words)) != name:
            either = either.or_(page.get_by_role("button", name=said, exact=True))
    return either


def press(page, label):
    button(page, label).first.click()


def choose(page, label):
    page.locator("label").filter(has=page.get_by_text(label, exact=True)).first.click()


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_in(page, label, words):
    box(page, label).fill(words)
    box(page, label).press("Enter")


def says(page, words):
    expect(page.get_by_text(words).first).to_be_visible()


def link_has(page, key, value):
    expect(page).to_have_url(re.compile(f"[?&]{key}={value}(&|$)"))


def select(page, box, option, *, typed=False):
    """Chooses from a drop-down list, which closes by itself if the page moves beneath it."""
    wanted = page.get_by_role("option", name=option).first
    for tries_left in (3, 2, 1, 0):
        settled(page)
        scroll_to(box)
        box.click()
        if typed:
            box.fill(option)
        try:
            return wanted.click(timeout=4_000 if tries_left else None)
        except PatienceError:
            if not tries_left:
                raise
            page.keyboard.press("Escape")
    return None


def select_in(page, label, option, *, typed=False):
    select(page, page.get_by_role("combobox", name=label), option, typed=typed)


def face(card):
    """A selector for a card's face. A card without a suit is any of its rank."""
    if card.suit:
        return f'[data-face="{card}"]'
    if card.is_three:
        suits = "hd" if card.is_red else "sc"
        return f':is([data-face="3{suits[0]}"], [data-face="3{suits[1]}"])'
    return (
        '[data-face^="J"]:not([data-face="Jk"])' if card.rank == "J" else f'[data-face^="{card}"]'
    )


class Table:
    """The first table, row to pick from or card picker on the page, or the one with this key."""

    def __init__(self, page, key=None, *, touch=False):
        self.page, self.touch = page, touch
        self.root = page.locator(f".st-key-{key} .ct" if key else ".ct").first
        self.verdict = self.root.locator(".ct-panel")
        self.main = self.root.locator(".ct-main")
        self.count = self.root.locator(".ct-count")
        self.hand = self.root.locator(".ct-hand .ct-card")
        self.marked = self.root.locator(".ct-faulty")
        self.picking_up = self.root.get_by_role("button", name=re.compile("^Pick up|^Go on$"))
        self.melds = self.root.locator(".ct-ours button.ct-meld")

    def _hit(self, target, **where):
        (target.tap if self.touch else target.click)(**where)
        return self

    def _hit_card(self, row, card):
        # On its index, which is the part that always shows.
        slot = self.root.locator(f'{row} button:not([aria-pressed="true"]):has({face(card)})').first
        run_on(slot, "node => node.scrollIntoView({block: 'nearest'})")
        self._hit(slot, position={"x": 14, "y": 22})

    def tap(self, cards):
        """Chooses cards in the hand. After `take_pile` the top card is chosen already."""
        for card in read_cards(cards):
            expect(self.hand.first).to_be_visible()
            stack = self.root.locator(f".ct-stack:has({face(Card(card.rank))})")
            if not stack.count():
                self._hit_card(".ct-hand", card)
            elif not stack.locator(".ct-badge i").count():
                self._hit(stack)
            else:
                if not self.root.locator(f".ct-opened {face(card)}").count():
                    self._hit(stack)
                self._hit_card(".ct-opened", card)
        return self

    def pick(self, cards):
        """Adds cards in a card picker."""
        for card in read_cards(cards):
            if card.suit:
                self.press({"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}[card.suit])
            self._hit_card(".ct-keys", card)
        return self

    def button(self, label):
        return button(self.root, label)

    def press(self, label):
        """Presses a button, and waits for Python's answer if it asks for one."""
        self._hit(self.button(label))
        expect(self.page.locator('.ct-dock[data-waiting="true"]')).to_have_count(0)
        return self

    def add_to(self, card):
        """Adds the chosen cards to our first meld that shows this card."""
        return self._hit(self.melds.filter(has=self.page.locator(face(*read_cards(card)))).first)

    def put_on(self, place):
        """Adds the chosen cards to our meld at this place among the position's."""
        return self._hit(self.root.locator(f'[data-place="meld-0-{place}"]'))

    def new_meld(self):
        return self.press("New meld")

    def lay(self, *melds):
        for cards in melds:
            self.tap(cards).new_meld()
        return self

    def take_pile(self):
        return self.press("Take the pile")

    def top_card(self):
        """Chooses the card that came from the pile, or lets it go."""
        return self._hit(self.root.locator('[data-focus="top"]'), position={"x": 14, "y": 22})

    def pick_up(self):
        return self.press(self.picking_up.text_content())

    def discard(self, card):
        return self.tap(card).press("Discard")

    def undo(self):
        return self.press("Undo")

    def check(self):
        return self.press("Check")

    def says(self, words="", tone=None):
        """Asserts the verdict. `tone` is illegal, short, solved or note."""
        expect(self.verdict).to_contain_text(words)
        if tone:
            expect(self.verdict).to_have_attribute("data-tone", tone)
        return self


def tap_twice(target, *, apart_ms=250, touch=False):
    """As a shaky finger does: on the same spot, whatever has come to lie there by then.

    The events carry their own times, so that a slow machine can't stretch the gap.
    """
    page = target.page
    settled(page)
    scroll_to(target)
    page.evaluate("dispatchEvent(new KeyboardEvent('keyup'))")
    box, browser = place_of(target), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + min(14, box["width"] / 2), "y": box["y"] + min(22, box["height"] / 2)}
    first = time.time()
    for at in (first, first + apart_ms / 1000):
        page.wait_for_timeout(max(0, at - time.time()) * 1000)
        if touch:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                browser.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                # iOS counts every click as a first one.
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at, **spot}
                browser.send("Input.dispatchMouseEvent", event)
    settled(page)
