"""Measures and scripts parts of a page that may be drawn afresh at any moment.

The table replaces its cards whenever its room changes, if only by a pixel. Playwright's taps and
`expect` then look again, but `bounding_box`, `evaluate` and `scroll_into_view_if_needed` go on
with the node that has gone.
"""

TRIES = 100
_TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def wait_two_frames(page):
    page.evaluate(_TWO_FRAMES)


def place_of(target):
    """Its box, once it is on show and lies still."""
    last = None
    for _ in range(TRIES):
        target.wait_for()
        box = target.bounding_box()
        if box and box == last:
            return box
        last = box or last
        wait_two_frames(target.page)
    raise AssertionError(f"{target} never lay still")


def run_on(target, script, given=None):
    """As `target.evaluate`, and only ever on a node that is in the page."""
    if_there = f"(node, given) => node.isConnected && [({script})(node, given)]"
    for _ in range(TRIES):
        if answer := target.evaluate(if_there, given):
            return answer[0]
    raise AssertionError(f"{target} was replaced every time")


def scroll_to(target):
    place_of(target)
    run_on(target, "node => node.scrollIntoViewIfNeeded()")
