"""The small tables of a rule card. Their figures are the ones that the engine scores by."""

from dataclasses import dataclass
from itertools import pairwise

from trainer.engine.cards import VALUES, Rank, copies
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import SpecialHand, award
from trainer.engine.scoring import Entry, entries
from trainer.engine.scoring.items import worth
from trainer.wording.cards import counted, figure, sentence
from trainer.wording.options.model import threes
from trainer.wording.scores import label

SPECIAL_HANDS = {
    SpecialHand.STRAIGHT: "Straight: one of every rank from ace to king, and a joker",
    SpecialHand.PAIRS: "Pairs: seven pairs, with no wild cards or threes",
    SpecialHand.WILD_PAIRS: "Wild pairs: seven pairs, among them twos, sevens and aces",
    SpecialHand.GARBAGE: "Garbage: two fours of a kind and two threes of a kind, all naturals",
}


@dataclass(frozen=True, slots=True)
class FigureTable:
    headings: tuple[str, str]
    rows: tuple[tuple[str, str], ...]


def card_values() -> FigureTable:
    kinds = {
        "Joker": Rank.JOKER,
        "Ace and two": Rank.ACE,
        "King down to eight": Rank.KING,
        "Seven down to black three": Rank.FOUR,
    }
    return FigureTable(
        ("Card", "Value"), tuple((name, figure(VALUES[r])) for name, r in kinds.items())
    )


def minimums(rules: Rules) -> FigureTable:
    starts = [start for start, _ in rules.minimum_steps]
    spans = {
        "Below 0": -1,
        **{f"{figure(low)} to under {figure(high)}": low for low, high in pairwise(starts)},
        f"{figure(starts[-1])} or more": starts[-1],
    }
    if len(starts) > 1 and rules.minimum(-1) == rules.minimum(0):
        spans = {f"Under {figure(starts[1])}": 0, **dict(list(spans.items())[2:])}
    rows = ((span, rules.minimum(score)) for span, score in spans.items())
    return FigureTable(
        ("Your side's score", "Minimum"),
        tuple((span, figure(least) if least else "None") for span, least in rows),
    )


def special_hands(rules: Rules) -> FigureTable:
    hands = SPECIAL_HANDS if rules.special_hands else {}
    rows = tuple((name, figure(award(rules, hand))) for hand, name in hands.items())
    return FigureTable(("Special hand", "Points"), rows)


def bonuses(rules: Rules) -> FigureTable:
    rows = [(name, figure(points)) for name, points in _worths(rules) if points > 0]
    colour = " of one colour" if rules.black_threes_laid_out else ""
    rows.append((sentence(f"{threes(rules)}s"), figure(rules.three_bonus)))
    rows += [
        (sentence(f"{counted(count, threes(rules))}{colour}, in all"), figure(points))
        for count, points in sorted(rules.three_bonus_totals.items())
        if count <= copies(Rank.RED_THREE, rules.packs)
    ]
    return FigureTable(("Bonus", "Each"), tuple(rows))


def penalties(rules: Rules) -> FigureTable:
    rows = tuple((name, figure(points)) for name, points in _worths(rules) if points < 0)
    return FigureTable(("Penalty", "Each"), rows)


def _worths(rules: Rules) -> list[tuple[str, int]]:
    names = {entry: label(entry) for entry in entries(rules)}
    if Entry.CONCEALED in names:
        names[Entry.CONCEALED] += ", on top of going out"
    return [(name, worth(rules, entry) or 0) for entry, name in names.items()]
