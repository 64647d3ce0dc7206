"""Guided deals: their stories happen under every shipped table, and nothing can break them."""

from collections import Counter
from random import Random
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.support.examples import examples
from tests.support.guided_deals import STACKED, TABLES, played, script_of
from tests.support.strategies import house_rules
from trainer.content.deals.script import Aim, Cue, GuidedDeal
from trainer.content.deals.story import LEARNER, learners_events, met, turns
from trainer.content.lessons import Step
from trainer.engine.cards import Rank, full_pack
from trainer.engine.game import Discard, Draw, GameStage, Happened, random_action
from trainer.engine.melds import Meld
from trainer.rulebooks import shipped

CLASSIC, AMERICAN = shipped()["classic"].rules(), shipped()["american"].rules()
LEAGUE, HAND_AND_FOOT, WHITNACK = (
    shipped()[book].rules() for book in ("league", "hand-and-foot", "whitnack")
)
FIRST = script_of("first-deal", CLASSIC).deal


def ending(deal, rules, *learner):
    *_, game = played(deal, rules, *learner)
    return game.deal.view(LEARNER)


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_the_first_deal_tells_its_whole_story_in_a_few_turns(rules):
    view = ending(FIRST, rules)
    story = [
        (event.kind, event.seat == LEARNER)
        for event in view.events
        if view.table.side_of(event.seat) == view.side
    ]
    beats = [
        (Happened.DREW, True),
        (Happened.LAID, True),
        *[(Happened.LAID, False)] * rules.has_partner,
        (Happened.CLAIMED, True),
        (Happened.CANASTA, True),
        *[(Happened.TOOK_FOOT, True)] * bool(rules.foot_size),
        (Happened.WENT_OUT, True),
    ]
    if rules.canastas_to_go_out > 2 and not rules.has_partner:
        # The pile is left to grow for a turn, since five books need its cards.
        beats[2:4] = beats[3], beats[2]
    firsts = [story.index(beat) for beat in beats]
    assert firsts == sorted(firsts)
    assert turns(view) <= (3 if rules.has_partner else 4)


@pytest.mark.parametrize("rules", [rules for rules in TABLES if rules.foot_size], ids=str)
def test_with_a_foot_the_learner_makes_a_dirty_book_and_then_a_clean_one(rules):
    events = learners_events(ending(FIRST, rules))
    dirty, *later = (Meld.of(e.cards) for e in events if e.kind is Happened.CANASTA)
    assert dirty.wilds
    assert any(not book.wilds for book in later)


def test_the_older_first_deals_keep_their_cards_since_learners_logs_replay_them():
    older = [rules for rules in TABLES if not rules.foot_size and rules.book.id != "league"]
    cards = (c for rules in older for game in played(FIRST, rules) for c in game.deal.cards)
    assert f"{crc32(' '.join(map(str, cards)).encode()):08x}" == "6f5cd2ea"


@pytest.mark.slow
@pytest.mark.parametrize("lesson", STACKED[1:])
def test_a_chapters_deal_is_short_and_leaves_its_aims_to_the_learner(lesson):
    for rules in TABLES:
        deal = script_of(lesson, rules).deal
        first, *_, last = (game.deal.view(LEARNER) for game in played(deal, rules))
        assert not any(met(aim, first) for aim in deal.aims), rules
        assert all(met(aim, last) for aim in deal.aims), rules
        assert turns(last) - turns(first) <= 4, rules


@pytest.mark.parametrize(
    "option",
    [
        {"max_wilds": 0},
        {"rule_of_five": True},
        {"first_answer_is_no": True, "asking_partner": "required"},
        {"natural_canastas_to_go_out": 1},
        {"canastas_to_go_out": 2, "must_discard": True},
        {"minimums": {0: 120}},
        {"hand_size": 15, "draw": 2},
    ],
    ids=str,
)
def test_the_story_happens_under_house_rules(option):
    view = ending(FIRST, CLASSIC.changed(**option))
    assert all(met(aim, view) for aim in FIRST.aims)
    assert turns(view) <= 5


@pytest.mark.parametrize(
    "option",
    [
        {"minimums_by_deal": [120, 150]},
        {"natural_canastas_to_go_out": 2, "mixed_canastas_to_go_out": 3, "canastas_to_go_out": 5},
        {"natural_canastas_to_go_out": 2, "mixed_canastas_to_go_out": 0},
        {"must_discard": False, "last_discard_forbidden": True},
        {"closed_canastas": False, "draw": 3, "foot_size": 14},
        {"pile_cards_taken": 3, "partner_must_be_in_foot": True, "asking_partner": "required"},
    ],
    ids=str,
)
def test_the_story_happens_under_a_hand_and_foot_clubs_rules(option):
    view = ending(FIRST, HAND_AND_FOOT.changed(**option))
    assert all(met(aim, view) for aim in FIRST.aims)
    assert turns(view) <= 5


@pytest.mark.parametrize("rules", [CLASSIC, AMERICAN, LEAGUE, HAND_AND_FOOT, WHITNACK], ids=str)
def test_whoever_throws_a_king_away_and_passes_the_pile_over_still_goes_out(rules):
    def wayward(view):
        if turns(view) == 0 and view.stage is GameStage.MELD:
            return Discard(next(card for card in view.hand if card.rank is Rank.KING))
        return Draw() if view.stage is GameStage.DRAW else None

    view = ending(FIRST, rules, wayward)
    assert met(Aim.CANASTA, view)
    assert met(Aim.GO_OUT, view)
    assert not met(Aim.TAKE_PILE, view)


@pytest.mark.slow
@examples(20)
@given(
    house_rules() | st.sampled_from([LEAGUE, HAND_AND_FOOT, WHITNACK]),
    st.sampled_from(STACKED),
    st.integers(0, 999),
    st.sampled_from([0.2, 1]),
)
def test_any_legal_moves_under_any_rules_reach_an_end_with_the_pack_whole(
    rules, lesson, seed, waywardness
):
    random = Random(seed)

    def learner(view):
        return random_action(view, random) if random.random() < waywardness else None

    pack, seen = Counter(full_pack(rules.packs)), ()
    for game in played(script_of(lesson, CLASSIC).deal, rules, learner):
        view = game.deal.view(LEARNER)
        assert Counter(game.deal.cards) == pack
        assert view.events[: len(seen)] == seen
        assert not Counter(view.table.known[1]) - Counter(game.deal.hands[1])
        seen = view.events


def test_the_pile_is_frozen_on_purpose_only_where_it_can_be():
    for rules, frozen in ((CLASSIC, True), (AMERICAN, False), (HAND_AND_FOOT, False)):
        piles = (game.deal.table.pile for game in played(script_of("pile-deal", rules).deal, rules))
        assert any(card.is_wild for pile in piles for card in pile) is frozen


def test_partner_says_no_once_where_that_binds():
    for book, answers in (("classic", "no yes"), ("club", "yes")):
        rules = shipped()[book].rules()
        events = ending(script_of("going-out-deal", rules).deal, rules).events
        assert [e.kind[5:] for e in events if e.kind.startswith("said-")] == answers.split()


@pytest.mark.parametrize("ranks", ["K Q 9", "K K 9 4", "A Q 9 4", "K Q 9 2", "K Q 9 4 4"])
def test_a_deal_needs_four_plain_ranks(ranks):
    with pytest.raises(ValidationError, match="four different ranks"):
        GuidedDeal.model_validate({"aims": "open", "ranks": ranks})


def test_a_deal_takes_a_whole_step():
    with pytest.raises(ValidationError, match="whole step"):
        Step.model_validate({"say": "Hello.", "deal": {"aims": "open"}})


def test_every_aim_has_a_cue_of_the_same_value():
    assert {aim.value for aim in Aim} <= {cue.value for cue in Cue}
