"""Which differences between two tables' rules bear on one decision, and so on its estimate.

An option that is not listed here always does. The limits are model-labelled, and lean towards
leaving a puzzle out.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trainer.analysis.compare.relevance import in_effect, is_relevant
from trainer.content.decisions.seats import OtherPlayer
from trainer.engine.cards import Cards, Rank
from trainer.engine.judge import Verdict
from trainer.engine.melds import CANASTA, SHORTEST_MELD, MeldKind, Melds
from trainer.engine.play import cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import OPTIONS, Rules
from trainer.engine.rules.going_out import melds_to_finish

# About what a side scores in a good deal.
_A_DEAL = 2000
_LAST_ROUNDS = 3
_SHORT_HAND = 2
# Rules on who may take the pile later on make little difference to one as small as this.
_SMALL_PILE = 5


@dataclass(frozen=True)
class Stakes:
    """A decision at one table, beside the rules that it was played out under."""

    position: Position
    verdicts: Sequence[Verdict]
    others: Sequence[OtherPlayer]
    played: Rules

    def differences(self) -> list[str]:
        """The options that differ, and bear on it."""
        here, played = self.both
        return [
            option
            for option in OPTIONS
            if getattr(here, option) != getattr(played, option)
            and in_effect(here, option) != in_effect(played, option)
            and any(is_relevant(rules, option) for rules in self.both)
            and (option not in _MATTERS_IF or _MATTERS_IF[option](self))
        ]

    @property
    def both(self) -> tuple[Rules, Rules]:
        return self.position.rules, self.played

    @property
    def at_hand(self) -> Cards:
        """With the pile, if a choice takes it."""
        position = self.position
        claims = any(verdict.play.claim for verdict in self.verdicts)
        return position.hand + (position.pile[-1:] + position.pick_up if claims else ())

    @property
    def wilds(self) -> int:
        return sum(card.is_wild for card in self.at_hand)

    @property
    def ours(self) -> Melds:
        """As any choice leaves them."""
        return tuple(meld for verdict in self.verdicts for meld in verdict.after.ours)

    @property
    def shortest_hand(self) -> int:
        held = [len(verdict.after.hand) for verdict in self.verdicts]
        return min(held + [one.cards for one in self.others])

    @property
    def goes_out(self) -> bool:
        return any(verdict.goes_out for verdict in self.verdicts)


def _a_side_must_open(stakes: Stakes) -> bool:
    return not (stakes.position.ours and stakes.position.theirs)


def _minimum_differs(stakes: Stakes) -> bool:
    at = stakes.position
    scores = [s for s, melds in ((at.score, at.ours), (at.their_score, at.theirs)) if not melds]
    return any(len({rules.minimum(s, at.deal) for rules in stakes.both}) > 1 for s in scores)


def _may_end_the_game(stakes: Stakes) -> bool:
    ahead = max(stakes.position.score, stakes.position.their_score)
    return stakes.goes_out and any(ahead + _A_DEAL >= rules.target for rules in stakes.both)


def _a_hand_is_short(stakes: Stakes) -> bool:
    return stakes.shortest_hand <= _SHORT_HAND


def _one_card_meets_one(stakes: Stakes) -> bool:
    return stakes.shortest_hand <= 1 and any(len(one.after.pile) <= 1 for one in stakes.verdicts)


def _stock_is_low(stakes: Stakes) -> bool:
    rules, stock = stakes.position.rules, stakes.position.stock
    rounds = _LAST_ROUNDS if len(stakes.position.pile) > _SMALL_PILE else 1
    return stock is not None and stock <= rounds * rules.seats * rules.draw


def _concealed(stakes: Stakes) -> bool:
    return any(verdict.concealed for verdict in stakes.verdicts)


def _may_open_with_a_canasta(stakes: Stakes) -> bool:
    longest = max(Counter(c.rank for c in stakes.at_hand if c.is_natural).values(), default=0)
    return not stakes.position.opened and longest + min(stakes.wilds, 3) >= CANASTA - 1


def _wild_meld_in_reach(stakes: Stakes) -> bool:
    position = stakes.position
    if any(meld.kind is MeldKind.WILD for meld in position.ours + position.theirs):
        return True
    if _wild_melds_grow(stakes):
        return stakes.wilds >= SHORTEST_MELD
    return not position.opened and stakes.wilds >= CANASTA - 2


def _wild_melds_grow(stakes: Stakes) -> bool:
    return any(rules.wild_melds == "allowed" for rules in stakes.both)


def _wild_share(stakes: Stakes) -> bool:
    """The two loosest shares allow the same canastas, and differ over a pair's third wild card."""
    loose = all(rules.wild_share in ("any", "no-more-than-naturals") for rules in stakes.both)
    full = any(2 * meld.wilds >= len(meld) for meld in stakes.ours)
    return not loose or (full and stakes.wilds > 0) or stakes.wilds >= 3


def _max_wilds(stakes: Stakes) -> bool:
    limit = min(rules.max_wilds for rules in stakes.both if rules.max_wilds is not None)
    most_in_a_meld = max((meld.wilds for meld in stakes.position.ours), default=0)
    return limit < 3 or stakes.wilds + most_in_a_meld > limit


def _spends_wilds_or_holds_back(stakes: Stakes) -> bool:
    """As against a plain choice of discard, or of the pile or the stock with no wild card held."""
    laid = {len(cards_of(one.play.groups)) for one in stakes.verdicts}
    return len(laid) > 1 and (stakes.wilds > 0 or stakes.position.stage is Stage.MELD)


def _a_canastas_rank_is_in_play(stakes: Stakes) -> bool:
    position = stakes.position
    cards = [verdict.play.discard for verdict in stakes.verdicts]
    if position.stage is Stage.DRAW:
        cards.append(position.top)
    if len(position.pile) > _SMALL_PILE:
        cards += stakes.at_hand
    ranks = {card.rank for card in cards if card}
    return any(meld.is_canasta and meld.rank in ranks for meld in stakes.ours + position.theirs)


def _a_meld_bars_the_way_out(stakes: Stakes) -> bool:
    return any(
        any(meld.is_canasta for meld in melds) and melds_to_finish(rules, melds)
        for melds in (stakes.position.theirs, *(one.after.ours for one in stakes.verdicts))
        for rules in stakes.both
    )


def _threes_may_count_against(stakes: Stakes) -> bool:
    by_canastas = any("canastas" in rules.threes_count for rules in stakes.both)
    return by_canastas or _a_side_must_open(stakes)


def _black_threes(stakes: Stakes) -> bool:
    return sum(card.rank is Rank.BLACK_THREE for card in stakes.at_hand) >= SHORTEST_MELD


_GROUPS: dict[Callable[[Stakes], bool], tuple[str, ...]] = {
    # The deal is made, nobody breaks a rule, and partner is taken to agree to going out.
    lambda _: False: (
        *("upcard", "exact_cut_bonus", "six_players", "settlement", "point_penalties"),
        *("announce_three_cards", "asking_partner", "ask_before_drawing"),
    ),
    lambda stakes: not stakes.position.has_melded: ("hand_size",),
    lambda stakes: not stakes.position.opened: (
        *("special_hands", "special_hand_list", "special_hands_after_partner_opens"),
        "garbage_hand_bonus",
    ),
    _a_side_must_open: (
        *("top_card_counts", "pair_counts", "opening_needs_pure_meld", "opener_keeps_two"),
        *("talons", "cards_under_turn_card"),
    ),
    _minimum_differs: ("minimums", "minimum_below_zero", "minimums_by_deal"),
    _may_open_with_a_canasta: ("canasta_waives_minimum", "mixed_canasta_in_opening"),
    _may_end_the_game: ("target",),
    lambda stakes: stakes.goes_out: ("first_answer_is_no",),
    _concealed: ("concealed_bonus", "concealed_waives_minimum"),
    _a_hand_is_short: (
        *("talon_spares_a_card", "discard_must_be_left", "going_out_bonus"),
        *("must_discard", "last_discard_forbidden", "eighth_card_going_out"),
    ),
    _one_card_meets_one: ("one_card_hand",),
    _a_meld_bars_the_way_out: ("unfinished_melds_bar_going_out",),
    _stock_is_low: ("stock_gone", "last_card_three", "unreplaced_three_ends_deal"),
    lambda stakes: _wild_melds_grow(stakes) or _wild_meld_in_reach(stakes): ("wild_melds",),
    _wild_meld_in_reach: (
        *("wild_meld_is_pure", "wild_meld_first", "wild_canasta_bonus"),
        *("wild_canasta_all_jokers_bonus", "wild_canasta_no_joker_bonus"),
        *("unfinished_wild_meld_penalty", "unfinished_all_jokers_penalty"),
    ),
    _wild_share: ("wild_share",),
    _max_wilds: ("max_wilds",),
    lambda stakes: stakes.wilds > 0 and any(meld.is_canasta for meld in stakes.ours): (
        "wilds_on_canasta",
    ),
    _spends_wilds_or_holds_back: ("rule_of_five",),
    _a_canastas_rank_is_in_play: ("top_card_onto_canasta",),
    _black_threes: ("black_threes_melded", "fewest_black_threes"),
    _threes_may_count_against: ("threes_count", "three_bonus", "three_bonus_totals"),
    lambda stakes: not stakes.played.red_threes_laid_out: (
        *("held_red_three_penalty", "held_red_three_changes_sides"),
    ),
}
_MATTERS_IF = {option: test for test, options in _GROUPS.items() for option in options}
