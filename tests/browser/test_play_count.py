"""The table's running count, as in "45 of 50", against the points that the engine counts."""

import json
from pathlib import Path
from random import Random

import trainer.ui.table
from trainer.engine.cards import full_pack, in_order
from trainer.engine.judge import counted_points, judge
from trainer.engine.position import Position, Stage
from trainer.rulebooks import shipped
from trainer.ui.table.display import TOP, TableDisplay
from trainer.ui.table.moves import Spot, Staging, play_of

STAGING = Path(trainer.ui.table.__file__).parent / "web" / "moves.js"
COUNT = """cases => JSON.parse(cases).map(([data, melds]) => {
  const staging = new Staging(data);
  staging.show({ melds, discard: null });
  return staging.points;
})"""


def staged_at_random(rules, stage, random):
    """Mostly sets, some of them short, split in two, mixed or full of wild cards."""
    few = [card for card in full_pack(rules.packs) if card.rank in ("A", "K", "7", "2", "Jk")]
    top, *hand = random.sample(few, 15)
    view = TableDisplay(Position(rules, in_order(hand), stage, pile=(top,)))
    groups = {}
    for name, card in view.cards.items():
        if name == TOP or random.random() < (0.4 if card.is_wild else 0.8):
            stray = card.is_wild or random.random() < 0.03
            rank = random.choice("AK7") if stray else card.rank
            groups.setdefault((rank, random.random() < 0.1), []).append(name)
    part = "claim" if stage is Stage.DRAW else "lay"
    return view, Staging(melds=[Spot(**{part: names}) for names in groups.values()])


def test_the_running_count_is_what_the_engine_counts(browser):
    random = Random(1)
    tables = [book.rules() for book in shipped().values()]
    tables += [rules.changed(top_card_counts=False) for rules in tables]
    cases = [
        staged_at_random(rules, stage, random)
        for rules in tables
        for stage in (Stage.MELD, *[Stage.DRAW] * 3) * 10
    ]
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(path=STAGING)
        shown = page.evaluate(
            COUNT, json.dumps([[v.data(), s.model_dump()["melds"]] for v, s in cases])
        )

    plays = [(view.position, play_of(staging, view)) for view, staging in cases]
    assert shown == [counted_points(*each) for each in plays]
    assert 10 < sum(judge(*each).legal for each in plays) < len(plays)
