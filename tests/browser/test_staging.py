"""The browser's staging, against the engine: the running count, and where chosen cards go."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trainer.ui.table
from tests.support.examples import examples
from tests.support.strategies import house_rules, positions
from trainer.engine.cards import Card, Rank, in_order
from trainer.engine.judge import counted_points, judge
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.places import lay_out
from trainer.engine.play import Group, Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rules.melds import Shape, is_set, is_wild_meld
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
        for name in ("staging.js", "sets.js"):
            page.add_script_tag(path=WEB / name)
        yield lambda script, cases: page.evaluate(script, json.dumps(cases))


@st.composite
def staged_openings(draw):
    """Mostly sets, some of them short, split in two, mixed or full of wild cards."""
    uncounted = house_rules(["league", "american", "classic", "samba"], top_card_counts=False)
    stage = draw(st.sampled_from([Stage.DRAW] * 3 + [Stage.MELD]))
    position = draw(positions(uncounted | house_rules(), stage, max_cards=14, max_wild_cards=4))
    view = TableDisplay(replace(position, ours=(), melded=None))
    ranks = [card.rank for card in view.cards.values()]
    groups = {}
    for name, card in view.cards.items():
        fate = draw(st.sampled_from([*["meld"] * 12, "apart", "apart", "stray", "held"]))
        if fate != "held" or name == TOP:
            rank = draw(st.sampled_from(ranks)) if card.is_wild or fate == "stray" else card.rank
            groups.setdefault((rank, fate == "apart"), []).append(name)
    part = "claim" if stage is Stage.DRAW else "lay"
    return view, Staging(melds=[Spot(**{part: names}) for names in groups.values()])


@given(staged_openings())
@examples(100)
def test_the_running_count_is_what_the_engine_counts(run, staged):
    view, staging = staged
    shown = run(COUNT, [[view.data(), staging.model_dump()["melds"]]])
    assert shown == [counted_points(view.position, play_of(staging, view))]


@st.composite
def taps_among_several_sets(draw):
    """Cards of one rank and wild cards are all put on one of its sets, or on a new meld."""
    rules = draw(house_rules(["hand-and-foot", "whitnack"], several_sets=True))
    rank = draw(st.sampled_from([Rank.KING, Rank.ACE, Rank.SEVEN, Rank.TWO]))
    card, two = Card(rank), Card(Rank.TWO)
    shapes = [Shape(size - wilds, wilds) for size in range(3, CANASTA + 1) for wilds in range(3)]
    if card.is_wild:
        shapes = [shape for shape in shapes if is_wild_meld(rules, shape.size)]
    else:
        shapes = [shape for shape in shapes if is_set(rules, rank, shape)]
    down = []
    for finished in (True, False):
        some = [shape for shape in shapes if (shape.size == CANASTA) is finished]
        if shape := draw(st.sampled_from([None, *some, *some])):
            down.append(Meld.of((card,) * shape.naturals + (two,) * shape.wilds))
    place = draw(st.integers(0, len(down)))
    others = read_melds_apart(["9 9 9"] if down or draw(st.booleans()) else [])
    hand = (card,) * draw(st.integers(1, 10)) + (two,) * draw(st.integers(0, 3))
    stage = draw(st.sampled_from(Stage))
    pile = (card,) if stage is Stage.DRAW else ()
    position = Position(rules, hand, stage, ours=(*down, *others), pile=pile)
    return position, place if place < len(down) else len(position.ours)


@given(taps_among_several_sets())
@examples(100)
def test_cards_are_cut_only_into_sets_that_the_judge_allows_and_no_legal_play_is_spoilt(run, tap):
    position, place = tap
    view, part = TableDisplay(position), "claim" if position.pile else "lay"
    (staged,) = map(Staging.model_validate, run(PUT, [[view.data(), list(view.cards), place]]))
    as_put = Staging(melds=[*[Spot()] * place, Spot(**{part: list(view.cards)})])
    play = play_of(staged, view)
    groups = play.claim or play.lay

    assert in_order(cards_of(groups)) == in_order(view.cards.values())
    if len(groups) > 1:
        assert not any(one.faults for one in lay_out(position.rules, position.ours, groups))
    assert judge(position, play).legal or not judge(position, play_of(as_put, view)).legal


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
    by_fives = growing.changed(rule_of_five=True)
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
        (by_fives, [five], "K K K K 2", "", None, ["K K K K K K 2", "K K K"]),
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
