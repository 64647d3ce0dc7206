"""A newcomer's taps and words, from the first screen on: `python -m benchmarks.first_evening`

It answers everything rightly the first time. The page itself counts taps, and the words in view,
labels and all. Words that stay on show, or come back within the same step, count once.
"""

import argparse
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from benchmarks.browser import chromium
from tests.browser.driver import Table, button, settled
from tests.browser.guided import awaited, follow_the_guide, play_unaided
from tests.browser.server import Server
from tests.browser.solver import solve
from tests.support import shipped_catalogue
from trainer.content.lessons.course import short_steps
from trainer.rulebooks import shipped
from trainer.ui.widgets.lesson_step import has_two_pages
from trainer.wording.dialect import in_table_words

FIRST_TAPS = {
    "classic": ["Classic"],
    "league": ["Modern American", "as most clubs play"],
    "american": ["Modern American", "without that rule"],
    "hand-and-foot": ["Hand and Foot"],
    "whitnack": ["Other, or not sure", "Whitnack"],
}
_COUNTER = r"""
window.tally = { taps: 0, words: 0 };
let seen = new Set(), step = "";
window.look = () => {
  const query = new URLSearchParams(location.search);
  const here = `${query.get("lesson")} ${query.get("step") ?? 1}`, before = seen;
  if (here !== step) [seen, step] = [new Set(), here];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode, box = parent.getBoundingClientRect();
    if (box.width < 3 || box.bottom < 0 || box.top > innerHeight) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const words = data.match(/\p{L}[\p{L}’']*/gu) ?? [];
    if (!before.has(data) && !seen.has(data)) tally.words += words.length;
    seen.add(data);
  }
  return tally;
};
addEventListener("click", ({ isTrusted }) => (look().taps += isTrusted), true);
setInterval(() => document.body && look(), 400);
"""


def walk(page, rules, seeing, lessons=None):
    def report(milestone):
        tally = page.evaluate("look()")
        print(f"{rules.book.name}, {milestone}: {tally['taps']} taps, {tally['words']} words")

    def take(screen):
        if screen.deal and screen.deal.whole:
            awaited(page)
            seeing()
            return report("the whole deal's first choice")
        if screen.deal:
            if screen.deal.deal.pointing:
                follow_the_guide(page, in_table_words("Your first canasta!", rules), seeing)
                report("the first canasta")
                follow_the_guide(page, "You have gone out.", seeing)
            else:
                play_unaided(page, screen.deal, rules, seeing)
            seeing()
            Table(page).press(last := awaited(page))
            if last == "Finish":
                return None
            expect(page.get_by_role("heading", name="The score")).to_be_visible()
        seeing()
        if screen.deal and screen.deal.deal.pointing:
            report("the first deal's score")
        if has_two_pages(screen):
            button(page, "Now you try").tap()
            seeing()
        if screen.task:
            solve(page, screen.task, touch=True)
            seeing()
        return button(page, "Next").tap()

    course = shipped_catalogue().course(rules)
    *earlier, last = FIRST_TAPS[rules.book.id]
    for name in earlier:
        tile = page.get_by_role("link", name=name)
        expect(tile).to_be_visible()
        seeing()
        tile.tap()
    onward = page.get_by_role("link", name=last)
    for lesson in [lesson for lesson in course.path() if lesson.core][:lessons]:
        expect(onward).to_be_visible()
        seeing()
        onward.tap()
        expect(onward).to_have_count(0)
        for screen in short_steps(course.reading(lesson.id)):
            expect(button(page, "Try again")).to_have_count(0)
            settled(page)
            take(screen)
        onward = page.locator(".large-link a")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=FIRST_TAPS)
    parser.add_argument("--size", type=int, nargs=2, default=(390, 664))
    parser.add_argument("--scheme", choices=["light", "dark"], default="light")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of every step")
    parser.add_argument("--lessons", type=int, help="stop after so many: 1 is the first deal")
    asked, numbers = parser.parse_args(), count()
    expect.set_options(timeout=30_000)

    def seeing():
        settled(page)
        page.evaluate("look()")
        if asked.pictures:
            page.wait_for_timeout(300)
            page.screenshot(path=asked.pictures / f"{next(numbers):03}.png")

    with TemporaryDirectory() as data, chromium() as browser:
        server = Server(Path(data))
        try:
            window = dict(zip(("width", "height"), asked.size, strict=True))
            page = browser.new_page(
                viewport=window, has_touch=True, is_mobile=True, color_scheme=asked.scheme
            )
            page.add_init_script(_COUNTER)
            page.goto(server.url)
            walk(page, shipped()[asked.rules].rules(), seeing, asked.lessons)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
