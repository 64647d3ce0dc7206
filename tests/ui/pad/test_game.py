import json

import pytest

from trainer.engine.scoring import Entry
from trainer.rulebooks import shipped
from trainer.ui.pad.adding import add_up, problems, standings
from trainer.ui.pad.form import card_keys
from trainer.ui.pad.game import Deal, Entered, Game

TABLES = [book.rules(players) for book in shipped().values() for players in book.players]
CLASSIC = shipped()["classic"].rules()


def totals(deal_id, *figures):
    return Deal(id=deal_id, sides=[Entered(as_total=True, total=figure) for figure in figures])


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_saved_game_keeps_its_rules_and_its_score(rules):
    side = Entered(counts={Entry.MIXED_CANASTAS: 2}, figures={Entry.MELDED_POINTS: "200"})
    deal = Deal(id=1, sides=[side] * rules.sides)
    written = json.dumps(Game.start(rules).saving(deal).model_dump(mode="json"))
    game = Game.model_validate(json.loads(written))
    assert {**dict(game.rules), "book": None} == {**dict(rules), "book": None}
    assert problems(game.rules, deal, game.names) == []
    assert standings(game).totals == (2 * rules.mixed_canasta_bonus + 200,) * rules.sides


def test_saving_a_deal_twice_or_from_a_stale_tab_counts_it_once():
    deal = totals(1, "100", "200")
    game = Game.start(CLASSIC).saving(deal)
    assert game.saving(deal) == game.entering(totals(1, "5", "5")) == game


def test_a_removed_deal_goes_back_in_its_place():
    game = Game.start(CLASSIC).saving(totals(1, "10", "20")).saving(totals(2, "30", "40"))
    assert standings(game.remove(1)).totals == (30, 40)
    assert game.remove(1).remove(1).put_back().put_back() == game


@pytest.mark.parametrize(
    ("typed", "minus", "score"),
    [("1,500", False, 1500), ("−45", False, -45), ("45", True, -45), ("-45", True, -45)],
)
def test_a_total_is_read_as_people_type_it(typed, minus, score):
    deal = Deal(id=1, sides=[Entered(as_total=True, total=typed, minus=minus)] * 2)
    assert add_up(CLASSIC, deal)[0].total == score


def test_a_deal_that_could_not_have_happened_is_kept_off_the_sheet():
    out = Entered(
        counts={Entry.WENT_OUT: 1, Entry.MIXED_CANASTAS: 1}, figures={Entry.MELDED_POINTS: "90"}
    )
    found = problems(CLASSIC, Deal(id=1, sides=[out, out]), ["Us", "Them"])
    assert found == ["Only one side can end the deal."]


@pytest.mark.parametrize(("book", "has_key"), [("classic", True), ("bolivia", False)])
def test_a_black_three_with_a_row_of_its_own_has_no_key(book, has_key):
    keys = dict(card_keys(shipped()[book].rules(), Entry.HELD_POINTS))
    assert ("black three" in keys[5]) is has_key
