"""Solves any exercise by tapping in the engine's own answer."""

from playwright.sync_api import expect

from tests.browser.driver import Table, button
from trainer.content.kinds import (
    ChoiceTask,
    DrawTask,
    FindAllTask,
    LegalTask,
    PickTask,
    ScoreTask,
    TryTask,
)
from trainer.engine.cards import without
from trainer.engine.faults import Part
from trainer.engine.rules.melds import has_several_sets
from trainer.notation.cards import write_cards
from trainer.ui.table.display import TOP, TableDisplay
from trainer.ui.table.moves import staging_of


def stage(table, position, play):
    if has_several_sets(position.rules):
        return _stage_in_order(table, position, play)
    if play.claim:
        top = position.pile[-1]
        with_top = next(g for g in play.claim if top.rank in [card.rank for card in g.cards])
        table.take_pile()
        _lay(table, position, with_top, without(with_top.cards, (top,)))
        for group in play.claim:
            if group is not with_top:
                _lay(table, position, group, group.cards)
        if (play.lay or play.discard) and table.picking_up.count():
            table.pick_up()
    for group in play.lay:
        _lay(table, position, group, group.cards)
    if play.discard:
        table.discard(write_cards([play.discard]))
    return table


def _lay(table, position, group, tapped):
    table.tap(write_cards(tapped))
    naturals = [card for card in group.cards if card.is_natural]
    is_set = len({card.rank for card in naturals}) == 1
    same_rank = [m.cards for m in position.ours if is_set and m.rank is naturals[0].rank]
    if joins := group.on or next(iter(same_rank), ()):
        table.add_to(write_cards([min(joins, key=lambda card: card.is_wild)]))
    else:
        table.new_meld()


def _stage_in_order(table, position, play):
    """A rank names no one meld here, and a book must be finished before the next is begun."""
    display = TableDisplay(position, see_pile=True)
    staging, down = staging_of(play, display), len(position.ours)
    for part in (Part.CLAIM, Part.LAY):
        if part is Part.CLAIM and play.claim:
            table.take_pile().top_card()
        elif play.claim and (play.lay or play.discard) and table.picking_up.count():
            table.pick_up()
        for place, spot in enumerate(staging.melds):
            if not (names := spot.of(part)):
                continue
            table.tap(write_cards([display.cards[name] for name in names if name != TOP]))
            if TOP in names:
                table.top_card()
            table.put_on(place) if place < down else table.new_meld()
            down = max(down, place + 1)
    return table.discard(write_cards([play.discard])) if play.discard else table


def solve(page, task, *, touch=False):
    """Leaves the exercise solved, with its explanation showing."""
    table = Table(page, touch=touch)
    if isinstance(task, ChoiceTask):
        button(page, next(choice.text for choice in task.choices if choice.right)).click()
    elif isinstance(task, ScoreTask):
        page.get_by_label("Your side's score").fill(str(task.score.total))
        button(page, "Check").click()
    elif isinstance(task, PickTask):
        table.tap(write_cards(task.wanted)).check()
    elif isinstance(task, LegalTask):
        table.press("Allowed" if task.verdict.legal else "Not allowed")
        for fault in task.verdict.faults[:1]:
            table.press(task.reasons[fault.rule])
    elif isinstance(task, DrawTask):
        table.press("Draw from the stock")
    elif isinstance(task, FindAllTask):
        for found in task.plays:
            stage(table, task.position, found.play).check()
        if not (task.plays and task.exercise.tell_count):
            table.press("That's all" if task.plays else "There is none")
    else:
        play = task.verdict.play if isinstance(task, TryTask) else task.solution().show
        stage(table, task.position, play).check()
    expect(page.locator('[data-tone="solved"]')).to_be_visible()
    expect(button(page, "Try again")).to_be_visible()
