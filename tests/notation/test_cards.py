import re
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.engine.cards import Card, Rank, full_pack
from trainer.engine.play import Group
from trainer.files.problems import InputError
from trainer.notation.card_words import WRITTEN
from trainer.notation.cards import (
    LONGEST_CARD_TEXT,
    read_card,
    read_cards,
    read_groups,
    read_melds,
    write_cards,
    write_group,
    write_groups,
    write_melds,
)

FORMS = {
    "A K Q J 10 9 8 7 6 5 4 2 Jk B3 R3": "A K Q J 10 9 8 7 6 5 4 2 Jk B3 R3",
    "3 3h 3s 3D": "B3 3h 3s 3d",
    "Q-Q-Q + 5-5-2": "Q Q Q 5 5 2",
    "4,4,2, Joker": "4 4 2 Jk",
    "Q–Q—Q": "Q Q Q",
    "K; K and 2": "K K 2",
    "K\u00a0K\t5.": "K K 5",
    "QQ": "Q Q",
    "555 K": "5 5 5 K",
    "101010": "10 10 10",
    "222JoJo": "2 2 2 Jk Jk",
    "KsKh10d": "Ks Kh 10d",
    "QQ*": "Q Q Jk",
    "K♠ K♠️ 10♡ KS Td": "Ks Ks 10h Ks 10d",
    "K ♠ Q ♥": "Ks Qh",
    "♠K ♥10": "Ks 10h",
    "🂡🂾": "As Kh",
    "Joker Jo Jkr JK * ★ 🃏": "Jk Jk Jk Jk Jk Jk Jk",
    "J K": "J K",
    "JKh": "J Kh",
    "3 kings": "K K K",
    "3kings": "K K K",
    "three 10s": "10 10 10",
    "3 10's": "10 10 10",
    "two Qs": "Q Q",
    "two Q’s": "Q Q",
    "2 Qs": "2 Qs",
    "a joker": "Jk",
    "an ace": "A",
    "deuce": "2",
    "red three": "R3",
    "a red three": "R3",
    "black trey": "B3",
    "two red threes": "R3 R3",
    "2 black 3s": "B3 B3",
    "three threes": "B3 B3 B3",
    "red three K Q": "R3 K Q",
    "7 of hearts": "7h",
    "a 7 of hearts": "7h",
    "three of diamonds": "3d",
    "two sevens of clubs": "7c 7c",
    "ace of spades, king of spades": "As Ks",
    "Kx3": "K K K",
    "K × 3 Qx2": "K K K Q Q",
    "3xK": "K K K",
    "10x3 Jkx2 5hx2": "10 10 10 Jk Jk 5h 5h",
    "six 4s": "4 4 4 4 4 4",
    "2 sixes": "6 6",
    "king queen ten nine": "K Q 10 9",
    "a pair of kings": "K K",
    "two kings and a joker": "K K Jk",
    "two kings and a 2": "K K 2",
    "3 kings a joker": "K K K Jk",
    "3 kings, two Qs, a joker and a deuce; 555 Td": "K K K Q Q Jk 2 5 5 5 10d",
    "A A Joker": "A A Jk",
    "A 3 kings": "A K K K",
    "A two Qs": "A Q Q",
    "A 5": "A 5",
    "K K and A 5": "K K A 5",
    "2 jokers 2": "Jk Jk 2",
    "none": "",
    "": "",
}
# In these, the capitals are what settle the reading.
CASED = {"K K and A 5"}


@pytest.mark.parametrize(("typed", "meant"), FORMS.items())
def test_cards_are_read_as_players_type_them_in_any_case(typed, meant):
    cases = [typed] if typed in CASED else [typed, typed.upper(), typed.lower()]
    assert [write_cards(read_cards(text)) for text in cases] == [meant] * len(cases)


MIXABLE = [typed for typed in FORMS if typed not in {*CASED, "none", "A 5"}]


def may_share_a_suit(forms):
    """In "K Q, ace of spades" all three are spades, as in "4, 5 and 6 of clubs"."""
    first, second = forms
    return FORMS[first][-1:] in "AKQJ0987654" and re.search(" of (spade|heart|diam|club)", second)


@examples(300)
@given(
    st.lists(st.sampled_from(MIXABLE), min_size=4, max_size=4, unique=True),
    st.sampled_from([", ", "; ", " and ", " + ", "\n"]),
)
def test_forms_mix_with_any_separator(chosen, separator):
    assume(separator not in (", ", " and ") or not any(map(may_share_a_suit, pairwise(chosen))))
    text = separator.join(chosen)
    assert write_cards(read_cards(text)).split() == " ".join(map(FORMS.get, chosen)).split()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("K K A Joker", "K K A Jk"),
        ("K K a joker", "K K Jk"),
        ("A A a joker", "A A Jk"),
        ("K, A, Joker", "K A Jk"),
        ("A K Joker", "A K Jk"),
        ("QQJk", "Q Q Jk"),
        (["10", "J", 2], "10 J 2"),
        (555, "5 5 5"),
        (None, ""),
    ],
)
def test_capitals_and_lists_settle_what_is_meant(typed, meant):
    assert write_cards(read_cards(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("K K wild", ("joker", "two")),
        ("two wilds", ("joker", "two")),
        ("X", ("joker", "ten")),
        ("K X 3 x", ("joker", "ten")),
        ("QQJK", ("joker", "jack and a king")),
        ("k k a joker", ("one card", "an ace")),
        ("A Joker K K", ("one card", "an ace")),
        ("K two 5 5", ("two of that card", "a two and then")),
        ("**K K**", ("bold type", "jokers")),
        ("K*3", ("several", "joker")),
    ],
)
def test_what_could_be_read_two_ways_names_both(typed, readings):
    with pytest.raises(InputError) as refusal:
        read_cards(typed)
    assert all(reading in str(refusal.value) for reading in readings)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("010", "not a card"),
        ("no", "not a card"),
        ("11", "not a card"),
        ("2 quens", 'Did you mean "queens"'),
        ("kings", "how many"),
        ("red king", "Only threes"),
        ("red 3c", "heart or a diamond"),
        ("K? Q?", "suit sign"),
        ("2 on Q", "belongs in a play"),
        (True, "Cards are needed"),
        ({"K": 3}, "Cards are needed"),
        ("Kx999999999999", "more than 200 cards"),
        ("K " * 201, "more than 200 cards"),
        (["Kx150", "Qx150"], "more than 200 cards"),
        (" " * (LONGEST_CARD_TEXT + 1), "characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_cards_is_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_cards(typed)


def test_a_hand_may_be_three_whole_packs():
    assert read_cards(write_cards(full_pack(3))) == full_pack(3)


def test_one_card_means_exactly_one():
    assert read_card("a king") == Card(Rank.KING)
    with pytest.raises(InputError, match='"K K" is 2'):
        read_card("KK")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Q-Q-Q + 5-5-2", ["Q Q Q", "5 5 2"]),
        (["Q-Q-Q + 5-5-2"], ["Q Q Q", "5 5 2"]),
        ("Q-Q-Q 5-5-2", ["Q Q Q", "5 5 2"]),
        ("QQQ 552", ["Q Q Q", "5 5 2"]),
        ("three kings three 5s", ["K K K", "5 5 5"]),
        ("4,4,2, Joker", ["4 4 2 Jk"]),
        ("K K K, 5 5 5", ["K K K", "5 5 5"]),
        ("K,K,K; 5,5,2", ["K K K", "5 5 2"]),
        ("K; K; 2", ["K K 2"]),
        ("Q Q + 2", ["Q Q 2"]),
        ("Q Q Q, 2 2 2", ["Q Q Q", "2 2 2"]),
        ("[K K K] [5 5 5]", ["K K K", "5 5 5"]),
        ("two kings and a joker, three fives", ["K K Jk", "5 5 5"]),
        ("K, 5", ["K", "5"]),
        ("A A A, 2 on Q", ["A A A", "2 on Q"]),
        ("Q, Q, Q, 2 on K", ["Q Q Q", "2 on K"]),
        ("2 and Jk on the queens", ["2 Jk on Q"]),
        ("2 on Q and Jk on 5", ["2 on Q", "Jk on 5"]),
        (["9h on 6h 7h 8h"], ["9h on 6h 7h 8h"]),
        (["9h, 10h ON 6h, 7h, 8h"], ["9h 10h on 6h 7h 8h"]),
        (["2 on Q, Q, Q"], ["2 on Q Q Q"]),
        (["8, 9, 10, J"], ["8 9 10 J"]),
        (["8 9 10 J"], ["8 9 10 J"]),
        (["K K K 5 5 5"], ["K K K 5 5 5"]),
        (["K", "K", "2"], ["K K 2"]),
        (["K", "K", "K", "5", "5", "2"], ["K K K", "5 5 2"]),
        (["K", "5"], ["K", "5"]),
        (["K", "2"], ["K", "2"]),
        (["8h", "9h", "10h"], ["8h", "9h", "10h"]),
        (["Q Q Q", "2"], ["Q Q Q", "2"]),
        ([["A", "A", "A"]], ["A A A"]),
        ([["A", "A", "2"], ["2 on Q"]], ["A A 2", "2 on Q"]),
        ([], []),
        ("", []),
    ],
)
def test_groups_are_parted_as_meant(typed, meant):
    assert write_groups(read_groups(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["K", "K", "2", "5", "5"], "which group each wild"),
        ("K, K, 2, 2 on Q", "which group each wild"),
        ("K K, 2 and Jk on Q", "which group each wild"),
        ("8h, 9h, 10h", "could be one sequence"),
        ("2 on", "a meld after it"),
        ("2 on Q on K", 'only one "on"'),
        ([[["K"]]], "Cards are needed"),
    ],
)
def test_groups_that_are_unclear_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_groups(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["K", "K", "K"], ["K K K"]),
        (["6h", "7h", "8h"], ["6h 7h 8h"]),
        ("K K K, 5 5 5", ["K K K", "5 5 5"]),
        ("K K K 5 5 5", ["K K K", "5 5 5"]),
        ("K K 2 5 5 Jk", ["K K 2 5 5 Jk"]),
        (["K K K", "5 5 5", "K K 2"], ["K K K K K 2", "5 5 5"]),
        (["4h 5h 6h", "4h 5h 6h"], ["4h 5h 6h", "4h 5h 6h"]),
    ],
)
def test_melds_on_the_table(typed, meant):
    assert [sorted(m.split()) for m in write_melds(read_melds(typed))] == [
        sorted(m.split()) for m in meant
    ]


def test_a_meld_on_the_table_has_no_on():
    with pytest.raises(InputError, match="is a play"):
        read_melds(["Q Q Q", "2 on Q"])


any_card = st.sampled_from(list(WRITTEN.values()))


@examples(500)
@given(st.lists(any_card, min_size=1, max_size=6), st.lists(any_card, max_size=6))
def test_written_cards_and_groups_read_back(cards, on):
    group = Group(tuple(cards), tuple(on))
    assert read_cards(write_cards(group.cards).lower()) == group.cards
    assert read_groups([write_group(group)]) == (group,)
    assert read_groups([write_group(group).upper()]) == (group,)
