import pytest

from trainer.engine.hand_shapes import SpecialHandRule, read_shapes
from trainer.engine.rulebook import OPTIONS
from trainer.formats.documents import read_documents
from trainer.rulebooks import load, shipped
from trainer.rulebooks.loader import load_documents
from trainer.rulebooks.typed_options import SpecialHandModel

HANDS = "id: a\noptions:\n  special_hand_list:\n  - {name: A, shape: 7 7, award: 1}\n"


def loaded(text):
    return load_documents(read_documents(text, "ours.yaml"), shipped())


def house(text, extends="classic"):
    found = loaded(f"id: ours\nextends: {extends}\n{text}")
    assert not found.problems
    return found.books["ours"]


def test_twelve_rulebooks_ship_without_a_problem_and_classic_comes_first():
    assert not load().problems
    assert len(shipped()) == 12 and next(iter(shipped())) == "classic"


def test_a_house_rulebook_changes_only_what_it_names():
    rules, base = house("options: {target: 7500}", "samba").rules(), shipped()["samba"].rules()
    assert [o for o in OPTIONS if getattr(rules, o) != getattr(base, o)] == ["target"]


def test_a_change_for_everyone_overrides_the_base_s_figure_for_two_players():
    two = house("options: {hand_size: 12}").rules(2)
    assert (two.hand_size, two.draw) == (12, 2)


def test_a_change_for_one_number_of_players_leaves_the_others():
    book = house("for_players: {2: {hand_size: 13, canastas_to_go_out: 1}}", "jaques")
    assert [book.rules(n).hand_size for n in (2, 3, 4)] == [13, 13, 11]


def test_a_ruling_lapses_with_its_option_and_the_house_is_cited_for_the_change():
    book = house("name: Ours\noptions: {minimums: {0: 60}}\nrulings: [Tea comes first.]", "jaques")
    said = [ruling.text for ruling in book.rulings]
    assert said[-1] == "Tea comes first." and not any("up to 1,500" in text for text in said)
    assert book.cite("below-minimum", "minimums") == "House rules: Ours"
    assert book.cite("red-three") == "Jaques booklet, section 6a"


@pytest.mark.parametrize(
    ("written", "option", "value"),
    [
        ("Target: 7,500", "target", 7500),
        ("Wild Melds: Allowed", "wild_melds", "allowed"),
        ("max_wilds: no limit", "max_wilds", None),
        ("talons: 4, 3", "talons", (4, 3)),
        ("talons: [5]", "talons", (5,)),
        ("three_bonus_totals: none", "three_bonus_totals", {}),
        ("sequences: Yes", "sequences", True),
        ("Minimums by deal: 125 / 155 / 180", "minimums_by_deal", (125, 155, 180)),
        ("minimums_by_deal: 50,90,120, then 150.", "minimums_by_deal", (50, 90, 120, 150)),
        ("minimums_by_deal: 50-90-120", "minimums_by_deal", (50, 90, 120)),
        ("minimums_by_deal: {2: 90, 1: 50}", "minimums_by_deal", (50, 90)),
        ("pile_cards_taken: All", "pile_cards_taken", None),
    ],
)
def test_options_are_read_as_people_write_them(written, option, value):
    assert getattr(house(f"options:\n  {written}").rules(), option) == value


def test_special_hands_are_read_as_people_write_them():
    book = house(
        """options:
  Special Hand List:
    - Name: Zip code
      Shape: 2-2-3-3-4
      Wild group: Yes
      AWARD: 2,500
    - {name: Garbage, shape: [4, 4, 3, 3], award: 2,000, wins game: no}
""",
        "league",
    )
    assert book.rules().special_hand_list == (
        SpecialHandRule(name="Zip code", shape="2-2-3-3-4", award=2500, wild_group=True),
        SpecialHandRule(name="Garbage", shape="4, 4, 3, 3", award=2000),
    )


@pytest.mark.parametrize(
    ("typed", "shape"),
    [
        ("4433", "4, 4, 3, 3"),
        ("Seven pairs", "2, 2, 2, 2, 2, 2, 2"),
        ("three groups of four and a pair of like wilds", "4, 4, 4, 2 like wilds"),
        ("one three, 1 two, two sevens, 4, 4, a pair", "1 three, 1 two, 2 sevens, 4, 4, 2"),
    ],
)
def test_a_shape_may_be_worded_as_on_a_club_s_sheet(typed, shape):
    hand = SpecialHandModel(name="Ours", shape=typed, award=1)
    assert hand.shapes == read_shapes(shape)


def test_own_rules_follow_those_of_the_rulebook_extended():
    books = loaded(
        "id: a\nOwn rules: You may look back, three discards at most.\n---\n"
        "id: b\nextends: a\nown_rules:\n  - No table talk.\n  - No  table talk."
    ).books
    assert books["b"].own_rules == ("You may look back, three discards at most.", "No table talk.")


def test_players_may_be_written_in_words_between_figures():
    assert house("players: 2, 3 or 4").players == (2, 3, 4)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("id: a\nextends: clasic", 2, 'Did you mean "classic"?'),
        ("id: a\noptions:\n  max_wild: 2", 3, 'Did you mean "max_wilds"?'),
        ("id: a\noptions:\n  draw: 1\n  packs: 9", 4, "at most 8"),
        ("id: a\noptions:\n  upcard: hidden", 3, "Choose from covered"),
        ("id: a\noptions:\n  sequences: maybe", 3, "Yes or no"),
        ("id: a\noptions:\n  minimums: 50", 3, "pairs of figures"),
        ("id: a\noptions:\n  draw: 1\n  draw: 2", 4, "given twice"),
        ("id: a\noptions: [", 2, "never closed"),
        ("id: a\nfor_players:\n  2: {draw: 2}", 2, "for 4 players, not 2"),
        ("id: a\nsources:\n  too-many-wild: x", 3, "no fault or option"),
        ("id: a\nformat: 2", 2, "reads format 1"),
        ("id: a\nextends: a", 2, "round in a circle"),
        ("id: classic", 1, "already a rulebook"),
        ("name: Ours", 1, '"id" is missing'),
        ("id: a\nfor_players:\n  4:\n    draw: 1\n    sambas_to_go_out: 1", 5, "needs a samba"),
        (f"id: a\nown_rules:\n  - Fine.\n  - {'long ' * 70}", 4, "300 characters"),
        (f"id: a\nown_rules: [{'a, ' * 21}]", 2, "the limit is 20"),
        ("id: a\noptions:\n  minimums_by_deal: {0: 50, 1500: 90}", 3, "each deal in turn"),
        ("id: a\noptions:\n  minimums_by_deal: 50, -90", 3, "at least 0"),
        (f"{HANDS}  - name: B\n    shape: 4, 4, 3\n    award: 1", 6, "these come to 11"),
        (f"{HANDS}  - name: B\n    shape: 7 dogs, 7\n    award: 1", 6, "“7 dogs” is not a group"),
        (f"{HANDS}  - name: B\n    shape: 7, 7\n    award: lots", 7, "whole number"),
        (f"{HANDS}  - name: B\n    shape: 7, 7\n    awrd: 1", 7, 'Did you mean "award"?'),
        (f"{HANDS}  - shape: 7, 7\n    name: a!\n    award: 1", 6, '"a!" is listed twice'),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_line(text, line, words):
    found = loaded(text)
    (problem,) = found.problems
    assert (problem.file, problem.line) == ("ours.yaml", line)
    assert words in problem.message
    assert found.books == shipped()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("natural_canastas_to_go_out: 2", "more natural canastas"),
        ("sambas_to_go_out: 2, sequences: yes", "more sambas"),
        ("sambas_to_go_out: 1", "sequences are not allowed"),
        ("minimums: {100: 50}", "begin at a score of 0"),
        ("hand_size: 20, cards_under_turn_card: 20", "cards to draw from"),
        ("special_hands: yes", "A special hand is 14 cards"),
        ("wilds_on_canasta: any-number, closed_canastas: yes", "both be closed"),
        ("wild_meld_first: yes", "no such meld"),
        ("max_wilds: 6, closed_canastas: yes", "no room"),
    ],
)
def test_options_that_contradict_each_other_are_refused_in_words(options, words):
    (problem,) = loaded(f"id: a\noptions: {{{options}}}").problems
    assert words in problem.message and problem.line == 2


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("top_card_onto_canasta", "takes no more cards"),
        ("top_card_onto_canasta", "by itself"),
        ("natural_and_wild_take_pile", "always needs a natural pair"),
        ("concealed_waives_minimum", "must keep two"),
    ],
)
def test_asking_for_what_the_base_rules_out_is_refused(option, words):
    problems = loaded(f"id: a\nextends: american\noptions:\n  {option}: yes").problems
    assert any(words in problem.message and problem.line == 4 for problem in problems)


def test_an_inherited_option_left_idle_is_no_contradiction():
    assert (
        house("options: {natural_pair_always: yes, closed_canastas: yes}").rules().closed_canastas
    )


def test_files_load_in_any_order_and_a_broken_one_stops_no_other(tmp_path):
    (tmp_path / "a.yaml").write_text("id: child\nextends: parent\noptions: {draw: 2}")
    (tmp_path / "b.yaml").write_text("id: broken\noptions: {draw: many}")
    (tmp_path / "c.yaml").write_text("id: parent\nextends: club\noptions: {target: 3000}", "utf-16")
    found = load([tmp_path])
    child = found.books["child"].rules()
    assert (child.draw, child.target, child.wild_share) == (2, 3000, "no-more-than-naturals")
    assert [(problem.file[-6:], problem.line) for problem in found.problems] == [("b.yaml", 2)]


@pytest.mark.parametrize(("asked", "given"), [(2, 2), (4, 4), (9, 4), (None, 4)])
def test_a_number_of_players_with_no_game_gets_the_usual_one(asked, given):
    assert shipped()["classic"].rules_or_usual(asked).players == given
