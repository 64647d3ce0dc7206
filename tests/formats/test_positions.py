import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.links import read_query
from trainer.engine.cards import full_pack
from trainer.engine.play import Group, Play
from trainer.engine.position import Position, Stage
from trainer.files import limits
from trainer.files.problems import InputError
from trainer.files.yaml_writer import write_document
from trainer.formats.documents import read_documents
from trainer.formats.fields import FileModel
from trainer.formats.links import has_position, read_params, write_params
from trainer.formats.positions import (
    PositionModel,
    play_from,
    position_from,
    read_position,
    read_position_and_play,
    write_play,
    write_position,
)
from trainer.notation.cards import read_cards, read_melds
from trainer.rulebooks import shipped


def position(text):
    return read_position(read_documents(text, "f")[0], shipped())


def test_only_the_hand_is_needed():
    assert position("hand: K 5") == Position(shipped()["classic"].rules(), read_cards("K 5"))


def test_a_position_as_typed_is_the_clean_one():
    typed = "RULES: Club\nScore: 1,600\nHand: two Qs and a joker\nOurs: 9,9,9\nPartner says: No"
    clean = "rules: club\nscore: 1600\nhand: Q Q Jk\nours: [9 9 9]\npartner_says: false"
    assert position(typed) == position(clean)
    assert write_position(position(typed)) == {
        "rules": "club",
        "score": 1600,
        "hand": "Q Q Jk",
        "ours": ["9 9 9"],
        "partner_says": False,
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("hand: K\nrules: clasic", 2, 'Did you mean "classic"'),
        ("hand: K\nplayers: 9", 2, "players, not 9"),
        ("score: 0\nhand: Kx9", 2, "king"),
        ("hand: K\nours: [Q 5 4]", 2, ""),
        ("hand: K\nstock: -1", 2, "at least 0"),
        ("hand: K\nstage: drwa", 2, 'Did you mean "draw"'),
        ("score: 0\nhand:", 2, '"hand" is missing'),
        ("hand: K\nlay: [K K K]", 2, '"lay" is not a key'),
    ],
)
def test_a_bad_position_is_refused_at_its_line(text, line, cause):
    with pytest.raises(InputError) as refusal:
        position(text)
    [problem] = refusal.value.problems
    assert (problem.file, problem.line) == ("f", line)
    assert cause in problem.message


def test_a_nested_position_takes_its_rules_from_outside_and_keeps_its_lines():
    class Puzzle(FileModel):
        position: PositionModel

    rules = shipped()["club"].rules()
    good, bad = read_documents("position:\n  hand: K\n---\nposition:\n  score: 0\n  hand: Kx9", "f")
    assert good.validate(Puzzle).position.to_position(rules).rules is rules
    with pytest.raises(InputError, match="f, line 6: "):
        bad.validate(Puzzle).position.to_position(rules)


def test_a_play_is_passed_over_or_needed():
    assert position("hand: K\nplay: {lay: nonsense}") == position("hand: K")
    with pytest.raises(InputError, match='"play" is missing'):
        read_position_and_play(read_documents("hand: K")[0], shipped())


def test_a_claim_after_the_draw_is_left_for_the_judge():
    [document] = read_documents("hand: 8 8\nplay:\n  claim: [8 8 8]")
    assert read_position_and_play(document, shipped())[1] == Play((Group(read_cards("888")),))


def test_a_discard_of_none_is_no_discard():
    assert play_from({"discard": "none"}) == play_from({"discard": ""}) == Play()


def test_a_position_from_no_file_is_refused_without_a_line():
    with pytest.raises(InputError) as refusal:
        position_from({"hand": "Kx9"}, shipped())
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [("", None)]


@st.composite
def turns(draw):
    def one_of(*choices):
        return draw(st.sampled_from(choices))

    book = shipped()[one_of(*shipped())]
    cards = st.sampled_from([card for card in full_pack(1) if not card.is_three])
    pack = tuple(draw(st.lists(cards, max_size=22, unique=True)))
    piled = draw(st.integers(0, 3))
    turn = Position(
        book.rules(one_of(*book.players)),
        hand=pack[piled:],
        stage=one_of(*Stage),
        score=draw(st.integers(-500, 4000)),
        ours=read_melds(one_of([], ["Ks Kh Kd"], ["9s 9h 9c", "5s 5h 2d"])),
        pile=pack[:piled],
        melded=one_of(None, False),
        partner_says=one_of(None, True, False),
        stock=one_of(None, 0, 20),
        our_threes=read_cards(
            one_of("", "R3", "3h 3d") if book.options.red_threes_laid_out else ""
        ),
        deal=one_of(1, 3),
        foot=one_of(None, 0),
        partner_in_foot=one_of(True, False),
    )
    three = tuple(draw(st.lists(cards, min_size=3, max_size=3)))
    group = Group(three, tuple(draw(st.lists(cards, max_size=2))))
    return turn, Play(one_of((), (group,)), (group, Group((draw(cards),))), draw(st.none() | cards))


@pytest.mark.slow
@examples(200)
@given(turns())
def test_positions_and_plays_come_back_from_files_and_links(drawn):
    (turn, play), books = drawn, shipped()
    assert position_from(write_position(turn), books) == turn
    assert play_from(write_play(play)) == play
    text = write_document({**write_position(turn), "play": write_play(play)})
    assert read_position_and_play(read_documents(text)[0], books) == (turn, play)
    assert read_query(urlencode(write_params(turn, play)), books) == (turn, play)
    assert read_params(write_params(turn), books) == (turn, None)


def test_threes_laid_out_are_refused_where_they_stay_in_the_hand():
    with pytest.raises(InputError, match="Nothing is laid out under these rules"):
        position("rules: hand-and-foot\nhand: K\nour_threes: R3")


def test_a_link_is_readable():
    turn = position("rules: club\nscore: -50\nhand: K 2\nours: [Q Q Q, 9 9 9]")
    query = urlencode(write_params(turn, play_from({"lay": ["2 on Q"]})), safe=",")
    assert query == "rules=club&score=-50&hand=K-2&ours=Q-Q-Q,9-9-9&lay=2-on-Q"


def test_a_link_may_carry_other_parameters():
    link = "utm_source=mail&Hand=K+K%E2%99%A0"
    assert read_query(link, shipped()) == (position("hand: K Ks"), None)
    assert has_position({"Hand": "K"})
    assert not has_position({"page": "2"})


@pytest.mark.parametrize(
    ("link", "cause"),
    [("hand=" + "-" * limits.LINK, "too long"), ("hand=K&Hand=Q", "twice"), ("pile=K", "missing")],
    ids=["long", "doubled", "no hand"],
)
def test_a_bad_link_is_refused(link, cause):
    with pytest.raises(InputError, match=cause):
        read_query(link, shipped())


def test_the_manual_has_every_key_and_its_examples_read():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [key for key in PositionModel.model_fields if f"`{key}`" not in manual] == []
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert [len(position(example).hand) for example in examples[:2]] == [9, 9]
    assert read_query(re.findall(r"\?(rules=\S+)", manual)[0], shipped())[1].discard


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Hand and Foot", "tuesday"),
        ("hand-and-foot", "hand-and-foot"),
        ("Whitnack", "whitnack"),
        ("built-in-league", "league"),
    ],
)
def test_a_club_s_rulebook_keeps_a_name_that_now_ships(written, meant):
    ours = replace(shipped()["classic"], id="tuesday", name="Hand and Foot")
    (document,) = read_documents(f"rules: {written}\nhand: K")
    assert read_position(document, {**shipped(), "tuesday": ours}).rules.book.id == meant
