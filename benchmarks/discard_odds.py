"""The estimate against players who keep their pairs, beside what happens, by tenth of its range.

python benchmarks/discard_odds.py [--cache FOLDER]

A case is a legal discard that is not certain either way, in the Expert's self-play, on seeds that
the estimate was not fitted to. Exits with 1 if a tenth that is not thin is out by more than 0.03.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from trainer.analysis.discards.hidden_hand import HiddenHand
from trainer.analysis.discards.network import with_likely
from training.odds_cases import DEALS, deals_at

ALLOWED = 0.03
# A tenth is thin with a larger standard error than 1,000 independent cases could have, or with too
# few deals to tell.
_WIDEST_ERROR, _FEWEST_DEALS = 0.016, 20
_NAMED = {
    ("classic", 4): "Classic",
    ("american", 4): "Modern American and League",
    ("league", 4): "Modern American and League",
    ("hand-and-foot", 4): "Hand and Foot",
}


class Case(NamedTuple):
    deal: tuple[str, int, int]
    risk: float
    likely: float
    taken: bool
    thrown: bool
    weight: int


def cases_at(book: str, players: int, cache: Path | None) -> Iterator[Case]:
    _, count = DEALS[book, players]
    for number, deal in enumerate(deals_at(book, players, count, "trial", cache)):
        for position, counted, outcomes, card, weight in deal:
            risks = with_likely(position, HiddenHand.of_next_player(position), counted)
            for risk, taken in zip(risks, outcomes, strict=True):
                thrown = risk.card.rank is card.rank
                yield Case((book, players, number), risk.risk, risk.likely, taken, thrown, weight)


def report(label: str, cases: Sequence[Case]) -> bool:
    """Prints a row, and says whether it surely misses. Its error allows for deals, not cases."""
    weights = [case.weight for case in cases]
    risk, likely, taken = (
        fmean([getattr(case, name) for case in cases], weights)
        for name in ("risk", "likely", "taken")
    )
    gap, by_deal = likely - taken, Counter[tuple[str, int, int]]()
    for case in cases:
        by_deal[case.deal] += case.weight * (case.likely - case.taken - gap)
    # A few cases that all fell one way show no spread, but are no surer than independent ones.
    error = max(hypot(*by_deal.values()) / sum(weights), sqrt(likely * (1 - likely) / len(cases)))
    thin = error > _WIDEST_ERROR or len(by_deal) < _FEWEST_DEALS
    notes = ["thin"] * thin + ["out"] * (abs(gap) > ALLOWED)
    print(
        f"{label:>10} {len(cases):6} {len(by_deal):5} {risk:7.3f} {likely:8.3f} {taken:8.3f}"
        f" {gap:+.3f} ± {error:.3f} {', '.join(notes)}"
    )
    return notes == ["out"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder of your own, to keep the deals in")
    cache = parser.parse_args().cache
    groups: dict[str, list[Case]] = {}
    for table in DEALS:
        name = _NAMED.get(table, "Other rulebooks and numbers of players")
        groups.setdefault(name, []).extend(cases_at(*table, cache))
    groups["Every table"] = [case for cases in groups.values() for case in cases]
    missed = False
    for name, cases in groups.items():
        print(f"\n{name}\n     tenth  cases deals counted estimate happened    gap")
        for tenth in range(10):
            if within := [case for case in cases if min(int(case.likely * 10), 9) == tenth]:
                missed |= report(f"{tenth / 10} to {(tenth + 1) / 10}", within)
        report("all", cases)
        report("thrown", [case for case in cases if case.thrown])
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
