"""Does whatever the guide of a first deal points at."""

from playwright.sync_api import expect

# For `visit`, so that the others don't take their time.
QUICK = "if (location.host) document.cookie = 'canasta_pace=Quick; path=/'"
_IDLE = '.ct:not(:has(.ct-dock[data-waiting="true"]))'


def follow_the_guide(page, until):
    """Returns the taps that it took for these words to show."""
    done = page.get_by_text(until).first
    pointed = page.locator(f"{_IDLE} .ct-pointed").first
    onward = page.locator(f"{_IDLE} .ct-main").get_by_text("Next", exact=True)
    taps = 0
    while True:
        expect(done.or_(pointed).or_(onward).first).to_be_visible()
        if done.is_visible():
            return taps
        if pointed.count():
            pointed.tap(position={"x": 14, "y": 22})
            taps += 1
        else:
            # The others may have moved on by themselves, and taken the button with them.
            onward.evaluate_all("buttons => buttons[0]?.click()")
