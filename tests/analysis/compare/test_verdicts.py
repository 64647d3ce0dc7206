from tests.support import play, position
from trainer.analysis.compare.verdicts import compare
from trainer.rulebooks import shipped
from trainer.wording.comparison import differences, headline, reasons, tally


def compared(where, **parts):
    found = compare(where, play(**parts), shipped().values())
    return {each.position.rules.book.id: each for each in found}


def test_the_own_rulebook_comes_first_and_each_comes_once():
    found = compare(position("A A A 9 4", rules="club"), play(lay=["A A A"]), shipped().values())
    ids = [each.position.rules.book.id for each in found]
    assert ids[0] == "club"
    assert sorted(ids) == sorted(shipped())


def test_a_stricter_rulebook_names_the_option_that_forbids():
    found = compared(position("K K 2 2 2 9 4"), lay=["K K 2 2 2"])
    assert found["laws-1950"].verdict.legal
    assert found["laws-1950"].differences == ()
    assert found["club"].differences == ("wild_share",)
    assert found["samba"].differences == ("max_wilds",)


def test_a_kinder_rulebook_names_the_option_that_allows():
    found = compared(position("5 5 5 5 5 5 5 9 4"), lay=["5 5 5 5 5 5 5"])
    assert not found["classic"].verdict.legal
    assert found["jaques"].verdict.legal
    assert found["jaques"].differences == ("canasta_waives_minimum",)


def test_a_table_that_another_rulebook_forbids_has_no_verdict_there():
    where = position("9h 4c 5d", rules="samba", ours=["6h 7h 8h"])
    found = compared(where, lay=["9h on 6h 7h 8h"])
    assert found["bolivia"].verdict.legal
    assert found["classic"].verdict is None
    assert found["classic"].differences == ("sequences",)
    assert headline(found["classic"], where.rules) == "Classic: this couldn't happen"
    assert "can't be on the table" in reasons(found["classic"])[0]


def test_more_cards_than_two_packs_hold_are_put_down_to_the_packs():
    found = compared(position("K " * 9 + "4 5", rules="three-pack"), lay=["K K K K K"])
    assert found["laws-1950"].differences == ("packs",)


def test_a_run_without_suits_is_left_open_where_sequences_count():
    found = compared(position("A K Q J 9 4"), lay=["A K Q J"])
    assert found["samba"].turns_on_suits
    assert found["samba"].differences == ("sequences",)
    assert not found["club"].verdict.legal
    assert tally(list(found.values())) == "Only a rulebook with sequences might allow it"


def test_the_number_of_players_is_kept_where_it_can_be_and_told_where_not():
    where = position("A A A 9 4", players=2)
    found = compared(where, lay=["A A A"])
    assert found["club"].position.rules.players == 2
    assert "for four players" in headline(found["samba"], where.rules)


def test_the_rule_that_differs_is_told_for_both_rulebooks():
    where = position("K K 2 2 2 9 4")
    title, line = differences(compared(where, lay=["K K 2 2 2"])["club"], where.rules)
    assert title == "The rule that differs:"
    assert line.startswith("Here: ")
    assert " In Classic: " in line
