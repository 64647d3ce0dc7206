"""For each theme, the questions that can be made on it under some rules."""

from collections.abc import Callable, Iterator

from trainer.content.drills import at_the_table, discards, mined, scores
from trainer.content.drills.askers import (
    Asker,
    allowed,
    can_go_out,
    find_none,
    find_some,
    reaching,
    refused,
)
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation
from trainer.content.drills.question import Question
from trainer.content.drills.situations import going_out, melds, opening, pile, special_melds
from trainer.content.exercise import Goal, Kind
from trainer.content.themes import Theme
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules

# One try at a question, from a fresh shuffle. One that is listed twice comes up twice as often.
Recipe = Callable[[Dealer], Question | None]
Recipes = Iterator[Recipe]

_most_points = reaching(Goal.MOST_POINTS)
_canasta = reaching(Goal.MAKE_CANASTA)
_go_out = reaching(Goal.GO_OUT, Kind.TURN)
_take_pile = reaching(Goal.TAKE_PILE)


def _ask(situation: Callable[[Dealer], Situation], *askers: Asker) -> Recipes:
    def recipe(asker: Asker) -> Recipe:
        return lambda deal: asker(situation(deal))

    return map(recipe, askers)


def _melds(rules: Rules) -> Recipes:
    yield from _ask(melds.everyday_hand, refused, refused, allowed, find_some, find_some)
    yield from _ask(melds.everyday_hand, find_none, _most_points)


def _wild_cards(rules: Rules) -> Recipes:
    yield from _ask(melds.many_wilds, refused, refused, allowed, allowed)
    yield from _ask(melds.full_meld, find_some, find_some)
    yield from _ask(melds.pairs_to_choose, _most_points, _most_points)


def _opening(rules: Rules) -> Recipes:
    yield from _ask(opening.near_the_minimum(-10, -5), find_none, find_none, refused)
    yield from _ask(opening.near_the_minimum(0, 15), find_some, find_some, allowed, refused)
    yield from _ask(opening.near_the_minimum(15, 35), find_some, reaching(Goal.OPEN_FEWEST))


def _taking_the_pile(rules: Rules) -> Recipes:
    yield from _ask(pile.open_pile, refused, find_none, find_some, find_some)
    if not rules.natural_pair_always:
        yield from _ask(pile.open_pile, allowed)
    if not rules.black_threes_laid_out:
        yield from _ask(pile.black_three_on_top, find_none)
    yield from _ask(opening.with_the_pile(-10, -5), find_none, refused)
    yield from _ask(opening.with_the_pile(0, 15), find_some, allowed)
    yield from _ask(opening.with_the_pile(0, 15), reaching(Goal.TAKE_PILE, Kind.TURN))


def _frozen_pile(rules: Rules) -> Recipes:
    if rules.natural_pair_always or rules.wild_discard_barred:
        return
    yield from _ask(pile.frozen_pile, refused, refused, allowed, allowed, find_none, find_none)
    yield from _ask(pile.frozen_pile, find_some, find_some, _take_pile)
    yield from _ask(pile.wild_card_on_top, find_none)


def _canastas(rules: Rules) -> Recipes:
    yield from _ask(melds.nearly_a_canasta, _canasta, _canasta, refused)
    yield from _ask(melds.natural_or_mixed, reaching(Goal.NATURAL_CANASTA))
    yield from _ask(pile.canasta_in_the_pile, reaching(Goal.MAKE_CANASTA, Kind.TURN))
    yield from _ask(melds.finished_canasta, refused)
    if not rules.closed_canastas and not rules.dead_ranks:
        yield from _ask(melds.finished_canasta, allowed, allowed)


def _threes(rules: Rules) -> Recipes:
    yield from [scores.side_with_threes] * 2
    if rules.black_threes_laid_out:
        return
    yield from _ask(melds.black_threes, find_some)
    yield from _ask(going_out.black_threes_last, refused, allowed, allowed)
    yield from _ask(pile.black_three_on_top, refused)
    if rules.upcard in ("covered", "never-covered") and not rules.natural_pair_always:
        yield from _ask(pile.red_three_in_the_pile, find_none, find_some)


def _going_out(rules: Rules) -> Recipes:
    yield from _ask(_played_way_out, _go_out, _go_out, can_go_out, can_go_out)
    yield from _ask(going_out.short_hand, _go_out, can_go_out, refused, allowed)
    if rules.has_partner:
        yield from _ask(going_out.partner_has_spoken, refused if rules.no_is_binding else allowed)


def _played_way_out(deal: Dealer) -> Situation:
    position = mined.position(Theme.GOING_OUT, deal.rules, deal.luck)
    return going_out.way_out(position) if position else going_out.short_hand(deal)


def _played_discard(deal: Dealer) -> Position:
    position = mined.position(Theme.DISCARDS, deal.rules, deal.luck)
    return position or discards.before_the_discard(deal)


def _discards(rules: Rules) -> Recipes:
    yield from [lambda deal: discards.safest_discard(_played_discard(deal))] * 3
    yield lambda deal: discards.safest_discard(discards.before_the_discard(deal))


def _scoring(rules: Rules) -> Recipes:
    yield scores.any_side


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


def _sequences(rules: Rules) -> Recipes:
    if rules.sequences:
        yield from _ask(special_melds.broken_sequence, refused, allowed, find_some, find_none)
        yield from _ask(special_melds.sequence_begun, refused, allowed, reaching(Goal.SAMBA))
        yield from _ask(special_melds.top_card_fits_a_sequence, refused)


def _tactics(rules: Rules) -> Recipes:
    yield lambda deal: discards.unseen_cards(_played_discard(deal), deal.luck)
    yield lambda deal: discards.sure_gift(discards.before_the_discard(deal), deal.luck)
    yield from _ask(opening.near_the_minimum(20, 50), reaching(Goal.OPEN_FEWEST))


def _at_the_table(rules: Rules) -> Recipes:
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
    Theme.GOING_OUT: _going_out,
    Theme.DISCARDS: _discards,
    Theme.SCORING: _scoring,
    Theme.SEVENS_AND_ACES: _sevens_and_aces,
    Theme.WILD_MELDS: _wild_melds,
    Theme.SEQUENCES: _sequences,
    Theme.TACTICS: _tactics,
    Theme.AT_THE_TABLE: _at_the_table,
}
