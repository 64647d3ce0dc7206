import pytest

from tests.engine.game.tables import KINGS, rules
from trainer.engine.scoring import Side, Tally, score, score_side, tally_impossibilities
from trainer.engine.scoring.side import canasta_bonus
from trainer.engine.scoring.totals import possible_totals
from trainer.files.problems import InputError
from trainer.formats.sides import side_from, write_side
from trainer.notation.cards import read_cards, read_melds
from trainer.rulebooks import shipped
from trainer.wording.scores import describe_item, explain_impossible_score

DIRTY, WILD, SEVENS = "K K K K K 2 2", "2 2 2 2 2 2 2", "7 7 7 7 7 7 7"
FIVE_BOOKS = [KINGS, "Q Q Q Q Q Q Q", DIRTY, "J J J J J 2 2", WILD]


def side(book, **keys):
    return side_from({"rules": book, **keys}, shipped())


@pytest.mark.parametrize(
    ("book", "keys", "total"),
    [
        ("hand-and-foot", {"ours": [KINGS, KINGS, "K K K"]}, 1000 + 170),
        ("hand-and-foot", {"hands": ["R3 B3"], "feet": ["K K 9 R3"]}, -1000 - 35),
        ("hand-and-foot", {"hands": ["R3"], "excused_threes": 1}, -500),
        ("hand-and-foot", {"ours": [KINGS, DIRTY], "went_out": True, "feet": "A"}, 900 + 160 - 20),
        ("whitnack", {"ours": [WILD, WILD, "Jk Jk Jk"]}, 3000 + 280 + 150),
        ("whitnack", {"threes": "R3 R3 R3 R3", "hands": ["R3"], "feet": ["R3"]}, 400 - 200),
        ("whitnack", {"ours": FIVE_BOOKS, "went_out": True}, 3100 + 100 + 460),
        ("league", {"special_hand": "zip-code", "hands": ["", "A A A"]}, 2500),
        ("league", {"special_hand": "Blast off", "ours": ["7 7 7"]}, 3000),
        ("league", {"special_hand": "garbage"}, 3000),
    ],
)
def test_a_side_is_scored_and_written_back(book, keys, total):
    found = side(book, **keys)
    assert score_side(found).total == total
    assert side_from(write_side(found), shipped()) == found


@pytest.mark.parametrize(
    ("book", "options", "meld", "total"),
    [
        ("hand-and-foot", {"sevens_bonus": 1500}, SEVENS, 1500 + 35),
        ("hand-and-foot", {"sevens_bonus": 1500}, "7 7 7 7 7 7 2", 300 + 50),
        ("american", {"sevens_bonus": 5000}, SEVENS, 5000 + 35),
        ("american", {"sevens_bonus": 5000}, "A A A A A A A", 2500 + 140),
        ("league", {"unfinished_all_jokers_penalty": 2500}, "Jk Jk Jk Jk 2", -2500 - 220),
        ("league", {"unfinished_all_jokers_penalty": 2500}, "Jk Jk Jk 2", -2000 - 170),
        ("league", {}, "Jk Jk Jk Jk", -2000 - 200),
        ("hand-and-foot", {"eights_and_nines_count_five": True}, "9 9 9 9 9 9 9", 500 + 35),
    ],
)
def test_a_house_figure(book, options, meld, total):
    assert score_side(Side(rules(book, **options), read_melds([meld]))).total == total


def test_eights_and_nines_at_five_count_so_in_hand_and_leave_a_bonus_alone():
    house = rules("hand-and-foot", eights_and_nines_count_five=True)
    assert (
        score_side(Side(house, hands=(read_cards("8 10"),), feet=(read_cards("9"),))).total == -20
    )
    assert canasta_bonus(house, read_melds(["8 8 8 8 8 8 8"])[0]) == 500


def test_an_exact_cut_scores_only_where_the_table_pays_for_it():
    cut = Tally(exact_cut=2)
    assert score(rules("hand-and-foot", exact_cut_bonus=100), cut).total == 200
    assert score(rules("hand-and-foot"), cut).total == 0


def test_the_items_name_the_foot_and_the_tables_own_hands():
    left = score_side(side("hand-and-foot", feet=["K R3"])).items
    assert list(map(describe_item, left)) == [
        "Cards left in hand or foot",
        "One red three left in hand or foot",
    ]
    (shown,) = score_side(side("league", special_hand="miami-pairs")).items
    assert describe_item(shown) == "Special hand: Miami pairs"


@pytest.mark.parametrize(
    ("book", "keys", "why"),
    [
        ("league", {"special_hand": "zipcode"}, "miami-pairs, zip-code, straight"),
        (
            "league",
            {"special_hand": "pairs", "ours": [KINGS], "went_out": True},
            "gone out as well",
        ),
        ("league", {"ours": [KINGS, WILD, "7 7 7"], "went_out": True}, "unfinished meld of sevens"),
        ("classic", {"feet": ["K"]}, "Nobody has a foot"),
        ("hand-and-foot", {"feet": ["K", "Q", "J"]}, "three feet"),
        ("hand-and-foot", {"feet": ["K " * 12]}, "11"),
        ("hand-and-foot", {"threes": "R3"}, "laid out"),
        ("hand-and-foot", {"ours": ["K K K", "K K K"]}, "before it starts another"),
        ("hand-and-foot", {"ours": [KINGS, KINGS], "went_out": True}, "takes one (mixed|dirty)"),
        ("hand-and-foot", {"feet": ["K", "Q"], "went_out": True}, "nobody on it has taken up"),
        ("whitnack", {"ours": FIVE_BOOKS, "feet": ["K"], "went_out": True}, "every partner"),
        ("whitnack", {"ours": [*FIVE_BOOKS[:4], SEVENS], "went_out": True}, "takes one wild"),
    ],
)
def test_a_side_that_could_not_be_is_refused(book, keys, why):
    with pytest.raises(InputError, match=why):
        side(book, **keys)


def test_a_tally_may_hold_as_many_books_as_the_packs_do():
    eight = rules("whitnack", packs=8)
    many = Tally(natural_canastas=25, wild_canastas=6, red_threes=16, melded_points=3000)
    assert not tally_impossibilities(eight, [many])
    assert score(eight, many).total in possible_totals(eight)
    (found,) = tally_impossibilities(eight, [Tally(mixed_canastas=30, melded_points=2000)] * 2)
    assert explain_impossible_score(found, eight).endswith("have cards for only 57.")
