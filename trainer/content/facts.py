"""What a lesson may ask about the learner's rules: in a `when`, or as `{a_blank}` in its text."""

import re
from collections.abc import Callable
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from trainer.engine.cards import Rank, copies, full_pack
from trainer.engine.rulebook import OPTIONS, Rules
from trainer.engine.rules.going_out import waits_for_partner
from trainer.engine.rules.special_hands import has_a_straight, special_hands_of
from trainer.engine.scoring.items import threes_worth
from trainer.files.problems import InputError, did_you_mean, quoted
from trainer.rulebooks import shipped
from trainer.wording.cards import counted, figure, listed, number
from trainer.wording.dialect import dialect, packs_word
from trainer.wording.phrases import canastas_for_going_out


def _minimum_steps(rules: Rules) -> list[tuple[int, int]]:
    """Each minimum with the score that it starts from. One that changes nothing is no step."""
    if rules.deals:
        return [(0, rules.minimum(0))]
    return [next(same) for _, same in groupby(rules.minimum_steps, key=itemgetter(1))]


def _later_minimums(rules: Rules) -> str:
    steps = _minimum_steps(rules)[1:]
    said = [f"{minimum} from {figure(start)}" for start, minimum in steps]
    return listed(said).replace(" from ", " from a score of ", 1)


def _usual_going_out(rules: Rules) -> bool:
    """Whether a hand with enough natural canastas and sambas may go out with a discard."""
    other_kinds = rules.mixed_canastas_to_go_out or rules.wild_canastas_to_go_out
    return not (rules.foot_size or other_kinds or rules.last_discard_forbidden)


def _special_awards(rules: Rules) -> str:
    return listed([f"{hand.name} {figure(hand.award)}" for hand in special_hands_of(rules)])


def _award_for(rules: Rules, name: str) -> int | None:
    """None too where a club has given one of our names to another shape."""
    ours = (hand for book in shipped().values() for hand in book.options.special_hand_list)
    known = {(hand.id, hand.shapes, hand.wild_group, hand.wins_game) for hand in ours}
    for hand in special_hands_of(rules):
        if hand.id == name.replace("_", "-"):
            same = (hand.id, hand.shapes, hand.wild_group, hand.wins_game) in known
            return hand.award if same else None
    return None


_DERIVED: dict[str, Callable[[Rules], Any]] = {
    "rulebook": lambda rules: rules.book.name,
    "words": lambda rules: rules.book.words,
    "pack": lambda rules: dialect(rules).pack,
    "packs_word": packs_word,
    "cards_in_all": lambda rules: len(full_pack(rules.packs)),
    "drawn_hand_size": lambda rules: rules.hand_size + rules.draw,
    "jokers": lambda rules: copies(Rank.JOKER, rules.packs),
    "red_threes": lambda rules: copies(Rank.RED_THREE, rules.packs),
    "cards_of_a_rank": lambda rules: copies(Rank.KING, rules.packs),
    "minimum": lambda rules: rules.minimum(0),
    "minimum_steps": lambda rules: len(_minimum_steps(rules)),
    "minimum_changes_below_zero": lambda rules: rules.minimum(-1) != rules.minimum(0),
    "later_minimums": _later_minimums,
    "to_go_out": partial(canastas_for_going_out, aside=" ({})"),
    "has_talons": lambda rules: bool(rules.talons),
    "first_talon": lambda rules: (*rules.talons, 0)[0],
    "second_talon": lambda rules: (*rules.talons, 0, 0)[1],
    "has_foot": lambda rules: rules.foot_size > 0,
    "waits_for_partner": waits_for_partner,
    "usual_going_out": _usual_going_out,
    "usual_pile": lambda rules: rules.pile_cards_taken is None and rules.smallest_pile == 1,
    "deals": lambda rules: rules.deals,
    "deal_minimums": lambda rules: listed([figure(one) for one in rules.minimums_by_deal]),
    "cards_under_top": lambda rules: rules.pile_cards_taken and rules.pile_cards_taken - 1,
    "eight_value": lambda rules: rules.values[Rank.EIGHT],
    "own_special_hands": lambda rules: rules.special_hands and bool(rules.special_hand_list),
    "special_hand_count": lambda rules: len(special_hands_of(rules)),
    "special_awards": _special_awards,
    "has_straight": has_a_straight,
}
_OF_THE_TABLE = ("players", "seats", "sides", "has_partner", "no_is_binding", "yes_is_binding")
FACTS = (*OPTIONS, *_OF_THE_TABLE, *_DERIVED)

# Facts that end in a figure of the author's, such as minimum_at_1600.
_WITH_FIGURE: dict[str, Callable[[Rules, Any], Any]] = {
    "minimum_at": lambda rules, score: rules.minimum(score),
    "minimum_in_deal": lambda rules, deal: rules.minimum(0, max(deal, 1)),
    "threes_worth": threes_worth,
    "allows_players": lambda rules, players: players in rules.book.players,
}
_FIGURED = re.compile(rf"({'|'.join(_WITH_FIGURE)})_(\d{{1,6}})")
_AWARD = re.compile(r"award_for_([a-z_]{1,40})")
_FOR_PLAYERS = re.compile(r"(\w+)_for_([2-6])")


def fact_name(written: str) -> str:
    """Raises `InputError` for a name that is no fact."""
    name = re.sub(r"[\s‑–-]+", "_", written.strip().lower())
    other_table = _FOR_PLAYERS.fullmatch(name)
    patterned = _FIGURED.fullmatch(name) or _AWARD.fullmatch(name)
    if name in FACTS or patterned or (other_table and other_table[1] in FACTS):
        return name
    raise InputError(f"{quoted(written)} is not a rule option.{did_you_mean(name, FACTS)}")


def fact(rules: Rules, name: str) -> Any:
    """`hand_size_for_2` is a fact of the same rulebook's game for two, or None if it has none."""
    if name in _DERIVED:
        return _DERIVED[name](rules)
    if match := _FIGURED.fullmatch(name):
        return _WITH_FIGURE[match[1]](rules, int(match[2]))
    if match := _AWARD.fullmatch(name):
        return _award_for(rules, match[1])
    if match := _FOR_PLAYERS.fullmatch(name):
        players = int(match[2])
        return fact(rules.book.rules(players), match[1]) if players in rules.book.players else None
    return getattr(rules, name)


BLANK = re.compile(r"\{([^{}:]{1,60})(?::(\w{1,20}))?\}")


def fill_in(text: str, rules: Rules) -> str:
    """`{hand_size}` gives 11, `{hand_size:words}` eleven, and `{draw:card}` one card.

    Raises `InputError` for a blank that these rules can't fill.
    """

    def filled(blank: re.Match[str]) -> str:
        value, form = fact(rules, fact_name(blank[1])), (blank[2] or "").lower()
        if isinstance(value, str) and fact_name(blank[1]) not in OPTIONS:
            return value
        if type(value) is not int:
            raise InputError(f"{blank[0]} is not a number under {rules.book.name}.")
        if not form:
            return figure(value)
        noun = dialect(rules).pack if form == "pack" else form.replace("_", " ")
        return number(value) if form == "words" else counted(value, noun)

    return BLANK.sub(filled, text)
