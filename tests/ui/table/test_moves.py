import json
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from trainer.engine.judge import judge
from trainer.formats.positions import play_from, position_from
from trainer.rulebooks import shipped
from trainer.ui.table.display import Allow, TableDisplay
from trainer.ui.table.faces import face_css
from trainer.ui.table.moves import marked, play_of, read_staging, staging_of

BOOK = "K K K K K K K"
AT_THE_PILE = {"stage": "draw", "hand": "8 8 K 2", "ours": ["Q Q Q"], "pile": "7d 5c 8"}


def display_of(written, **settings):
    return TableDisplay(position_from(written, shipped()), **settings)


@pytest.mark.parametrize(
    ("settings", "sent"),
    [
        ({}, False),
        ({"see_pile": True, "allow": Allow.CLAIM}, False),
        ({"see_pile": True, "allow": Allow.NOTHING}, False),
        ({"see_pile": True}, True),
    ],
)
def test_the_buried_pile_is_sent_only_when_it_may_be_seen_and_played(settings, sent):
    data = json.dumps(display_of({**AT_THE_PILE, "next_holds": "9s"}, **settings).data())
    assert ("seven of diamonds" in data) is sent
    assert "nine" not in data


@pytest.mark.parametrize(
    "message",
    [
        None,
        "K K K",
        {"melds": 3},
        {"melds": [{"claim": [0]}]},
        {"melds": [{"claim": ["h9"]}]},
        {"melds": [{"claim": ["p0"]}]},
        {"melds": [{"claim": ["h0", "h0"]}]},
        {"melds": [{"lay": ["h0"]}]},
        {"melds": [{}] * 1000},
        {"discard": "h0"},
        {"score": 1},
    ],
)
def test_a_message_that_the_table_could_not_have_sent_is_refused(message):
    with pytest.raises(ValueError, match=r"validation error|unknown|does not offer"):
        read_staging(message, display_of(AT_THE_PILE))


@pytest.mark.parametrize(
    ("written", "play"),
    [
        (AT_THE_PILE, {"claim": ["8 8 8"], "lay": ["2 on 8"], "discard": "7d"}),
        (AT_THE_PILE, {"claim": ["8 8 8", "2 on Q"]}),
        ({"hand": "Q K K K 4 5", "ours": ["Q Q Q"]}, {"lay": ["K K K", "Q"]}),
        (
            {"rules": "samba", "hand": "8h 4s 5s 6s Kd Kc", "ours": ["5h 6h 7h", "9h 10h Jh"]},
            {"lay": ["8h on 9h 10h Jh", "4s 5s 6s"]},
        ),
        (
            {"rules": "hand-and-foot", "hand": "K K K K 2", "ours": [BOOK, "K K K K K"]},
            {"lay": ["K 2", "K K K"]},
        ),
        (
            {**AT_THE_PILE, "rules": "whitnack", "hand": "8 8 8 8 2", "ours": ["8 8 8 8 8"]},
            {"claim": ["8 8", "8 8 8"], "discard": "2"},
        ),
        (
            {"rules": "bolivia", "hand": "2c Kd Kc", "ours": ["2h 2d Jk"]},
            {"lay": ["2c on 2h 2d Jk"]},
        ),
    ],
)
def test_a_play_that_is_shown_and_sent_back_leaves_the_same_table(written, play):
    display, play = display_of(written, see_pile=True), play_from(play)
    staging = read_staging(staging_of(play, display).model_dump(), display)
    first, second = (
        judge(display.position, play),
        judge(display.position, play_of(staging, display)),
    )
    assert first.legal
    assert second.legal
    assert sorted(map(str, first.after.ours)) == sorted(map(str, second.after.ours))


def test_a_fault_marks_the_cards_of_its_own_group_and_not_their_twins():
    display = display_of({"hand": "K K 2 9 2 5 6", "ours": ["Q Q Q"]})
    staging = read_staging(
        {"melds": [{}, {"lay": ["h0", "h1", "h2"]}, {"lay": ["h3", "h4"]}]}, display
    )
    faults = judge(display.position, play_of(staging, display)).faults
    assert marked(faults, staging, display.cards) == ["h3", "h4"]


@pytest.mark.parametrize(
    ("meld", "words", "suits"),
    [
        ("Ks Ks Kc Kc Kh Kh Kd", "Natural canasta", "hd"),
        ("Kh Kh Kd Kd 2 2 Jk", "Mixed canasta", "sc"),
    ],
)
def test_a_canasta_shows_its_kind_by_its_top_card_and_in_words(meld, words, suits):
    canasta = display_of({"hand": "4", "ours": [meld]}).data()["ours"][0]["canasta"]
    assert canasta["words"] == words
    assert canasta["top"]["face"][-1] in suits


def test_every_card_has_a_well_formed_picture_of_its_own():
    pictures = {unquote(rule.split(",", 1)[1][:-3]) for rule in face_css().splitlines()}
    assert len(pictures) == 53
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
