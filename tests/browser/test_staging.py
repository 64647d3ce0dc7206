"""The browser's staging, against the engine: the running count, and where chosen cards go."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

import trainer.ui.table
from trainer.engine.cards import full_pack, in_order
from trainer.engine.judge import counted_points, judge
from trainer.engine.play import Group, Play
from trainer.engine.position import Position, Stage
from trainer.notation.cards import read_cards, read_melds_apart
from trainer.rulebooks import shipped
from trainer.ui.table.display import TOP, TableDisplay
from trainer.ui.table.moves import Spot, Staging, play_of

WEB = Path(trainer.ui.table.__file__).parent / "web"
COUNT = """cases => JSON.parse(cases).map(([data, melds]) => {
  const staging = new Staging(data);
  staging.show({ melds, discard: null });
  return staging.points;
})"""


PUT = """cases => JSON.parse(cases).map(([data, ids, place]) => {
  const staging = new Staging(data);
  if (data.drawing) staging.takePile();
  staging.chosen = ids;
  staging.put(place);
  return staging.message;
})"""
KINGS = "K K K K K K K"


@pytest.fixture(scope="module")
def run(browser):
    with browser.new_context() as context:
        page = context.new_page()
        for name in ("moves.js", "sets.js"):
            page.add_script_tag(path=WEB / name)
        yield lambda script, cases: page.evaluate(script, json.dumps(cases))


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


def test_the_running_count_is_what_the_engine_counts(run):
    random = Random(1)
    tables = [book.rules() for book in shipped().values()]
    tables += [rules.changed(top_card_counts=False) for rules in tables]
    cases = [
        staged_at_random(rules, stage, random)
        for rules in tables
        for stage in (Stage.MELD, *[Stage.DRAW] * 3) * 6
    ]
    shown = run(COUNT, [[view.data(), staged.model_dump()["melds"]] for view, staged in cases])

    plays = [(view.position, play_of(staging, view)) for view, staging in cases]
    assert shown == [counted_points(*each) for each in plays]
    assert 10 < sum(judge(*each).legal for each in plays) < len(plays)


def position_of(rules, ours, chosen, top=""):
    stage = Stage.DRAW if top else Stage.MELD
    melds = read_melds_apart(["9 9 9", *ours])
    return Position(rules, read_cards(chosen), stage, ours=melds, pile=read_cards(top))


def verdicts(run, taps):
    """Each position's whole hand is put on the meld at that place, or else on a new one."""
    views = [TableDisplay(position) for position, _ in taps]
    cases = [
        [view.data(), list(view.cards), len(position.ours) if place is None else place]
        for view, (position, place) in zip(views, taps, strict=True)
    ]
    return [
        judge(view.position, play_of(Staging.model_validate(staged), view))
        for view, staged in zip(views, run(PUT, cases), strict=True)
    ]


def test_cards_go_where_a_player_means_them_among_several_sets(run):
    closed, whitnack = shipped()["hand-and-foot"].rules(), shipped()["whitnack"].rules()
    growing = closed.changed(closed_canastas=False)
    five, dirty = "K K K K K", "K K K K 2"
    # The rules, the kings that are down, the cards, the top card, what is tapped, and the result.
    meant = [
        (closed, [five], five, "", None, [KINGS, "K K K"]),
        (closed, [five], "K K K K 2", "", 1, [KINGS, "K K 2"]),
        (closed, [dirty], "K K K K 2", "", 1, ["K K K K K 2 2", "K K K"]),
        (closed, [five], "K K K", "", 1, "meld-closed"),
        (closed, [KINGS, "K K K"], "K", "", 1, [KINGS, "K K K K"]),
        (closed, [KINGS, "K K K"], "2", "", 1, [KINGS, "K K K 2"]),
        (closed, [KINGS], "K K K", "", 1, [KINGS, "K K K"]),
        (closed, [KINGS], "K", "", 1, "meld-closed"),
        (closed, [], "K " * 17, "", None, [KINGS, KINGS, "K K K"]),
        (closed, [five], "K K 2 2", "K", None, ["K K K K K 2 2", "K K K"]),
        (growing, [KINGS, "K K K"], "K K K", "", 1, [f"{KINGS} K K K", "K K K"]),
        (growing, [KINGS], "K K K", "", None, [KINGS, "K K K"]),
        (growing, [five], five, "", 1, [f"{five} {five}"]),
        (whitnack, [], "2 2", "2", None, ["2 2 2"]),
        (whitnack, ["Jk Jk Jk Jk 2"], "Jk Jk 2 2", "2", 1, ["Jk Jk Jk Jk Jk Jk 2", "2 2 2"]),
    ]
    found = verdicts(run, [(position_of(*case[:4]), case[4]) for case in meant])
    results = [v.faults[0].rule if v.faults else [*map(str, v.after.ours[1:])] for v in found]
    assert results == [case[-1] for case in meant]


def can_be_laid(position):
    """Whether any cut of the hand into two groups is legal."""
    cards = in_order(position.hand + position.pile)
    kings = sum(not card.is_wild for card in cards)
    for first, wilds in product(range(kings + 1), range(len(cards) - kings + 1)):
        parts = (
            cards[:first] + cards[kings : kings + wilds],
            cards[first:kings] + cards[kings + wilds :],
        )
        groups = tuple(Group(part, read_cards("K")) for part in parts if part)
        if judge(position, Play(claim=groups) if position.pile else Play(lay=groups)).legal:
            return True
    return False


def test_one_tap_lays_kings_and_wilds_legally_wherever_two_sets_would_hold_them(run):
    every = product(
        (shipped()["hand-and-foot"].rules(), shipped()["whitnack"].rules()),
        ([], ["K K K"], ["K K K K 2"], ["K K K K K K"]),
        ("K " * kings + "2 " * wilds for kings in (1, 2, 3, 5, 7) for wilds in range(4)),
        ("", "K"),
    )
    positions = [position_of(*case) for case in every]
    legal = [verdict.legal for verdict in verdicts(run, [(one, None) for one in positions])]
    assert not [
        one for one, laid in zip(positions, legal, strict=True) if not laid and can_be_laid(one)
    ]
    assert 100 < sum(legal) < len(legal)
