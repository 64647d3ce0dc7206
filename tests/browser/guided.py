"""Plays a lesson's deal as its guide would have it."""

from tests.browser.driver import Table
from tests.browser.solver import stage
from tests.support.guided_deals import LABELS
from trainer.content.deals.plan import plan
from trainer.engine.game import Claim, play_of
from trainer.ui.guided.controls import GuidedMatch
from trainer.ui.table import CHECK
from trainer.ui.table.game import TAKE_FOOT

# For `visit`, so that the others don't take their time.
QUICK = "if (location.host) document.cookie = 'canasta_pace=Quick; path=/'"
_AWAITED = """() => {
  const table = document.querySelector(".ct")?.widget;
  return table?.data.wait === null && !table.dock.waiting && (table.data.main || "a play");
}"""


def awaited(page):
    """Waits while the table moves by itself, and gives the button that then leads on, if any."""
    return page.wait_for_function(_AWAITED, polling=50).json_value()


def follow_the_guide(page, until, seeing=lambda: None):
    """Taps whatever is pointed at, until these words show."""
    while (main := awaited(page)) and not page.get_by_text(until).count():
        seeing()
        if main == "Next":
            Table(page, touch=True).press(main)
        else:
            page.locator(".ct-pointed").first.tap(position={"x": 14, "y": 22})


def play_unaided(page, script, rules, seeing=lambda: None):
    """Makes the guide's plays with nothing pointed at, and stops at the last button."""
    match, table = GuidedMatch.of(script, rules), Table(page, touch=True)
    while not match.story.is_over(match.view):
        if match.their_turn:
            match = match.step()
            continue
        while awaited(page) == "Next":
            seeing()
            table.press("Next")
        seeing()
        actions = plan(match.story, match.view).actions
        if play := play_of(actions):
            stage(table, match.view.position, play)
        if label := LABELS.get(actions[0]):
            table.press(label)
        elif isinstance(actions[0], Claim):
            table.pick_up()
        elif not play.discard:
            table.press(TAKE_FOOT if match.view.position.foot_waiting else CHECK)
        match = match.play(*actions)
    return awaited(page)
