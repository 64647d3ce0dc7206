import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from trainer.engine.cards import full_pack
from trainer.engine.suits import SuitChooser
from trainer.files.problems import InputError
from trainer.formats.documents import read_documents
from trainer.formats.links import link_warnings
from trainer.formats.warnings import warnings_about, warnings_in
from trainer.notation.card_words import WRITTEN
from trainer.notation.cards import read_cards, read_groups, write_cards, write_groups
from trainer.rulebooks import shipped


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("K K Jok", "K K Jk"),
        ("KKJok", "K K Jk"),
        ("2 Joks", "Jk Jk"),
        ("Jok♠", "Jk Ks"),
        ("K(3)Q(2)", "K K K Q Q"),
        ("7(4) K[2]", "7 7 7 7 K K"),
        ("K (x3)", "K K K"),
        ("kings (3), queens(2)", "K K K Q Q"),
        ("(3)K (2)7", "K K K 7 7"),
        ("(3) kings", "K K K"),
        ("K³ 7²", "K K K 7 7"),
        ("3*kings", "K K K"),
        ("3x7s, 2 x 10s", "7 7 7 10 10"),
        ("2x7s 9h", "7s 7s 9h"),
        ("2 pairs of kings", "K K K K"),
        ("three pair of 7s", "7 7 7 7 7 7"),
        ("one pair of kings", "K K"),
        ("9 a pair of kings", "9 K K"),
        ("2 big jokers", "Jk Jk"),
        ("3 kings, 1 joker, 1 red three", "K K K Jk R3"),
        ("four, five and six of clubs", "4c 5c 6c"),
        ("K and 9 of hearts, 4 and 8 of clubs", "Kh 9h 4c 8c"),
        ("Kd, 4, 9 and J of clubs", "Kd 4c 9c Jc"),
        ("K K K, 7 of hearts", "K K K 7h"),
        ("Kd 9 7 of hearts", "Kd 9 7h"),
        ("5x3 10x3 4x4", "5 5 5 10 10 10 4 4 4 4"),
        ("2 Qs Kh Kd", "2 Qs Kh Kd"),
        ("K K * 5 5", "K K Jk 5 5"),
        ("K K 2 joker", "K K 2 Jk"),
        ("4h-5h-6h-9h", "4h 5h 6h 9h"),
        ("K-9", "K 9"),
        ("AAA K2", "A A A K 2"),
        ("9 three kings", "9 K K K"),
    ],
)
def test_what_is_plain_is_read_without_a_warning(typed, meant):
    assert (write_cards(read_cards(typed)), warnings_about("hand", typed)) == (meant, [])


@pytest.mark.parametrize(
    ("typed", "read", "other"),
    [
        ("3 10s", "B3 10s", "10 10 10"),
        ("3 kings 2 Qs", "K K K 2 Qs", "Q Q"),
        ("4 Ks, 9h", "4 Ks 9h", "K K K K"),
        ("7s x 3", "7s 7s 7s", "7 7 7"),
        ("3x7s 9h", "7s 7s 7s 9h", "7 7 7"),
        ("2 × 5", "2 2 2 2 2", "5 5"),
        ("3 * K, 9", "B3 Jk K 9", "K K K"),
        ("K * 3", "K Jk B3", "K K K"),
        ("K (3) 9", "K B3 9", "K K K"),
        ("(3) K", "B3 K", "K K K"),
        ("KKK(3)", "K K K B3", "K K K"),
        ("Q Q(2)", "Q Q 2", "Q Q"),
        ("3K 9", "B3 K 9", "K K K"),
        ("K3 9", "K B3 9", "K K K"),
        ("3 K 2 Q 9", "B3 K 2 Q 9", "K K K"),
        ("K-3, Q-2", "K B3 Q 2", "K K K"),
        ("3 king 9", "B3 K 9", "K K K"),
        ("three king", "B3 K", "K K K"),
        ("3 kings, 2 joker", "K K K 2 Jk", "Jk Jk"),
        ("2 pair of kings", "2 K K", "K K K K"),
        ("a small joker", "2", "Jk"),
        ("JOK", "Jk", "Jk K"),
        ("JoK", "Jk K", "joker"),
        ("kkjok", "K K Jk K", "Jk"),
        ("Jak", "J A K", "jack"),
        ("K K a 5", "K K A 5", "5"),
        ("4-7h Ks", "4 7h Ks", "4h 5h 6h 7h"),
        ("4h...6h", "4h 6h", "4h 5h 6h"),
        ("Q♥️ – A♥️", "Qh Ah", "Qh Kh Ah"),
        ("4-6 of clubs", "4 6c", "4c 5c 6c"),
        ("4-6 K K", "4 6 K K", "4 5 6"),
    ],
)
def test_a_likely_second_reading_is_spelt_out(typed, read, other):
    assert write_cards(read_cards(typed)) == read
    warning = warnings_about("hand", typed)[0]
    assert " was read as " in warning and warning.endswith(f'write "{other}".')


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4h to 8h", "a run .* or cards added"),
        ("20", "points"),
        ("a pair of", "not a card"),
        ("45 points", "points"),
    ],
)
def test_what_has_no_reading_says_what_it_might_be(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_cards(typed)


@pytest.mark.parametrize(
    ("typed", "groups"),
    [
        ("lay:\n  K K K 2\n  Q Q Q", ["K K K 2", "Q Q Q"]),
        ("lay: K K 2  # the kings\n  Q Q Q\n  2 on 5", ["K K 2", "Q Q Q", "2 on 5"]),
        ("lay:\n  4h 5h 6h\n  9c 10c Jc", ["4h 5h 6h", "9c 10c Jc"]),
        ("lay: K K K K K\n  K 2", ["K K K K K K 2"]),
        ("lay: K K\n  K K 2", ["K K", "K K 2"]),
        ("lay: 9h on\n  6h 7h 8h", ["9h on 6h 7h 8h"]),
    ],
)
def test_a_line_of_its_own_is_a_group(typed, groups):
    (document,) = read_documents(typed)
    assert (write_groups(read_groups(document.get("lay"))), warnings_in(document)) == (groups, [])


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("play:\n  lay: K K K 2 Q Q Q", 2, "If you meant two, put commas between them: K K K 2, Q"),
        ("lay: [4h 5h 6h\n  Ks Ks Kd]", 1, "between them: 4h 5h 6h, Ks Ks Kd."),
        ("lay: [A A A 2 on Q]", 1, "between them: A A A, 2 on Q."),
        ("id: a\nsteps:\n- do:\n    position: {Next Holds: [3 Ks]}", 4, "three kings"),
        ("hands: K 5, Q Q", 1, 'one hand. If you meant one for each partner, write "[K 5, Q Q]"'),
        ("hands:\n  K 5\n  Q Q", 1, "one for each partner"),
        ("hands: 105", 1, "a ten and a five, worth 15. If you meant 105 points"),
        ("threes: 3", 1, "a black three. If you meant three red threes"),
        ("our_threes: 2 R3", 1, "two red threes"),
        ("for_players:\n  2: {Max wilds: No}", 2, "no limit"),
        ("options: {aces_or_sevens_bonus: 0}", 1, "the usual bonus"),
        ("choices:\n- Nothing\n- “Are you saving kings?”", 3, "quotation marks"),
    ],
)
def test_a_warning_has_its_line(typed, line, words):
    (warning,) = warnings_in(read_documents(typed, "a.yaml")[0])
    assert (warning.file, warning.line) == ("a.yaml", line)
    assert words in warning.message


@pytest.mark.parametrize(
    "typed",
    [
        "lay: [K K Q, K K K K K K, 4h 5h 6h 7h 8h 9h, Q Q Q 2 on Q]",
        "hands: [555, 10]",
        "hands: K, 5",
        "options: {max_wilds: none, fewest_black_threes: 3}",
        "title: “Hint: is it frozen?”\nhint: “Count again”",
        "title: May I go out?\nhint: Ask, “May I go out?”",
        "hand: {oops: 3x7}\npile: K K wild\nours: [[[K]]]",
        "hand: [",
    ],
)
def test_no_warning(typed):
    assert warnings_in(read_documents(typed)[0]) == []


BARE = [card for card in WRITTEN.values() if not card.suit]
WORDS = "3 2 7 10 0 99 K Ks 7s a A x * ( ) [ ] - , of hearts pair kings three Jok on ³ ... red"


@examples(300)
@given(
    st.lists(st.sampled_from(BARE), min_size=1, max_size=8).map(tuple),
    st.lists(st.sampled_from(full_pack(1)), min_size=5, max_size=5),
)
def test_cards_as_the_app_writes_them_get_no_warning(bare, suited):
    for cards in (bare, SuitChooser(2).cards(bare), suited):
        assert warnings_about("hand", write_cards(cards)) == []


@pytest.mark.slow
@examples(1500)
@given(st.lists(st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([" ", ""])), max_size=6))
def test_no_text_stops_the_search_for_warnings(parts):
    text = "".join(word + gap for word, gap in parts)
    for key in ("hand", "lay", "hands", "threes"):
        assert all(warning.endswith(".") for warning in warnings_about(key, text))


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("hand: 9\nours: [K K K, K K K 2]", True),
        ("hand: 9\ntheirs: K K K, K K K 2", True),
        ("rules: samba\nposition:\n  ours: [K K K, K K K 2]", True),
        ("hand: 9\nours: [K K K]\ntheirs: [K K K 2]", False),
        ("rules: hand-and-foot\nhand: 9\nours: [K K K K K K K, K K K 2]", False),
        ("position:\n  rules: hand-and-foot\n  ours: [K K K K K K K, K K K 2]", False),
        ("side:\n  rules: hand-and-foot\n  ours: [K K K K K K K, K K K 2]", False),
        ("position:\n  rules: samba\n  ours: [K K K, K K K 2]", True),
        ("options: {Several sets: yes}\nposition:\n  ours: [K K K K K K K, K K K 2]", False),
        ("rules: whitnack\noptions: {several_sets: no}\nside:\n  ours: [K K K, K K K 2]", True),
        ("options: {packs: 3}\nposition:\n  ours: [K K K, K K K 2]", True),
        ("rules: nonsense\nhand: 9\nours: [K K K, K K K 2]", False),
        ("steps:\n- position:\n    ours: [K K K K K K K, K K K 2]", False),
    ],
)
def test_two_sets_of_a_rank_get_a_warning_where_they_are_read_as_one(text, warned):
    (document,) = read_documents(text, "ours.yaml")
    said = "The two sets of kings were read as one, K K K K K K 2."
    found = [said in warning.message for warning in warnings_in(document, shipped())]
    assert found == [True] * warned


@pytest.mark.parametrize(
    ("options", "worth"), [("", 15), ("options: {eights_and_nines_count_five: yes}", 10)]
)
def test_points_that_were_read_as_cards_are_valued_by_the_documents_rules(options, worth):
    (document,) = read_documents(f"{options}\nside:\n  hands: [85]")
    (warning,) = warnings_in(document, shipped())
    assert f"worth {worth}." in warning.message


def test_a_link_with_two_sets_of_a_rank_is_warned_of_in_the_same_way():
    link = {"hand": "9", "ours": "K-K-K-K-K-K-K,K-K-2"}
    assert "read as one" in link_warnings(link, shipped())[0]
    assert link_warnings(link | {"rules": "whitnack"}, shipped()) == []
