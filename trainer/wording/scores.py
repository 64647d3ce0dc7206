"""A score in words, with its arithmetic; the standings; and why a score cannot be."""

from collections.abc import Sequence

from trainer.engine.impossibilities import Impossibility
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import SpecialHand, special_hand_named, special_hands_of
from trainer.engine.scoring import Entry, Item, Score, Side, Standings
from trainer.engine.scoring.side import excuses_threes
from trainer.engine.scoring.standings import hundreds
from trainer.engine.scoring.tally import CAUGHT_WITH
from trainer.engine.scoring.totals import STEP, PossibleTotals
from trainer.wording.cards import counted, figure, joined, listed, number, sentence
from trainer.wording.dialect import packs_word
from trainer.wording.positions import explain_impossible

SPECIAL_HANDS: dict[str, str] = {
    SpecialHand.STRAIGHT: "a straight",
    SpecialHand.PAIRS: "seven pairs",
    SpecialHand.WILD_PAIRS: "seven pairs with wild cards",
    SpecialHand.GARBAGE: "a garbage hand",
}

# A thing that is counted, and the words that follow it in the singular and the plural alike.
_THINGS = {
    Entry.NATURAL_CANASTAS: ("natural canasta", ""),
    Entry.MIXED_CANASTAS: ("mixed canasta", ""),
    Entry.ACES_OR_SEVENS_CANASTAS: ("natural canasta", " of aces or sevens"),
    Entry.SEVENS_CANASTAS: ("natural canasta", " of sevens"),
    Entry.SAMBAS: ("samba", ""),
    Entry.WILD_CANASTAS: ("canasta", " of wild cards"),
    Entry.ALL_JOKERS_CANASTAS: ("wild canasta", " with all the jokers"),
    Entry.NO_JOKER_CANASTAS: ("wild canasta", " with no joker"),
    Entry.RED_THREES: ("red three", " laid out"),
    Entry.BLACK_THREES: ("black three", " laid out"),
    Entry.EXACT_CUT: ("exact cut", " of the cards"),
    Entry.HELD_RED_THREES: ("red three", " left in hand"),
    Entry.HELD_BLACK_THREES: ("black three", " left in hand"),
    Entry.HELD_ACES_OR_SEVENS: (
        "set",
        f" of {number(CAUGHT_WITH)} or more aces or sevens left in one hand",
    ),
    Entry.UNFINISHED_ACES_OR_SEVENS: ("unfinished meld", " of sevens or natural aces"),
    Entry.UNFINISHED_WILD_MELDS: ("unfinished meld", " of wild cards"),
    Entry.UNFINISHED_ALL_JOKERS: ("unfinished wild meld", " with all the jokers"),
    Entry.IRREGULAR_DRAWS: ("irregular draw", ""),
    Entry.DRAWS_OUT_OF_TURN: ("draw", " out of turn"),
    Entry.DRAWS_OUT_OF_TURN_KEPT: ("card", " drawn out of turn and put into the hand"),
    Entry.MELDS_IN_OPPONENTS_TURN: ("meld", " in an opponent's turn"),
    Entry.MELDS_IN_PARTNERS_TURN: ("meld", " in partner's turn"),
    Entry.PILES_TAKEN_ILLEGALLY: ("pile", " taken into the hand illegally"),
}
_OTHERS = {
    Entry.SPECIAL_HAND: "Special hand",
    Entry.WENT_OUT: "Going out",
    Entry.CONCEALED: "Concealed hand",
    Entry.MELDED_POINTS: "Cards melded",
    Entry.HELD_POINTS: "Cards left in hand",
}
_WHY = {
    "no-meld": "counted against a side that never melded",
    "no-canasta": "counted against a side with no canasta",
    "under-two-canastas": "counted against a side with fewer than two canastas",
    "one-canasta": "worth nothing to a side with just one canasta",
    "changes-sides": "handed to the opponents",
}


_LEFT_OVER = (Entry.HELD_POINTS, Entry.HELD_RED_THREES, Entry.HELD_BLACK_THREES)


def how_it_ended(side: Side) -> str:
    """What bears on a side's score that its cards can't show."""
    ending = "went out" if side.went_out else "did not go out"
    if side.special_hand:
        ending = f"showed {special_hand_name(side.rules, side.special_hand)}"
    excused = f"There was no turn in which to lay out {counted(side.excused_threes, 'red three')}."
    return joined(
        f"Your side {ending}{' with a concealed hand' if side.concealed else ''}.",
        "" if side.ours else "It made no meld.",
        excused if side.excused_threes and excuses_threes(side.rules) else "",
    )


def special_hand_name(rules: Rules, hand: str) -> str:
    """To stand in a sentence, as in "showed a straight". It may hold a club's own text."""
    if hand in SPECIAL_HANDS and not rules.special_hand_list:
        return SPECIAL_HANDS[hand]
    rule = special_hand_named(rules, hand)
    return f"the special hand “{rule.name if rule else hand}”"


def special_hand_choices(rules: Rules) -> dict[str, str]:
    """The table's special hands by id, each named as in a list to choose from."""
    own = bool(rules.special_hand_list)
    return {
        str(rule.id): rule.name if own else sentence(SPECIAL_HANDS[rule.id])
        for rule in special_hands_of(rules)
    }


def label(entry: Entry, rules: Rules | None = None) -> str:
    """The heading of an entry on a score pad, as in "Natural canastas"."""
    if entry in _OTHERS:
        name = _OTHERS[entry]
    elif entry is Entry.ACES_OR_SEVENS_CANASTAS and rules and rules.sevens_bonus is not None:
        name = "Natural canastas of aces"
    else:
        thing, rest = _THINGS[entry]
        name = sentence(f"{thing}s{rest}")
    return name + _or_foot(entry, with_feet=bool(rules and rules.foot_size))


def _or_foot(entry: Entry, *, with_feet: bool) -> str:
    return " or foot" if with_feet and entry in _LEFT_OVER else ""


def describe_item(item: Item) -> str:
    """What the points are for, as in "Two natural canastas, 2 × 500"."""
    if item.kind is Entry.SPECIAL_HAND:
        return f"{label(item.kind)}: {item.name or SPECIAL_HANDS.get(item.how, item.how)}"
    foot = _or_foot(item.kind, with_feet=item.with_feet)
    if item.kind in _OTHERS:
        parts = [label(item.kind) + foot]
    else:
        thing, rest = _THINGS[item.kind]
        parts = [sentence(counted(item.count, thing) + rest + foot)]
        if item.count > 1 and item.each:
            parts.append(f"{item.count} × {figure(abs(item.each))}")
        elif item.count > 1 and item.points:
            parts.append(f"{figure(abs(item.points))} together")
    return ", ".join([*parts, _WHY[item.how]] if item.how else parts)


def sum_up(score: Score) -> str:
    """As in "500 + 100 + 70 − 25 = 645"."""
    terms = [item.points for item in score.items if item.points]
    if len(terms) < 2:
        return figure(score.total)
    rest = "".join(f" {'+' if term > 0 else '−'} {figure(abs(term))}" for term in terms[1:])
    return f"{figure(terms[0])}{rest} = {figure(score.total)}"


def describe_standings(standings: Standings, names: Sequence[str]) -> str:
    """Who has won, or what each side now needs to open. `names` has one for each side."""
    final, winner = standings.final, standings.winner
    if winner is not None and standings.won_outright:
        return f"The game goes to {names[winner]}: that special hand wins it, whatever the totals."
    if final is not None and winner is not None:
        others = listed([figure(total) for side, total in enumerate(final) if side != winner])
        return f"The game goes to {names[winner]}, by {figure(final[winner])} to {others}."
    needs = [
        f"{minimum or 'no minimum'} for {name}"
        for name, minimum in zip(names, standings.minimums, strict=True)
    ]
    level = "The leaders are level, so there is another deal. " if standings.tied else ""
    if deals := standings.rules.deals:
        which = "it" if level else f"deal {len(standings.deals) + 1} of {deals}"
        least = standings.minimums[0]
        return f"{level}To open in {which}, every side needs {least or 'no minimum'}."
    return f"{level}To open in the next deal: {listed(needs)}."


def describe_settlement(standings: Standings, names: Sequence[str]) -> str:
    """Nothing, unless the game is over and the rules settle it."""
    final, winner, owed = standings.final, standings.winner, standings.settlement
    if final is None or winner is None or owed is None:
        return ""
    rounded = [f"{figure(total)} counts as {figure(hundreds(total))}" for total in final]
    wins = [
        f"{figure(owed[side])} from {name}" for side, name in enumerate(names) if side != winner
    ]
    return f"In hundreds, {listed(rounded)}. That is {listed(wins)} to {names[winner]}."


def explain_impossible_total(total: int, possible: PossibleTotals) -> str:
    """For a side's score for one deal that is not in `possible`."""
    if total > possible.highest:
        why = f"no deal can score more than {figure(possible.highest)}"
    elif total < possible.lowest:
        why = f"no deal can cost more than {figure(-possible.lowest)}"
    else:
        sign = -1 if total < 0 else 1
        digits = [str(last) for last in range(10) if sign * last % STEP in possible.remainders]
        why = f"a {'minus ' if total < 0 else ''}score always ends in {listed(digits, 'or')}"
    return f"Under these rules {why}, so {figure(total)} can't be right."


def explain_impossible_score(found: Impossibility, rules: Rules) -> str:
    """For what `side_impossibilities` and `tally_impossibilities` find."""
    have, most = found.have, found.most
    if found.how == "out-of-range":
        name = label(Entry(found.key), rules)
        return f"{name} must be from 0 to {figure(most)}, not {figure(have)}."
    if found.how == "unknown-special-hand":
        names = listed(list(special_hand_choices(rules)), "or")
        return f"These rules have no special hand of that name. Choose from {names}."
    if found.how in _NEEDED_TO_GO_OUT:
        needed = counted(most, _NEEDED_TO_GO_OUT[found.how])
        return f"Going out takes {needed}, and this side has {number(have) if have else 'none'}."
    colour = "red" if found.key == Entry.RED_THREES else "black"
    return {
        "two-unfinished-wild-melds": "A side has only one unfinished meld of wild cards.",
        "too-many-canastas": f"That makes {figure(have)} canastas in all, but the "
        f"{packs_word(rules)} have cards for only {figure(most)}.",
        "no-feet": "Nobody has a foot under these rules. Write the cards left under hands.",
        "too-many-feet": f"That is {number(have)} feet, but a side is dealt only {number(most)}. "
        "Write each foot's cards together, as in [K K 9, Q 5 4].",
        "out-before-foot": "This side is said to have gone out, but nobody on it has taken up "
        "the foot.",
        "out-before-partner": "Under these rules nobody goes out until every partner has played "
        "from the foot, so this side can't have a foot left.",
        "out-with-unfinished": "Under these rules a side can't go out while it has an unfinished "
        "meld of sevens, of natural aces or of wild cards.",
        "special-hand-and-out": "A special hand ends the deal by itself, so this side can't have "
        "gone out as well.",
        "too-many-hands": f"That is {counted(have, 'hand')}, but a side plays with only "
        f"{number(most)}. Write each player's cards together, as in [K 5, Q Q 9].",
        "no-empty-hand": "This side is said to have gone out, but nobody's hand is empty.",
        "not-held": f"That excuses {counted(have, 'red three')}, but the hands hold "
        f"{number(most) if most else 'none'}.",
        "concealed-but-not-out": "A concealed hand is a way of going out, and this side did not "
        "go out.",
        "two-sides-out": "Only one side can end the deal.",
        "too-many-threes": f"That makes {counted(have, f'{colour} three')} in all, but the "
        f"{packs_word(rules)} hold only {number(most)}.",
        "odd-points": f"Card values add up in steps of {most}, so they can't come to "
        f"{figure(have)}.",
        "too-few-points": f"The cards in those canastas are worth at least {figure(most)}. Count "
        "them among the cards melded, as well as the bonuses.",
        "kept-but-not-drawn": "Count a card drawn out of turn and put into the hand as a draw out "
        "of turn too.",
        "no-special-hands": "These rules have no special hands.",
        "special-hand-after-opening": "Only a side that has not opened can show a special hand.",
    }.get(found.how) or explain_impossible(found, Position(rules, ()))


_NEEDED_TO_GO_OUT = {
    "out-needs-canastas": "canasta",
    "out-needs-naturals": "natural canasta",
    "out-needs-sambas": "samba",
    "out-needs-mixed": "mixed canasta",
    "out-needs-wild": "wild canasta",
}
