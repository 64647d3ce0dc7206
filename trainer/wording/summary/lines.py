"""The sentences of each part of a rule card, true at the table that they are written for."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.analysis.compare.relevance import (
    can_freeze,
    canastas_grow,
    is_relevant,
    red_three_may_start_pile,
)
from trainer.engine.melds import CANASTA, FEWEST_NATURALS, SHORTEST_MELD
from trainer.engine.rulebook import Rules
from trainer.engine.rules import concealed
from trainer.engine.rules.special_hands import special_hands_of
from trainer.wording import phrases
from trainer.wording.cards import counted, number
from trainer.wording.options import is_unusual, state
from trainer.wording.options.model import threes
from trainer.wording.special_hands import has_like_wilds


class Said(NamedTuple):
    text: str
    # Words that a ruling's `about` may share with it.
    about: tuple[str, ...]


def _say(text: str, *about: str) -> Said:
    return Said(text, about)


def _state(rules: Rules, *options: str) -> Iterator[Said]:
    return (_say(state(rules, o), o) for o in options if is_relevant(rules, o))


def unusual(rules: Rules, *options: str) -> Iterator[Said]:
    """A rule card doesn't list the rules that a table hasn't got."""
    return _state(rules, *(option for option in options if is_unusual(rules, option)))


def aim(rules: Rules) -> Iterator[Said]:
    yield _say("Score points by laying down melds, and above all by building them into canastas.")
    yield _say("Jokers and twos are wild. The cards from four up to ace are called naturals.")
    yield _say(f"{phrases.game_length(rules)} The highest total wins.", "target")
    yield _say("If the leaders are level, play another deal.", "tie")


def deal(rules: Rules) -> Iterator[Said]:
    yield _say(phrases.seating(rules), "six_players")
    yield from _state(rules, "packs")
    dealt = state(rules, "hand_size")
    if rules.foot_size:
        dealt = f"{dealt.removesuffix('.')}, and a face-down foot of {rules.foot_size}."
    yield _say(f"{dealt} The rest lie face down as the stock.", "hand_size", "foot_size")
    yield from _state(rules, "upcard")
    yield _say("The player on the dealer's left starts. Play, and the deal, pass to the left.")


def turn(rules: Rules) -> Iterator[Said]:
    few = "only one is left" if rules.draw == 2 else "fewer are left"
    lone = f" If {few}, that is your draw." if rules.draw > 1 else ""
    whole = "" if rules.pile_cards_taken else "whole "
    draw = counted(rules.draw, "card")
    yield _say(f"First draw {draw} from the stock, or take the {whole}pile instead.{lone}", "draw")
    yield _say("Next, if you wish, lay down melds or add to those of your own side.")
    yield _say("Last, discard one card face up on the pile.")
    yield from unusual(rules, "wild_discard_barred", "empty_pile_guarded", "discard_must_be_left")
    yield from unusual(rules, "announce_three_cards")


def foot(rules: Rules) -> Iterator[Said]:
    if rules.foot_size:
        yield _say("Nobody looks at your foot, not even you, until your first hand is used up.")
        yield _say(phrases.INTO_THE_FOOT)
        if rules.red_threes_laid_out:
            yield _say(f"Lay out any {threes(rules)}s in your foot when you first play from it.")


def melds(rules: Rules) -> Iterator[Said]:
    yield _say(
        f"A meld is {number(SHORTEST_MELD)} or more cards of one rank, at least "
        f"{number(FEWEST_NATURALS)} of them naturals."
    )
    yield _say(phrases.wild_limit(rules), "max_wilds", "wild_share")
    yield from unusual(rules, "pure_sevens", "pure_aces", "rule_of_five")
    if rules.several_sets:
        yield _say(f"{state(rules, 'several_sets')} No card ever leaves a meld.", "several_sets")
    else:
        one = "A side has one meld of each rank, and no card ever leaves it."
        yield _say(one, "one-meld-a-rank", "several_sets")
    yield _say(
        f"A meld of {number(CANASTA)} cards is a canasta: a natural one without wild cards, or a "
        "mixed one with them."
    )
    adding = ("closed_canastas", "wilds_on_canasta", "eighth_card_going_out")
    yield _say(phrases.adding_to_a_canasta(rules), *adding)
    yield from unusual(rules, "dead_ranks")
    if rules.sequences:
        yield _say(f"{state(rules, 'sequences')} A samba is a canasta, and is closed.", "sequences")
    yield from _state(rules, "wild_melds")
    if is_unusual(rules, "wild_meld_first"):
        yield _say(phrases.wilds_owed(rules), "wild_meld_first")


def opening(rules: Rules) -> Iterator[Said]:
    by = "the deal, whatever the score" if rules.deals else "its score so far"
    yield _say(
        f"Your side's first melds of a deal must together reach a minimum, which goes by {by}. "
        "Count only the cards, not bonuses.",
        "minimums",
        "minimum_below_zero",
        "minimums_by_deal",
    )
    if rules.opening_needs_pure_meld:
        pure = "opening_needs_pure_meld"
        yield _say(state(rules, pure), pure, "wild_meld_is_pure")
    yield from unusual(rules, "mixed_canasta_in_opening", "canasta_waives_minimum")
    yield _say(state(rules, "top_card_counts"), "top_card_counts", "pair_counts")
    if rules.opener_keeps_two:
        yield _say(state(rules, "opener_keeps_two"), "opener_keeps_two", "talon_spares_a_card")
    if any(rules.talons):
        taken = "There is no talon in a turn when you took the pile."
        yield _say(f"{state(rules, 'talons')} {taken}", "talons")
        yield from unusual(rules, "cards_under_turn_card")


def about_threes(rules: Rules) -> Iterator[Said]:
    colours = ", red or black," if rules.black_threes_laid_out else ""
    if rules.red_threes_laid_out:
        yield _say(
            f"Lay every {threes(rules)}{colours} face up on the table, and draw another card in "
            "its place. It is never melded.",
            "red-three/held",
        )
    else:
        yield from _state(rules, "red_threes_laid_out")
    if red_three_may_start_pile(rules):
        yield _say("One that comes with the pile is laid out, but not replaced.", "red-three/pile")
    if not rules.black_threes_laid_out:
        three = "A black three" if rules.red_threes_laid_out else "Any three"
        yield _say(f"{three} on top blocks the pile: the next player cannot take it.")
        melding = "fewest_black_threes" if rules.black_threes_melded else "black_threes_melded"
        about = ("fewest_black_threes", "black_threes_melded", "black-threes/wilds")
        yield _say(state(rules, melding), *about, "black-threes/claim")
    elif rules.discard_must_be_left:
        yield _say("A three is never discarded, even to go out.")
    else:
        yield _say("You may discard a three only as your last card, when you go out.")
    yield from unusual(rules, "held_red_three_changes_sides")


def pile(rules: Rules) -> Iterator[Said]:
    onto_sequence = is_unusual(rules, "top_card_onto_sequence")
    rank = ", in a meld of its own rank" if rules.sequences and not onto_sequence else ""
    yield _say(
        f"To take the pile, meld its top card at once{rank}. Then pick up "
        f"{phrases.cards_picked_up(rules)}, and meld more if you wish.",
        "top-card-unused/sequence",
        "pile_cards_taken",
    )
    if blocking := phrases.what_blocks(rules):
        yield _say(f"Nobody can take it while {blocking} is on top.")
    if rules.natural_pair_always:
        yield from _state(rules, "natural_pair_always")
    else:
        yield _say(phrases.what_freezes(rules), "pile_freezes", "pile-needs-pair/unopened")
        if can_freeze(rules):
            yield _say(
                "To take a frozen pile, you must hold a natural pair that matches its top card.",
                "pile-needs-pair/frozen",
            )
        yield _say(
            phrases.ways_to_take_an_open_pile(rules),
            "natural_and_wild_take_pile",
            "top_card_onto_canasta",
        )
    if rules.closed_canastas:
        yield _say(phrases.no_room_for_a_pair(rules), "pile-needs-pair/one-set")
    if not (canastas_grow(rules) or rules.several_sets):
        yield _say("The top card can never join a finished canasta, even with a pair.")
    if rules.one_card_hand != "no-rule":
        yield from _state(rules, "one_card_hand")


def going_out(rules: Rules) -> Iterator[Said]:
    refilled = rules.foot_size or rules.talon_spares_a_card
    keep = "end each turn with a card" if refilled else "always keep a card"
    last = "the last card of your foot" if rules.foot_size else "your last card"
    yield _say(
        f"You go out, and end the deal, by getting rid of {last}. Your side needs "
        f"{phrases.canastas_for_going_out(rules)}; until then you must {keep}.",
        "canastas_to_go_out",
        "natural_canastas_to_go_out",
        "mixed_canastas_to_go_out",
        "wild_canastas_to_go_out",
        "sambas_to_go_out",
        "cannot-go-out/natural",
    )
    yield from unusual(rules, "unfinished_melds_bar_going_out")
    yield from _state(rules, "partner_must_be_in_foot")
    yield _say(state(rules, "must_discard"), "must_discard", "last_discard_forbidden")
    yield from _state(rules, "asking_partner")
    yield from unusual(rules, "ask_before_drawing", "first_answer_is_no")
    if concealed.is_recognised(rules):
        yield _say(phrases.concealed(rules), "concealed_bonus")
        yield from _state(rules, "concealed_waives_minimum")


def special_hands(rules: Rules) -> Iterator[Said]:
    if not (hands := special_hands_of(rules)):
        return
    yield _say(state(rules, "special_hands"), "special_hands_after_partner_opens")
    dead = ", dead or not" if rules.dead_ranks else ""
    said = [f"Each group is of a different rank{dead}, with no wild cards unless stated."]
    if any(map(has_like_wilds, hands)):
        said.append("Like wilds are all twos or all jokers.")
    if rules.may_hold_three(opened=False):
        said.append("You may hold back one three for a straight.")
    yield _say(" ".join(said), "special_hands", "special_hand_list")


def stock(rules: Rules) -> Iterator[Said]:
    yield from _state(rules, "stock_gone", "last_card_three")
    yield _say("If the deal ends with nobody out, nobody gets the bonus for going out.")


def scoring(rules: Rules) -> Iterator[Said]:
    feet = ", or in a foot never picked up" if rules.foot_size else ""
    yield _say(
        "Add up your side's bonuses and every card it has melded. Take away any penalties, and "
        f"the value of the cards still in hand{feet}.",
        "scores",
        "going_out_bonus",
    )
    if rules.red_threes_laid_out:
        about = ("threes_count", "three_bonus", "three_bonus_totals")
        yield _say(state(rules, "threes_count"), *about)
    yield from unusual(rules, "melds_minus_without_canasta", "settlement")
