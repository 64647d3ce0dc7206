"""For each theme, the questions that can be made on it under some rules."""

from collections.abc import Callable, Iterator
from functools import partial

from trainer.content.drills import at_the_table, counts, discards, mined, scores, special_hands
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation
from trainer.content.drills.question import Question
from trainer.content.drills.seeds import drills_rule_of_five
from trainer.content.drills.situations import (
    books,
    foot,
    going_out,
    league,
    melds,
    opening,
    pile,
    special_melds,
)
from trainer.content.drills.traps import (
    QuestionMaker,
    allowed,
    can_go_out,
    find_none,
    find_some,
    reaching,
    refused,
)
from trainer.content.exercise import Goal, Kind
from trainer.content.themes import Theme
from trainer.engine.cards import Card, Rank
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.discard import bars_wilds
from trainer.engine.rules.going_out import waits_for_partner
from trainer.engine.rules.melds import canasta_kills_rank, has_several_sets
from trainer.engine.rules.opening import counts_the_pair, counts_top_card, needs_pure_meld
from trainer.engine.rules.pile import blocks, freezes, pair_only

# One try at a question, from a fresh shuffle. One that is listed twice comes up twice as often.
Recipe = Callable[[Dealer], Question | None]
Recipes = Iterator[Recipe]

_most_points = reaching(Goal.MOST_POINTS)
_open = reaching(Goal.OPEN)
_canasta = reaching(Goal.MAKE_CANASTA)
_go_out = reaching(Goal.GO_OUT, Kind.TURN)
_take_pile = reaching(Goal.TAKE_PILE)
_into_foot = reaching(Goal.INTO_FOOT)
_foot_at_once = reaching(Goal.FOOT_AT_ONCE)


def _ask(situation: Callable[[Dealer], Situation], *makers: QuestionMaker) -> Recipes:
    def recipe(maker: QuestionMaker) -> Recipe:
        return lambda deal: maker(situation(deal))

    return map(recipe, makers)


def _melds(rules: Rules) -> Recipes:
    yield from _ask(melds.everyday_hand, refused, refused, allowed, find_some, find_some)
    yield from _ask(melds.everyday_hand, find_none, _most_points)
    if has_several_sets(rules):
        yield from _ask(books.after_a_book, allowed, find_some)


def _wild_cards(rules: Rules) -> Recipes:
    if drills_rule_of_five(rules):
        yield from _ask(league.nearly_five_naturals, refused, refused, allowed, allowed)
        yield from _ask(league.nearly_five_naturals, find_some, find_some, _most_points)
        yield from _ask(melds.full_meld, find_none)
        return
    yield from _ask(melds.many_wilds, refused, refused, allowed, allowed)
    yield from _ask(melds.full_meld, find_some, find_some)
    yield from _ask(melds.pairs_to_choose, _most_points, _most_points)


def _opening(rules: Rules) -> Recipes:
    yield from _ask(opening.near_the_minimum(-10, -5), find_none, find_none, refused)
    yield from _ask(opening.near_the_minimum(0, 15), find_some, find_some, allowed, refused)
    yield from _ask(opening.near_the_minimum(15, 35), find_some, reaching(Goal.OPEN_FEWEST))
    if not rules.mixed_canasta_in_opening:
        yield from _ask(league.mixed_canasta_to_open, refused, allowed, _open)
    if needs_pure_meld(rules) and rules.wild_melds == "allowed" and not rules.wild_meld_is_pure:
        yield from _ask(league.wild_meld_to_open, refused, _open)
    if rules.talon_spares_a_card and rules.talons:
        yield from _ask(league.opening_with_every_card, refused, allowed)


def _taking_the_pile(rules: Rules) -> Recipes:
    yield from _ask(pile.open_pile, refused, find_none, find_some, find_some)
    if not pair_only(rules, ()):
        yield from _ask(pile.open_pile, allowed)
    if not rules.black_threes_laid_out:
        yield from _ask(pile.black_three_on_top, find_none)
    yield from _ask(opening.with_the_pile(-10, -5), find_none, refused)
    yield from _ask(opening.with_the_pile(0, 15), find_some, allowed)
    yield from _ask(opening.with_the_pile(0, 15), reaching(Goal.TAKE_PILE, Kind.TURN))
    if needs_pure_meld(rules) and counts_the_pair(rules) and not counts_top_card(rules):
        yield from _ask(league.pure_meld_from_the_pile, refused, allowed)
    if has_several_sets(rules) and rules.closed_canastas:
        yield from _ask(books.five_or_six_down, refused, allowed, _take_pile, _take_pile, find_none)
    if rules.pile_cards_taken:
        yield from [counts.cards_from_the_pile] * 2
    if not blocks(rules, Rank.TWO):
        yield from _ask(pile.wild_pair_for_the_pile, refused, allowed)
    elif not rules.pile_freezes and not bars_wilds(rules):
        yield from _ask(pile.wild_card_on_top, find_none)


def _frozen_pile(rules: Rules) -> Recipes:
    if bars_wilds(rules) or not freezes(rules, (), Card(Rank.TWO)):
        return
    yield from _ask(pile.frozen_pile, refused, refused, allowed, allowed, find_none, find_none)
    yield from _ask(pile.frozen_pile, find_some, find_some, _take_pile)
    yield from _ask(pile.wild_card_on_top, find_none)


def _canastas(rules: Rules) -> Recipes:
    yield from _ask(melds.nearly_a_canasta, _canasta, _canasta, refused)
    yield from _ask(melds.natural_or_mixed, reaching(Goal.NATURAL_CANASTA))
    yield from _ask(pile.canasta_in_the_pile, reaching(Goal.MAKE_CANASTA, Kind.TURN))
    yield from _ask(melds.finished_canasta, refused)
    if not rules.closed_canastas and not canasta_kills_rank(rules):
        yield from _ask(melds.finished_canasta, allowed, allowed)
    if has_several_sets(rules):
        yield from _ask(books.book_and_the_next, refused, allowed, allowed)
        yield from _ask(books.two_to_finish, reaching(Goal.TWO_CANASTAS))
    if rules.mixed_canastas_to_go_out:
        yield from _ask(books.natural_cards_to_spare, reaching(Goal.MIXED_CANASTA))
        yield counts.canastas_still_needed


def _threes(rules: Rules) -> Recipes:
    if rules.red_threes_laid_out:
        yield from [scores.side_with_threes] * 2
    else:
        yield from _ask(melds.red_threes_held, refused, allowed)
        yield from _ask(pile.red_three_on_top, find_none)
    if rules.foot_size or not rules.red_threes_laid_out:
        yield scores.side_caught_with_a_red_three
    if rules.black_threes_laid_out:
        return
    yield from _ask(melds.black_threes, find_some)
    yield from _ask(going_out.black_threes_last, refused)
    if rules.black_threes_melded:
        yield from _ask(going_out.black_threes_last, allowed, allowed)
    yield from _ask(pile.black_three_on_top, refused)
    if freezes(rules, (), Card(Rank.RED_THREE)) and rules.upcard in ("covered", "never-covered"):
        yield from _ask(pile.red_three_in_the_pile, find_none, find_some)


def _foot(rules: Rules) -> Recipes:
    if not rules.foot_size:
        return
    yield from _ask(partial(foot.wilds_to_share, odd=1), _into_foot, _into_foot)
    yield from _ask(partial(foot.wilds_to_share, odd=0), _foot_at_once)
    yield from _ask(foot.last_card_has_a_home, _foot_at_once)
    yield from _ask(partial(foot.hand_or_foot, in_foot=False), allowed, allowed)
    yield from _ask(partial(foot.hand_or_foot, in_foot=True), refused)
    if not rules.black_threes_laid_out:
        yield from _ask(foot.threes_in_the_way, refused)
    if has_several_sets(rules) and rules.closed_canastas:
        yield from _ask(partial(foot.more_than_a_book_holds, odd=1), _into_foot)
        yield from _ask(partial(foot.more_than_a_book_holds, odd=0), _foot_at_once)


def _going_out(rules: Rules) -> Recipes:
    yield from _ask(_played_way_out, _go_out, _go_out, can_go_out, can_go_out)
    yield from _ask(going_out.short_hand, _go_out, can_go_out, refused, allowed)
    if rules.has_partner:
        yield from _ask(going_out.partner_has_spoken, refused if rules.no_is_binding else allowed)
    if rules.mixed_canastas_to_go_out or rules.wild_canastas_to_go_out:
        yield from _ask(books.wrong_kind_of_book, refused, can_go_out)
        yield counts.canastas_still_needed
    if rules.mixed_canastas_to_go_out:
        yield from _ask(books.last_book_to_choose, _go_out, _go_out, can_go_out, allowed)
    if waits_for_partner(rules):
        yield from _ask(going_out.partner_not_in_foot, refused, can_go_out)
    if rules.unfinished_melds_bar_going_out:
        yield from _ask(league.meld_left_unfinished, refused, allowed, allowed, can_go_out)


def _played_way_out(deal: Dealer) -> Situation:
    position = mined.position(Theme.GOING_OUT, deal.rules, deal.rng)
    return going_out.way_out(position) if position else going_out.short_hand(deal)


def _played_discard(deal: Dealer) -> Position:
    position = mined.position(Theme.DISCARDS, deal.rules, deal.rng)
    return position or discards.before_the_discard(deal)


def _discards(rules: Rules) -> Recipes:
    yield from [lambda deal: discards.safest_discard(_played_discard(deal))] * 3
    yield lambda deal: discards.safest_discard(discards.before_the_discard(deal))
    if rules.discard_must_be_left and bars_wilds(rules):
        yield from _ask(league.wild_cards_left, refused, allowed)
    if rules.discard_must_be_left and rules.empty_pile_guarded:
        yield from _ask(league.pile_leaves_nothing_to_throw, refused, allowed)


def _scoring(rules: Rules) -> Recipes:
    yield scores.any_side
    if rules.foot_size:
        yield from [scores.any_side, scores.side_with_a_foot_left]
    if has_several_sets(rules):
        yield scores.side_with_two_of_a_rank
    if rules.special_hands and rules.special_hands_after_partner_opens:
        yield from [*[scores.any_side] * 4, special_hands.side_that_showed_one]


def _sevens_and_aces(rules: Rules) -> Recipes:
    if rules.pure_sevens or rules.pure_aces:
        yield from _ask(special_melds.sevens_and_aces, refused, allowed, find_some, _most_points)
        yield from _ask(special_melds.sevens_or_aces_nearly_done, _canasta)
    if rules.held_aces_or_sevens_penalty or rules.unfinished_aces_or_sevens_penalty:
        yield from [scores.side_with_sevens_or_aces] * 2


def _wild_melds(rules: Rules) -> Recipes:
    if rules.wild_melds != "allowed":
        return
    yield from _ask(special_melds.wild_meld_begun, refused, allowed, reaching(Goal.WILD_CANASTA))
    yield from _ask(special_melds.wilds_in_hand, refused, allowed)
    if rules.wild_meld_first:
        yield from _ask(special_melds.wild_meld_begun, find_some)
    yield scores.side_with_a_wild_meld
    if not blocks(rules, Rank.TWO):
        yield from _ask(pile.wild_pair_for_the_pile, refused, _take_pile)


def _special_hands(rules: Rules) -> Recipes:
    if rules.special_hands:
        yield from [special_hands.is_it_one, special_hands.which_is_it] * 2
        yield from [special_hands.what_does_it_lack] * 2
        yield from [special_hands.what_is_it_worth, special_hands.side_that_showed_one]


def _sequences(rules: Rules) -> Recipes:
    if rules.sequences:
        yield from _ask(special_melds.broken_sequence, refused, allowed, find_some, find_none)
        yield from _ask(special_melds.sequence_begun, refused, allowed, reaching(Goal.SAMBA))
        yield from _ask(special_melds.top_card_fits_a_sequence, refused)


def _tactics(rules: Rules) -> Recipes:
    yield lambda deal: discards.unseen_cards(_played_discard(deal), deal.rng)
    yield lambda deal: discards.sure_gift(discards.before_the_discard(deal), deal.rng)
    yield from _ask(opening.near_the_minimum(20, 50), reaching(Goal.OPEN_FEWEST))


def _at_the_table(rules: Rules) -> Recipes:
    if rules.deals:
        yield from [at_the_table.minimum_of_the_deal, at_the_table.who_has_won_by_deals]
        return
    yield from [at_the_table.next_minimum, at_the_table.who_has_won] * 2
    if rules.settlement:
        yield at_the_table.settling_up


RECIPES: dict[Theme, Callable[[Rules], Recipes]] = {
    Theme.MELDS: _melds,
    Theme.WILD_CARDS: _wild_cards,
    Theme.OPENING: _opening,
    Theme.TAKING_THE_PILE: _taking_the_pile,
    Theme.FROZEN_PILE: _frozen_pile,
    Theme.CANASTAS: _canastas,
    Theme.THREES: _threes,
    Theme.FOOT: _foot,
    Theme.GOING_OUT: _going_out,
    Theme.DISCARDS: _discards,
    Theme.SCORING: _scoring,
    Theme.SEVENS_AND_ACES: _sevens_and_aces,
    Theme.WILD_MELDS: _wild_melds,
    Theme.SPECIAL_HANDS: _special_hands,
    Theme.SEQUENCES: _sequences,
    Theme.TACTICS: _tactics,
    Theme.AT_THE_TABLE: _at_the_table,
}
