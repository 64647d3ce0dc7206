"""Drills for League play and Hand and Foot, and the older games' seeds beside them."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import islice

import pytest

from tests.support import play, position
from trainer.content.drills import at_the_table, counts, question_on, scores, traps
from trainer.content.drills import special_hands as special
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation, all_it_can
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.recipes import RECIPES
from trainer.content.drills.situations import books, foot, going_out, league, melds, pile
from trainer.content.drills.stable_random import StableRandom
from trainer.content.drills.words.special_hands import what_it_is
from trainer.content.exercise import Goal
from trainer.content.kinds import task_for
from trainer.content.themes import Theme
from trainer.engine.cards import Card, Rank
from trainer.engine.rules.special_hands import best_special_hand
from trainer.notation.cards import write_cards
from trainer.rulebooks import shipped

LEAGUE, FOOT, WHITNACK = (shipped()[b].rules() for b in ("league", "hand-and-foot", "whitnack"))


def questions(recipe, rules):
    for seed in range(80):
        with suppress(MisdealError):
            if (
                question := recipe(Dealer(rules, StableRandom(str(seed))))
            ) and question.is_possible:
                yield question


def some(count, recipe, rules):
    found = list(islice(questions(recipe, rules), count))
    assert len(found) == count
    return found


def asked(situation, maker):
    return lambda deal: maker(situation(deal))


def right(question):
    return next(choice["id"] for choice in question.choices if choice["right"])


@pytest.mark.parametrize(
    ("rules", "situation", "fault"),
    [
        (LEAGUE, league.mixed_canasta_to_open, "canasta-in-opening"),
        (LEAGUE, league.wild_meld_to_open, "no-pure-meld"),
        (LEAGUE, league.pure_meld_from_the_pile, "no-pure-meld"),
        (LEAGUE, league.opening_with_every_card, "cannot-go-out"),
        (LEAGUE, league.nearly_five_naturals, "rule-of-five"),
        (LEAGUE, league.wild_cards_left, "no-discard-left"),
        (LEAGUE, league.pile_leaves_nothing_to_throw, "no-discard-left"),
        (LEAGUE, league.meld_left_unfinished, "unfinished-meld"),
        (FOOT, books.book_and_the_next, "meld-closed"),
        (FOOT, books.five_or_six_down, "pile-needs-pair"),
        (FOOT, books.wrong_kind_of_book, "cannot-go-out"),
        (FOOT, melds.finished_canasta, "meld-closed"),
        (FOOT, melds.red_threes_held, "red-three"),
        (FOOT, partial(foot.hand_or_foot, in_foot=True), "cannot-go-out"),
        (WHITNACK, pile.wild_pair_for_the_pile, "pile-needs-pair"),
        (WHITNACK, going_out.partner_not_in_foot, "partner-not-in-foot"),
    ],
)
def test_each_situation_sets_its_trap(rules, situation, fault):
    assert fault in (q.expect for q in questions(asked(situation, traps.refused), rules))


@pytest.mark.parametrize(
    ("rules", "situation", "reason"),
    [
        (LEAGUE, league.opening_with_every_card, "your talon comes after it"),
        (LEAGUE, league.nearly_five_naturals, "the rule of five lets a wild card in"),
        (LEAGUE, league.wild_cards_left, "since the pile is not empty"),
        (FOOT, books.five_or_six_down, "to start the next meld"),
        (FOOT, books.after_a_book, "your side may start another"),
        (FOOT, partial(foot.hand_or_foot, in_foot=False), "your foot is waiting"),
        (WHITNACK, pile.wild_pair_for_the_pile, "does not block the pile here"),
    ],
)
def test_a_surprising_play_is_allowed_with_its_reason(rules, situation, reason):
    (question,) = some(1, asked(situation, traps.allowed), rules)
    assert reason in question.explanation


def test_finishing_a_book_can_keep_a_player_from_the_foot():
    where = position("9 9 2 5", rules="hand-and-foot", ours=["K K K K K K"])
    situation = Situation(where, [play(lay=["2 on K"])], "")
    said = traps.reaching(Goal.INTO_FOOT)(situation).explanation
    assert said.endswith("But you would be left holding two nines and a five.")


def test_the_most_that_a_hand_can_lay_need_not_leave_a_discard():
    assert all_it_can(position("9 9 9", rules="league", ours=["K K K"])).lay


@pytest.mark.parametrize("players", WHITNACK.book.players)
def test_going_out_is_asked_only_from_the_foot(players):
    rules = WHITNACK.book.rules(players)
    for question in some(2, asked(going_out.short_hand, traps.can_go_out), rules):
        assert not task_for(question.puzzle("a", "A", Theme.GOING_OUT), rules).scene.foot_waiting


def test_a_claim_picks_up_six_cards_at_most():
    for question in some(6, counts.cards_from_the_pile, FOOT):
        assert int(right(question)) == min(len(question.position.pile), 7) - 1


def test_the_book_still_needed_is_the_kind_that_is_missing():
    for question in some(8, counts.canastas_still_needed, FOOT):
        missing = [kind for kind in ("natural", "mixed") if kind not in question.words]
        assert [right(question)] == (missing or ["nothing"])


def test_the_minimum_goes_by_the_deal():
    for question in some(6, at_the_table.minimum_of_the_deal, FOOT):
        played = question.words.split("After ")[1].split()[0]
        assert right(question) == {"one": "90", "two": "120", "three": "150"}[played]


def test_nobody_wins_before_the_last_deal():
    found = some(20, at_the_table.who_has_won_by_deals, FOOT)
    assert {right(q) for q in found if "deal 3" in q.words} == {"nobody-won"}
    assert {right(q) for q in found if "deal 4" in q.words} >= {"side-0-won", "side-1-won"}


def test_a_foot_never_taken_up_is_counted_at_the_tables_own_values():
    rules = FOOT.changed(eights_and_nines_count_five=True)
    for question in some(3, scores.side_with_a_foot_left, rules):
        (waiting,) = question.side.feet
        assert len(waiting) == 11
        assert f"cost you {rules.points(waiting)}." in question.explanation


def test_just_one_of_the_cards_offered_makes_a_special_hand():
    for question in some(12, special.what_does_it_lack, LEAGUE):
        for choice in question.choices:
            hand = (*question.cards, Card(Rank(choice["id"])))
            assert bool(best_special_hand(LEAGUE, hand)) == choice["right"]


def test_special_hands_come_from_the_tables_own_list():
    own = [
        {"name": "Évora {club}", "shape": "7, 7", "award": 4000},
        {"name": "Steps", "shape": "5, 4, 3, 2", "award": 1000},
    ]
    rules = LEAGUE.changed(special_hand_list=own)
    for question in some(4, special.what_is_it_worth, rules):
        groups = len(Counter(card.rank for card in question.cards))
        assert right(question) == {2: "4000", 4: "1000"}[groups]
    (which,) = some(1, special.which_is_it, rules)
    task = task_for(which.puzzle("a", "A", Theme.SPECIAL_HANDS), rules)
    assert [button.label for button in task.buttons] == ["Évora {club}", "Steps", "It isn't one"]


def test_a_near_miss_names_the_card_that_spoils_it():
    hand = position("K K K Q Q Q 9 9 9 5 5 5 2 Jk", rules="league").hand
    said = what_it_is(LEAGUE, hand)
    assert said.startswith("It is close to “Triples”")
    assert "a two and a joker can't take each other's place" in said


def test_a_house_rule_of_the_first_release_adds_no_recipe():
    american = shipped()["american"].rules()
    house = american.changed(rule_of_five=True, special_hands=True)
    changed = [t for t, of in RECIPES.items() if len([*of(house)]) != len([*of(american)])]
    assert changed == [Theme.SPECIAL_HANDS]


@pytest.mark.parametrize(
    ("book", "theme", "hand"),
    [
        ("classic", Theme.OPENING, "Ad Ah Ah Jc 10c 10d 8c 7h 5c 5s 2c 2d"),
        ("classic", Theme.GOING_OUT, "Qc 7d 5d 2h"),
        ("classic", Theme.DISCARDS, "Ah Qh 8d 8s 5c 5h 4s"),
        ("american", Theme.WILD_CARDS, "Qc 10h 10s 7c 6d 5h 2c 2h 2s 2s"),
        ("american", Theme.TAKING_THE_PILE, "Jc Jd 8d 7d 6s"),
        ("bolivia", Theme.CANASTAS, "10h 10s 9h 8c 2s"),
    ],
)
def test_a_logged_seed_still_deals_the_same_hand(book, theme, hand):
    assert write_cards(question_on(theme, shipped()[book].rules(), 1).position.hand) == hand
