"""The small tables of a rule card. Their figures are the ones that the engine scores by."""

from dataclasses import dataclass
from itertools import pairwise

from trainer.engine.cards import VALUES, Rank, copies
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import special_hands_of
from trainer.engine.scoring import Entry, entries
from trainer.engine.scoring.items import worth
from trainer.wording.cards import counted, figure, sentence
from trainer.wording.options.model import threes
from trainer.wording.scores import label
from trainer.wording.special_hands import shape_in_words

_WINS = ". It wins the game"


@dataclass(frozen=True, slots=True)
class FigureTable:
    headings: tuple[str, str]
    rows: tuple[tuple[str, str], ...]


def card_values(rules: Rules | None = None) -> FigureTable:
    values = rules.values if rules else VALUES
    ten, five = ("eight", "Seven") if values[Rank.EIGHT] == values[Rank.KING] else ("ten", "Nine")
    kinds = {
        "Joker": Rank.JOKER,
        "Ace and two": Rank.ACE,
        f"King down to {ten}": Rank.KING,
        f"{five} down to black three": Rank.FOUR,
    }
    return FigureTable(
        ("Card", "Value"), tuple((name, figure(values[r])) for name, r in kinds.items())
    )


def minimums(rules: Rules) -> FigureTable:
    if rules.deals:
        deals = enumerate(rules.minimums_by_deal, 1)
        return FigureTable(("Deal", "Minimum"), tuple((f"Deal {n}", _least(m)) for n, m in deals))
    starts = [start for start, _ in rules.minimum_steps]
    spans = {
        "Below 0": -1,
        **{f"{figure(low)} to under {figure(high)}": low for low, high in pairwise(starts)},
        f"{figure(starts[-1])} or more": starts[-1],
    }
    if len(starts) > 1 and rules.minimum(-1) == rules.minimum(0):
        spans = {f"Under {figure(starts[1])}": 0, **dict(list(spans.items())[2:])}
    rows = tuple((span, _least(rules.minimum(score))) for span, score in spans.items())
    return FigureTable(("Your side's score", "Minimum"), rows)


def _least(minimum: int) -> str:
    return figure(minimum) if minimum else "None"


def special_hands(rules: Rules) -> FigureTable:
    rows = tuple(
        (
            f"{hand.name}: {shape_in_words(hand)}{_WINS if hand.wins_game else ''}",
            figure(hand.award),
        )
        for hand in special_hands_of(rules)
    )
    return FigureTable(("Special hand", "Points"), rows)


def bonuses(rules: Rules) -> FigureTable:
    rows = [(name, figure(points)) for name, points in _worths(rules) if points > 0]
    if rules.red_threes_laid_out:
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
    names = {entry: label(entry, rules) for entry in entries(rules)}
    if Entry.CONCEALED in names:
        names[Entry.CONCEALED] += ", on top of going out"
    return [(name, worth(rules, entry) or 0) for entry, name in names.items()]
