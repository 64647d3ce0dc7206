import json

import pytest

from trainer.engine.scoring import Entry
from trainer.rulebooks import shipped
from trainer.ui.pad.form import card_keys
from trainer.ui.pad.game import PadDeal, PadGame, SideEntries
from trainer.ui.pad.message import FormMessage
from trainer.ui.pad.sums import add_up, problems, standings

TABLES = [book.rules(max(book.players)) for book in shipped().values()]
CLASSIC = shipped()["classic"].rules()


def totals(deal_id, *figures):
    return PadDeal(
        id=deal_id, sides=[SideEntries(as_total=True, total=figure) for figure in figures]
    )


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_saved_game_keeps_its_rules_and_its_score(rules):
    side = SideEntries(counts={Entry.MIXED_CANASTAS: 2}, figures={Entry.MELDED_POINTS: "200"})
    deal = PadDeal(id=1, sides=[side] * rules.sides)
    written = json.dumps(PadGame.start(rules).saving(deal).model_dump(mode="json"))
    game = PadGame.model_validate(json.loads(written))
    assert {**dict(game.rules), "book": None} == {**dict(rules), "book": None}
    assert problems(game.rules, deal, game.names) == []
    assert standings(game).totals == (2 * rules.mixed_canasta_bonus + 200,) * rules.sides


def test_saving_a_deal_twice_or_from_a_stale_tab_counts_it_once():
    deal = totals(1, "100", "200")
    game = PadGame.start(CLASSIC).saving(deal)
    assert game.saving(deal) == game.saving(totals(1, "5", "5")) == game.entering(deal) == game


def test_a_removed_deal_goes_back_in_its_place():
    game = PadGame.start(CLASSIC).saving(totals(1, "10", "20")).saving(totals(2, "30", "40"))
    assert standings(game.remove(1)).totals == (30, 40)
    assert game.remove(1).remove(1).put_back(1).put_back(1) == game


def test_every_removed_deal_can_be_put_back_even_after_more_are_saved():
    game = PadGame.start(CLASSIC).saving(totals(1, "10", "20")).saving(totals(2, "30", "40"))
    third = totals(3, "50", "60")
    assert game.remove(1).remove(2).saving(third).put_back(2).put_back(1) == game.saving(third)


def test_each_correction_waits_until_it_is_saved_or_left():
    game = PadGame.start(CLASSIC).saving(totals(1, "10", "20")).saving(totals(2, "30", "40"))
    first, second = totals(1, "15", "20"), totals(2, "30", "45")
    both = game.entering(first).entering(second)
    assert (both.to_show("1"), both.to_show("2"), both.to_show("9")) == (first, second, game.next)
    assert standings(both).totals == (40, 60)
    assert standings(both.corrected(second)).totals == (40, 65)
    assert both.corrected(second).unsaved == both.leave(2).unsaved == (first,)
    assert both.remove(1).unsaved == (second,)
    assert both.remove(1).put_back(1) == both


def entering(side, field, value, **more):
    """As a tab sends it that has seen nothing of any other."""
    sides, touched = [{"as_total": True}, {"as_total": True}], [[], []]
    sides[side][field], touched[side] = value, ["as_total", field]
    return FormMessage(game="", id=1, sides=sides, touched=touched, **more)


def test_two_tabs_each_enter_a_side_and_the_deal_has_both():
    game = entering(0, "total", "800").applied_to(PadGame.start(CLASSIC))
    saving = entering(1, "total", "300", save=True)
    assert standings(saving.applied_to(game)).deals == ((800, 300),)
    assert saving.applied_to(saving.applied_to(game)) == saving.applied_to(game)


def test_two_tabs_enter_different_rows_of_one_side():
    mine = SideEntries(counts={Entry.RED_THREES: 2, Entry.WENT_OUT: 1})
    other = SideEntries(counts={Entry.MIXED_CANASTAS: 1, Entry.RED_THREES: 4}, total="5")
    taken = mine.taking(other, {"counts.mixed_canastas", "counts.went_out"})
    assert taken == SideEntries(counts={Entry.RED_THREES: 2, Entry.MIXED_CANASTAS: 1})


def test_an_entry_for_a_deal_that_another_tab_has_saved_waits_as_a_correction():
    game = PadGame.start(CLASSIC).saving(totals(1, "800", "0"))
    late = entering(1, "total", "300", save=True).applied_to(game)
    assert (late.deals, late.next) == (game.deals, game.next)
    assert late.unsaved == (totals(1, "800", "300"),)


def test_a_pad_of_the_first_release_opens_with_its_correction_and_its_removed_deal():
    def written(deal):
        return deal.model_dump(mode="json")

    odd, correction, gone = totals(2, "1253", "12500000"), totals(2, "5", "5"), totals(1, "10", "0")
    stored = written(PadGame.start(CLASSIC))
    del stored["corrections"]
    stored |= {"deals": [written(odd)], "next": written(totals(3, "7", ""))}
    game = PadGame.model_validate(
        stored | {"correcting": written(correction), "removed": written(gone)}
    )
    assert standings(game).totals == (1253, 12_500_000)
    assert (game.unsaved, game.removed, game.next) == ((correction,), (gone,), totals(3, "7", ""))
    assert PadGame.model_validate(written(game)) == game
    plain = PadGame.model_validate(stored | {"correcting": None, "removed": None})
    assert (plain.deals, plain.corrections, plain.removed) == ((odd,), (), ())


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("1,253", "Under these rules a score always ends in 0 or 5, so 1,253 can't be right."),
        ("12,500,000", "no deal can score more than 7,680, so 12,500,000 can't be right."),
        ("-9000", "no deal can cost more than 3,980, so −9,000 can't be right."),
        ("125000000000", "The score can’t be as much as 125,000,000,000."),
    ],
)
def test_a_total_that_no_deal_gives_is_refused_with_the_reason(typed, why):
    (found,) = problems(CLASSIC, totals(1, "1250", typed), ["Us", "Them"])
    assert found.startswith("Them: ") and found.endswith(why)


def test_a_house_figure_changes_the_totals_that_are_taken():
    rules, names = CLASSIC.changed(going_out_bonus=103), ["Us", "Them"]
    assert problems(rules, totals(1, "1253", "-47"), names) == []
    us, them = problems(rules, totals(1, "1251", "-43"), names)
    assert "a score always ends in 0, 3, 5 or 8" in us
    assert "a minus score always ends in 0, 2, 5 or 7" in them


@pytest.mark.parametrize(
    ("typed", "minus", "score"),
    [("1,500", False, 1500), ("−45", False, -45), ("45", True, -45), ("-45", True, -45)],
)
def test_a_total_is_read_as_people_type_it(typed, minus, score):
    deal = PadDeal(id=1, sides=[SideEntries(as_total=True, total=typed, minus=minus)] * 2)
    assert add_up(CLASSIC, deal)[0].total == score


def test_a_deal_that_could_not_have_happened_is_kept_off_the_sheet():
    out = SideEntries(
        counts={Entry.WENT_OUT: 1, Entry.MIXED_CANASTAS: 1}, figures={Entry.MELDED_POINTS: "90"}
    )
    found = problems(CLASSIC, PadDeal(id=1, sides=[out, out]), ["Us", "Them"])
    assert found == ["Only one side can end the deal."]


@pytest.mark.parametrize(("book", "has_key"), [("classic", True), ("bolivia", False)])
def test_a_black_three_with_a_row_of_its_own_has_no_key(book, has_key):
    keys = dict(card_keys(shipped()[book].rules(), Entry.HELD_POINTS))
    assert ("black three" in keys[5]) is has_key


def test_the_keys_follow_the_tables_values_and_what_it_melds():
    house = shipped()["hand-and-foot"].rules().changed(eights_and_nines_count_five=True)
    assert card_keys(house, Entry.MELDED_POINTS)[2:] == [(10, "K to 10"), (5, "9 to 4")]


def test_a_red_three_that_is_held_like_any_card_still_has_no_key_among_the_melded():
    house = shipped()["hand-and-foot"].rules().changed(black_threes_melded=True)
    assert card_keys(house, Entry.MELDED_POINTS)[2:] == [(10, "K to 8"), (5, "7 to 4, black three")]


def test_a_special_hand_must_be_the_tables_own_and_may_win_the_game():
    league = shipped()["league"].rules()

    def showing(hand):
        return PadDeal(
            id=2, sides=[SideEntries(special_hand=hand), SideEntries(as_total=True, total="5")]
        )

    game = PadGame.start(league).saving(totals(1, "-900", "8000"))
    assert "no special hand of that name" in problems(league, showing("nap"), game.names)[0]
    assert standings(game.saving(showing("quads"))).winner is None
    assert standings(game.saving(showing("dream-hand"))).winner == 0
