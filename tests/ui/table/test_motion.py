from collections import Counter
from dataclasses import replace

import pytest

from tests.ui.game.support import move_on, sit
from trainer.rulebooks import shipped

TABLES = [("classic", 3), ("league", 4), ("samba", 4), ("hand-and-foot", 2)]


def steps_of(controls):
    """The scene before and after each step of a deal, and the moves that are new in the second."""
    while not controls.match.deal_over:
        before = controls.scene()
        if controls.match.their_turn:
            controls.game.match = controls.match.step()
        else:
            move_on(controls)
        after = controls.scene()
        seen = max((move["event"] for move in before.moves), default=-1)
        yield before, after, [move for move in after.moves if move["event"] > seen]


def melds_in(scene):
    sides = [scene.position.ours, *(side.melds for side in scene.opponents)]
    return {
        f"meld-{side}-{index}": meld
        for side, melds in enumerate(sides)
        for index, meld in enumerate(melds)
    }


def sizes_in(scene):
    threes = [scene.position.our_threes, *(side.threes for side in scene.opponents)]
    sizes = Counter({place: len(meld) for place, meld in melds_in(scene).items()})
    sizes.update({f"seat-{place}": seat.cards for place, seat in enumerate(scene.seats)})
    sizes.update({f"threes-{side}": len(cards) for side, cards in enumerate(threes)})
    sizes.update({f"foot-seat-{place}": seat.foot or 0 for place, seat in enumerate(scene.seats)})
    position = scene.position
    sizes.update(foot=position.foot_waiting)
    sizes.update(stock=position.stock, pile=len(position.pile), hand=len(position.hand))
    return sizes


def check_the_deal(controls):
    """Returns the kinds of place that cards went between."""
    ways = set()
    for before, after, moves in steps_of(controls):
        sizes = sizes_in(before)
        for move in moves:
            sizes[move["from"]] -= len(move["faces"])
            sizes[move["to"]] += len(move["faces"])
            ways.add((move["from"].split("-")[0], move["to"].split("-")[0]))
            if move["to"].startswith("seat"):
                assert not any(move["faces"])
            elif move["to"].startswith("meld"):
                assert set(move["faces"]) <= set(map(str, melds_in(after)[move["to"]].cards))
        own_melds = before.allow and before.position.ours != after.position.ours
        if not own_melds and not controls.match.game.deal.face_down:
            assert sizes == sizes_in(after)
        was, now = (
            {place for place, meld in melds_in(scene).items() if meld.is_canasta}
            for scene in (before, after)
        )
        assert {move["to"] for move in moves if move["from"] == move["to"]} == now - was
    return ways


@pytest.mark.slow
@pytest.mark.parametrize(("book", "players"), TABLES)
def test_the_moves_lead_from_each_scene_to_the_next_and_show_no_hidden_card(book, players):
    ways = check_the_deal(sit(shipped()[book].rules(players)))
    assert {("stock", "seat"), ("seat", "meld"), ("seat", "pile"), ("meld", "meld")} <= ways


@pytest.mark.slow
def test_one_who_sits_out_sees_every_player_in_a_seat():
    controls = sit(next(book for book in shipped().values() if 5 in book.players).rules(5))
    match = controls.match
    setup = match.setup.model_copy(update={"player": 4})
    controls.game.match = replace(match, setup=setup)
    assert controls.scene().sitting_out
    assert not any("hand" in way for way in check_the_deal(controls))
